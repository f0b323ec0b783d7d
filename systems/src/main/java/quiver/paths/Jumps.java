package quiver.paths;

import java.util.Arrays;
import quiver.internal.tiles.BitLayer;
import quiver.tiles.Tile;

/**
 * Where a jump point search can go from each tile, in one int. It is scanned from the map's bits, and once a game has
 * asked for a long route it is also cached, at 4 bytes a tile. A small map is cached from the start.
 *
 * <pre>
 *  31  30  29  28    27..21  20..14  13..7  6..0
 *  SE  SW  NE  NW    south   east    west   north
 * </pre>
 *
 * <p>A straight direction has the number of steps to its next jump point, or 0 if a wall comes first. A diagonal has a bit
 * that says the step can be taken. Without diagonals, north and south are 1 if that step can be taken. 0 is also what the
 * cache holds for a tile not yet scanned. Threads that fill it at once write the same values, so they need no lock.
 */
final class Jumps {
    private static final int LENGTH_BITS = JumpScan.LENGTH_BITS;
    private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;
    private static final int SOUTH_SHIFT = 3 * LENGTH_BITS;
    private static final int DIAGONALS_SHIFT = 4 * LENGTH_BITS;
    private static final int[] NO_CACHE = {};

    /** The cache of a map this small, such as a roguelike's level, takes too little memory to wait for a long route. */
    private static final int ALWAYS_CACHED_TILES = 128 * 128;

    private final WalkMap map;
    private final BitLayer passable;
    private final JumpScan rows;
    private final JumpScan columns;
    private final Moves moves;
    private final int width;
    private final int height;
    private final int squaresWide;
    private volatile int[] cache = NO_CACHE;

    Jumps(WalkMap map) {
        this.map = map;
        passable = map.passable();
        width = map.terrain().width();
        height = map.terrain().height();
        squaresWide = (width + 3) >> 2;
        moves = map.moves();
        rows = new JumpScan(passable.rows(), map.edges.tiles.rows(), map.edges.tiles, moves);
        columns = new JumpScan(passable.columns(), map.edges.tiles.columns(), map.edges.tiles, moves);
        if (width * height <= ALWAYS_CACHED_TILES) {
            allocate();
        }
    }

    /** The bits that hold a direction's length, or for a diagonal its one bit. */
    static int mask(int direction) {
        return Directions.oneIfDiagonal(direction) == 0
                ? LENGTH_MASK << shift(direction)
                : 1 << (DIAGONALS_SHIFT + (direction + 1) * 3 / 8);
    }

    static int length(int jumps, int straightDirection) {
        return jumps >> shift(straightDirection) & LENGTH_MASK;
    }

    private static int shift(int straightDirection) {
        return (straightDirection >> 1) * LENGTH_BITS;
    }

    /** For passing to {@link #at}. It is empty until {@link #startCaching}. */
    int[] cache() {
        return cache;
    }

    void startCaching() {
        if (cache.length == 0) {
            allocate();
        }
    }

    private synchronized void allocate() {
        if (cache.length == 0) {
            cache = new int[16 * squaresWide * ((height + 3) >> 2)];
        }
    }

    int at(int[] cached, int x, int y, EdgeRules edgeRules) {
        int index = indexOf(x, y);
        int jumps = index < cached.length ? cached[index] : 0;
        if (jumps == 0) {
            jumps = map.edges.tiles.count() == 0 ? scan(x, y) : pastEdges(scan(x, y), x, y, edgeRules);
            if (index < cached.length) {
                cached[index] = jumps;
            }
        }
        return jumps;
    }

    /** The length of one straight jump. */
    int along(int[] cached, int x, int y, int line, EdgeRules edgeRules) {
        if (cached.length > 0) {
            return length(at(cached, x, y, edgeRules), line);
        }
        int dx = Directions.dx(line);
        int length = dx != 0 ? rows.jump(y, x, dx) : columns.jump(x, y, Directions.dy(line));
        return map.edges.tiles.count() == 0 ? length : pastEdges(x, y, line, length, edgeRules);
    }

    /** As {@link #at}, but only the bits for a sweep's next step and for its two straight lines need be right. */
    int inSweep(int[] cached, int x, int y, int sweep, EdgeRules edgeRules) {
        if (cached.length > 0 || moves == Moves.FOUR_WAY || map.edges.tiles.count() > 0) {
            return at(cached, x, y, edgeRules);
        }
        int dx = Directions.dx(sweep);
        int dy = Directions.dy(sweep);
        return rows.jump(y, x, dx) << shift(Directions.of(dx, 0))
                | columns.jump(x, y, dy) << shift(Directions.of(0, dy))
                | (map.steps(x, y) >> sweep & 1) * mask(sweep);
    }

    /** Forgets the tiles that can see a changed one: those of the three rows and the three columns, up to a wall. */
    void tileChanged(int x, int y) {
        int[] cached = cache;
        for (int side = -1; side <= 1 && cached.length > 0; side++) {
            for (int way = -1; way <= 1; way += 2) {
                forget(cached, x, y + side, way, 0);
                forget(cached, x + side, y, 0, way);
            }
        }
    }

    void forgetAll() {
        Arrays.fill(cache, 0);
    }

    /** A square of 4x4 tiles fills a cache line, so a sweep in any direction takes several steps in each. */
    private int indexOf(int x, int y) {
        return ((y >> 2) * squaresWide + (x >> 2)) << 4 | (y & 3) << 2 | (x & 3);
    }

    private void forget(int[] cached, int fromX, int fromY, int dx, int dy) {
        // The last scan of a jump past edges may start just within reach.
        int farthest = 2 * JumpScan.REACH + 1;
        for (int steps = 0; steps <= farthest; steps++) {
            int x = fromX + steps * dx;
            int y = fromY + steps * dy;
            if (steps > 1 && !passable.get(x, y)) {
                return;
            }
            if (Tile.isOnMap(x, y, width, height)) {
                cached[indexOf(x, y)] = 0;
            }
        }
    }

    private int pastEdges(int scanned, int x, int y, EdgeRules edgeRules) {
        int jumps = scanned;
        int lines = ~(map.jumpRules().sweeps | Directions.DIAGONALS | Directions.bit(0, 0)) & (Directions.SETS - 1);
        for (; lines != 0; lines &= lines - 1) {
            int line = Directions.first(lines);
            int length = pastEdges(x, y, line, length(scanned, line), edgeRules);
            jumps = (jumps & ~mask(line)) | length << shift(line);
        }
        return jumps;
    }

    /** Lengthens a jump past each edge tile that leads only straight on at its own cost. One that leads nowhere is a wall. */
    private int pastEdges(int fromX, int fromY, int line, int firstLength, EdgeRules edgeRules) {
        int dx = Directions.dx(line);
        int dy = Directions.dy(line);
        TileCosts costs = map.costs();
        for (int length = firstLength; length != 0; ) {
            int x = fromX + length * dx;
            int y = fromY + length * dy;
            if (!map.edges.tiles.get(x, y) || map.edges.isEntrance(x, y)) {
                return length;
            }
            int onward = edgeRules.onward(costs.cell(x, y), 1 << Directions.toOuter(line));
            if (onward != 1 << line || costs.at(x + dx, y + dy) != costs.at(x, y)) {
                return onward == 0 ? 0 : length;
            }
            int more = dy == 0 ? rows.jump(y, x, dx) : columns.jump(x, y, dy);
            length = more == 0 ? 0 : length + more;
            if (length >= JumpScan.REACH) {
                return JumpScan.REACH;
            }
        }
        return 0;
    }

    private int scan(int x, int y) {
        int across = rows.jumps(y, x) << LENGTH_BITS;
        int steps = map.steps(x, y);
        if (moves == Moves.FOUR_WAY) {
            return across | (steps >> 1 & 1) | (steps >> 7 & 1) << SOUTH_SHIFT;
        }
        int down = columns.jumps(x, y);
        int diagonals = (steps & 1) | (steps >> 1 & 2) | (steps >> 4 & 4) | (steps >> 5 & 8);
        return across | (down & LENGTH_MASK) | down >> LENGTH_BITS << SOUTH_SHIFT | diagonals << DIAGONALS_SHIFT;
    }
}
