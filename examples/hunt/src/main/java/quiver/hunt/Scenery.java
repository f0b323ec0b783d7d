package quiver.hunt;

import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;
import quiver.worldgen.Ground;
import quiver.worldgen.Scatter;
import quiver.worldgen.TileFilter;

/** Stumps and rocks. Hunters see over them and walk round them, and their shapes stop arrows. */
@SuppressWarnings("NullAway.Init")
public final class Scenery implements WorldService {
    // However many stand on the map, there is one copy of each shape.
    public static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.35f));
    public static final ShapeTemplate ROCK =
            ShapeTemplate.of(Shape.polygon(-0.45f, -0.3f, 0.05f, -0.15f, 0.4f, -0.45f, 0.45f, 0.35f, -0.3f, 0.45f));

    /** The ground under one. */
    public static final TerrainType COVER = new TerrainType("cover", false, true, true);

    private static final double SHARE_OF_OPEN_TILES = 0.01;
    private static final int PATCH_SIZE = 24;

    private final Site site;
    private final Terrain terrain;
    private final Scatter scatter;
    private final TileFilter open;
    private final TileFilter vacant = this::isVacant;
    private final TileVisitor planter = this::plant;
    private TileIndex tiles;
    private RandomStream random;
    private int left;

    Scenery(Site site) {
        this.site = site;
        terrain = site.terrain();
        scatter = new Scatter(terrain.width(), terrain.height(), SHARE_OF_OPEN_TILES, PATCH_SIZE);
        open = TileFilter.inTheOpen(terrain);
    }

    /** More than a map of this size gets, so that there is room for them however it is regenerated. */
    static int mostOn(Terrain terrain) {
        return 8 + (int) (SHARE_OF_OPEN_TILES * terrain.width() * terrain.height() * 0.8);
    }

    @Override
    public void attach(QuiverWorld world) {
        random = world.random("scenery");
    }

    /** Scatters at most this many, and only in the open, where they cannot cut a way off. */
    void scatter(int most) {
        left = site.tiled() == null ? Math.min(most, mostOn(terrain)) : 0;
        scatter.place(random.nextLong(), vacant, planter);
    }

    private boolean isVacant(int x, int y) {
        return left > 0
                && Tile.of(x, y) != site.start()
                && open.allows(x, y)
                && !terrain.get(x, y).equals(Site.STAIRS_DOWN);
    }

    private void plant(int x, int y) {
        boolean stump = terrain.get(x, y).equals(Ground.GRASS.type()) ? random.chance(0.7) : random.chance(0.1);
        left--;
        terrain.set(x, y, COVER);
        tiles.spawnAt(stump ? Things.A_STUMP : Things.A_ROCK, x, y);
        site.obstacles().add(stump ? STUMP : ROCK, x + 0.5f, y + 0.5f);
    }
}
