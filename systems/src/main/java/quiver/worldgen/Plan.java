package quiver.worldgen;

import java.util.Arrays;
import java.util.stream.Stream;
import quiver.tiles.Tile;

/** A level being drawn: a byte a tile, which is the ordinal of its {@link Ground}. Off the map it is rock. */
@SuppressWarnings("EnumOrdinal")
final class Plan {
    private static final Ground[] GROUNDS = Ground.values();

    /** One bit for each ground. */
    private static final int WALKABLE = Stream.of(GROUNDS)
            .mapToInt(ground -> ground.type().walkable() ? 1 << ground.ordinal() : 0)
            .sum();

    final int width;
    final int height;
    final byte[] cells;

    Plan(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new byte[width * height];
    }

    static byte code(Ground ground) {
        return (byte) ground.ordinal();
    }

    boolean contains(int x, int y) {
        return Tile.isOnMap(x, y, width, height);
    }

    Ground get(int x, int y) {
        return contains(x, y) ? GROUNDS[cells[y * width + x]] : Ground.ROCK;
    }

    boolean isWalkable(int x, int y) {
        return contains(x, y) && walkableBit(cells[y * width + x]) != 0;
    }

    void set(int x, int y, Ground ground) {
        cells[y * width + x] = code(ground);
    }

    /** Fills the rectangle between two corners, given in either order and both included. */
    void fill(int x1, int y1, int x2, int y2, Ground ground) {
        for (int y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
            Arrays.fill(cells, y * width + Math.min(x1, x2), y * width + Math.max(x1, x2) + 1, code(ground));
        }
    }

    void copyWalkableTo(BitGrid bits) {
        for (int y = 0; y < height; y++) {
            for (int left = 0; left < width; left += Long.SIZE) {
                long word = 0;
                for (int x = Math.min(left + Long.SIZE, width) - 1; x >= left; x--) {
                    word = word << 1 | walkableBit(cells[y * width + x]);
                }
                bits.words[bits.wordOf(left, y)] = word;
            }
        }
    }

    /** Makes the tiles whose bit is set floor, and the others rock. */
    void copyFloorFrom(BitGrid bits) {
        byte floor = code(Ground.FLOOR);
        byte rock = code(Ground.ROCK);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int bit = (int) (bits.words[bits.wordOf(x, y)] >>> x) & 1;
                cells[y * width + x] = (byte) (rock + bit * (floor - rock));
            }
        }
    }

    private static int walkableBit(byte code) {
        return WALKABLE >>> code & 1;
    }
}
