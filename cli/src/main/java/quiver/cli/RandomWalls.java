package quiver.cli;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverSystem;

/** Builds walls on free tiles until a hundredth of the region is walled, and then takes away the oldest for each new one. */
@SuppressWarnings("NullAway.Init")
final class RandomWalls extends QuiverSystem {
    static final int MAX_CHANGES = 100_000;

    /** The floor may be full of walkers. */
    private static final int TRIES = 64;

    private final CrowdRegion region;
    private final int changesPerFrame;

    // A ring of the walls that stand, and of what they replaced.
    private final int[] walls;
    private final TerrainType[] replaced;
    private int oldest;
    private int standing;

    private Terrain terrain;
    private TileIndex tiles;
    private RandomStream random;

    RandomWalls(CrowdRegion region, int changesPerFrame) {
        this.region = region;
        this.changesPerFrame = changesPerFrame;
        walls = new int[region.size() / 100 + 1];
        replaced = new TerrainType[walls.length];
    }

    @Override
    protected void initialize() {
        random = world.random("walls");
    }

    @Override
    protected void processSystem() {
        for (int i = 0; i < changesPerFrame; i++) {
            if (standing == walls.length) {
                removeOldest();
            } else {
                build();
            }
        }
    }

    private void removeOldest() {
        terrain.set(Tile.x(walls[oldest]), Tile.y(walls[oldest]), replaced[oldest]);
        oldest = (oldest + 1) % walls.length;
        standing--;
    }

    private void build() {
        for (int i = 0; i < TRIES; i++) {
            int tile = region.anyTile(random);
            int x = Tile.x(tile);
            int y = Tile.y(tile);
            if (terrain.isWalkable(x, y) && !tiles.isOccupied(x, y, Kinds.CREATURE)) {
                int newest = (oldest + standing++) % walls.length;
                walls[newest] = tile;
                replaced[newest] = terrain.get(x, y);
                terrain.set(x, y, TerrainType.WALL);
                return;
            }
        }
    }
}
