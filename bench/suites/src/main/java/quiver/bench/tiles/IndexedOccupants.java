package quiver.bench.tiles;

import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.Priority;
import quiver.index.TileIndex;
import quiver.world.QuiverWorld;

/** Quiver's tile index. */
final class IndexedOccupants extends Occupants {
    private static final Priority PRIORITY = Priority.of(TRAP, Kinds.OBJECT, Kinds.CREATURE);

    private final TileIndex index = new TileIndex(side, side);
    private final QuiverWorld world =
            QuiverWorld.builder().capacity(size).service(index).build();

    IndexedOccupants(int size) {
        super(size);
    }

    @Override
    void add(int entity, long kind, int x, int y) {
        index.place(world.create(), kind, x, y);
    }

    @Override
    void step(int entity, int dx, int dy) {
        index.move(entity, (index.x(entity) + dx) & (side - 1), (index.y(entity) + dy) & (side - 1));
    }

    @Override
    int first(int x, int y, long kinds) {
        return index.first(x, y, kinds);
    }

    @Override
    int trapElseObjectElseCreature(int x, int y) {
        return index.first(x, y, PRIORITY);
    }

    @Override
    long sumOfCreaturesNear(int x, int y) {
        long sum = 0;
        try (Hits hits = index.inRadius(x, y, RADIUS, Kinds.CREATURE)) {
            while (hits.next()) {
                sum += hits.entity();
            }
        }
        return sum;
    }
}
