package quiver.hunt;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.DistanceField;
import quiver.paths.WalkMap;
import quiver.sight.Explored;
import quiver.sight.Party;
import quiver.sight.SightSystem;
import quiver.state.Saved;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** The player's creature. He sees, remembers what he has seen and draws nearby hunters; arrows do not hurt him. */
@SuppressWarnings("NullAway.Init")
public final class Hero {
    private static final int SCENT_RANGE = 12;

    @Saved
    private final Explored explored;

    private final DistanceField scent;
    private TileIndex tiles;

    @Saved
    private int entity;

    Hero(WalkMap map) {
        explored = new Explored(map.terrain());
        scent = new DistanceField(map);
        scent.limitRange(SCENT_RANGE);
    }

    /** An id will do, since he never dies. */
    public int entity() {
        return entity;
    }

    public Explored explored() {
        return explored;
    }

    void enter(QuiverWorld world, int tile) {
        tiles = world.service(TileIndex.class);
        entity = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, Tile.x(tile), Tile.y(tile));
        SightSystem sight = world.getSystem(SightSystem.class);
        sight.add(entity, Things.SIGHT_RADIUS);
        // A party of one, so that only his views are turned into deltas.
        Party party = sight.newParty();
        party.add(entity);
        explored.follow(party);
        scent().update();
    }

    /** The distance to him from each tile nearby. It is computed again only after he or the terrain has changed. */
    DistanceField scent() {
        scent.setGoal(tiles.x(entity), tiles.y(entity));
        return scent;
    }

    /** The walkable tile nearest the middle of a map, or {@link Tile#NONE}. */
    static int middleOf(Terrain terrain) {
        int best = Tile.NONE;
        int least = Integer.MAX_VALUE;
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                int distance = Math.abs(x - terrain.width() / 2) + Math.abs(y - terrain.height() / 2);
                if (distance < least && terrain.isWalkable(x, y)) {
                    least = distance;
                    best = Tile.of(x, y);
                }
            }
        }
        return best;
    }
}
