package quiver.levels;

import java.util.function.Function;
import quiver.index.Hits;
import quiver.index.TileIndex;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/** An arrival on one tile, which is looked up on the map of the new level. */
record TileArrival(Function<TileIndex, Spot> finder) implements Arrival {
    record Spot(int x, int y) {}

    /** The first tile, in reading order, with an entity of these kinds. */
    static Spot firstOf(long kinds, TileIndex map) {
        int first = Integer.MAX_VALUE;
        try (Hits hits = map.all(kinds)) {
            while (hits.next()) {
                first = Math.min(first, map.tile(hits.entity()));
            }
        }
        if (first == Integer.MAX_VALUE) {
            throw new IllegalStateException("The level has no entity of the kinds 0x" + Long.toHexString(kinds)
                    + " to arrive on. Spawn one in LevelFactory.populate.");
        }
        return new Spot(Tile.x(first), Tile.y(first));
    }

    @Override
    public void check(QuiverWorld from, int entity, QuiverWorld to) {
        if (!from.hasService(TileIndex.class) || from.service(TileIndex.class).kind(entity) == 0) {
            throw refusal("entity " + entity + " has no kind, so it cannot stand on a tile. Give it one");
        }
        if (!to.hasService(TileIndex.class)) {
            throw refusal(to.name() + " has no TileIndex. Use an Arrival of your own");
        }
        TileIndex map = to.service(TileIndex.class);
        Spot spot = finder.apply(map);
        int size = from.service(TileIndex.class).size(entity);
        if (spot.x < 0 || spot.y < 0 || spot.x > map.width() - size || spot.y > map.height() - size) {
            throw refusal("at " + spot.x + "," + spot.y + " entity " + entity + " would be outside " + to.name()
                    + ", which is " + map.width() + " by " + map.height());
        }
    }

    @Override
    public void receive(QuiverWorld world, int entity) {
        TileIndex map = world.service(TileIndex.class);
        if (map.kind(entity) != 0) {
            Spot spot = finder.apply(map);
            int size = map.size(entity);
            map.move(entity, Math.min(spot.x, map.width() - size), Math.min(spot.y, map.height() - size));
        }
    }

    private static IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException("Nothing was moved: " + reason + ".");
    }
}
