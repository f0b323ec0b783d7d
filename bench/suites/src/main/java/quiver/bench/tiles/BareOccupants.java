package quiver.bench.tiles;

import quiver.index.Kinds;
import quiver.tiles.Tile;

/** The limit: one int a tile and no checks. Whoever comes last hides the rest, so its answers differ on shared tiles. */
final class BareOccupants extends Occupants {
    private static final int KIND_BITS = 6;

    private final int[] cells = new int[side * side];
    private final int[] tiles = new int[size];

    BareOccupants(int size) {
        super(size);
    }

    @Override
    void add(int entity, long kind, int x, int y) {
        tiles[entity] = Tile.of(x, y);
        cells[y * side + x] = (entity + 1) << KIND_BITS | Long.numberOfTrailingZeros(kind);
    }

    @Override
    void step(int entity, int dx, int dy) {
        int x = Tile.x(tiles[entity]);
        int y = Tile.y(tiles[entity]);
        cells[y * side + x] = 0;
        add(entity, Kinds.CREATURE, (x + dx) & (side - 1), (y + dy) & (side - 1));
    }

    @Override
    int first(int x, int y, long kinds) {
        int cell = cells[y * side + x];
        return ((cell >>> KIND_BITS) & -((int) (kinds >>> cell) & 1)) - 1;
    }

    @Override
    int trapElseObjectElseCreature(int x, int y) {
        return first(x, y, Kinds.ANY);
    }

    @Override
    long sumOfCreaturesNear(int x, int y) {
        throw new UnsupportedOperationException("Reading every tile of a disc is no limit.");
    }
}
