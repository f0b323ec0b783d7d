package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Objects;
import quiver.internal.random.SplitMix;
import quiver.tiles.Tile;

/**
 * Picks tiles at random, no two closer than a radius.
 *
 * <pre>{@code
 * PoissonDisk camps = new PoissonDisk(width, height);
 * camps.setMask(terrain::isWalkable);
 * camps.sample(12, seed);
 * for (int i = 0; i < camps.size(); i++) pitchCamp(camps.x(i), camps.y(i));
 * }</pre>
 *
 * <p>A grid of one bit a tile holds the tiles that are still free. Each point is drawn from those and clears a disc
 * around itself, so no candidate is ever rejected and no distance is measured. Time is linear in the area. Memory is
 * 2.5 bits a tile, and room for the most points that the radius allows; only a call that needs more such room than any
 * before allocates. The points stay until the next sample.
 */
public final class PoissonDisk {
    /** Each round of a spread has this much of the last round's squared radius. */
    private static final double SHRINK = 0.64;

    /** On open ground, a squared radius of this share of the area for each point gives a few points too few. */
    private static final double ROOM_PER_POINT = 0.85;

    private final BitGrid allowed;
    private final BitGrid free;
    private final int[] liveWords;
    private final int[] halfWidths;
    private final LevelRandom random = new LevelRandom();
    /** For a disc that is narrower than a word, each row's tiles as bits, from the left of its widest row. */
    private final long[] discRows = new long[Long.SIZE];

    private int allowedTiles;
    private int reach;
    private int[] points = IntArrays.EMPTY_ARRAY;
    private int size;

    public PoissonDisk(int width, int height) {
        allowed = new BitGrid(width, height);
        free = new BitGrid(width, height);
        liveWords = new int[free.words.length];
        halfWidths = new int[height];
        allowed.fill();
        allowedTiles = width * height;
    }

    /** Keeps later samples to the tiles that the mask allows now. {@link TileFilter#ALL} lifts the limit. */
    public void setMask(TileFilter mask) {
        free.clear();
        for (int y = 0; y < free.height; y++) {
            for (int x = 0; x < free.width; x++) {
                free.setIf(x, y, mask.allows(x, y));
            }
        }
        allowed.copy(free);
        allowedTiles = allowed.count();
    }

    /**
     * Picks points until there is no gap: every allowed tile is then closer than the radius to a point.
     *
     * @return how many there are
     */
    public int sample(double radius, long seed) {
        int tooClose = squaredDistanceBelow(radius);
        begin(mostPoints(radius), seed);
        throwDarts(tooClose, Integer.MAX_VALUE);
        return size;
    }

    /**
     * Picks {@code count} points, spread evenly over all the allowed tiles. It takes a full sample with a radius at
     * which fewer fit, and then fills the widest gaps by shrinking the radius.
     *
     * @param radius the least distance between two points; 1 only keeps them on different tiles
     * @return how many there are, which is fewer than asked only if no gap is left at that radius
     */
    public int spread(int count, double radius, long seed) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of points must be 0 or more, not " + count + ".");
        }
        int least = squaredDistanceBelow(radius);
        begin(Math.min(count, mostPoints(radius)), seed);
        if (count == 0) {
            return 0;
        }
        int tooClose = (int) Math.max(least, Math.min(ROOM_PER_POINT * allowedTiles / count, squaredDiagonal()));
        throwDarts(tooClose, count);
        // Thin or scattered ground holds more points than its area suggests, and a sample cut short has gaps.
        while (size == count && tooClose < squaredDiagonal()) {
            tooClose = Math.min(2 * tooClose + 1, squaredDiagonal());
            size = 0;
            throwDarts(tooClose, count);
        }
        while (size < count && tooClose > least) {
            tooClose = Math.max(least, (int) (tooClose * SHRINK));
            throwDarts(tooClose, count);
        }
        return size;
    }

    public int size() {
        return size;
    }

    /** A point as a {@link Tile}. */
    public int tile(int point) {
        return points[Objects.checkIndex(point, size)];
    }

    public int x(int point) {
        return Tile.x(tile(point));
    }

    public int y(int point) {
        return Tile.y(tile(point));
    }

    /** Counts squares so small that each can hold only one point. */
    int mostPoints(double radius) {
        int side = (int) Math.sqrt(squaredDistanceBelow(radius) / 2.0) + 1;
        return ((free.width - 1) / side + 1) * ((free.height - 1) / side + 1);
    }

    void reserve(int capacity) {
        if (points.length < capacity) {
            points = new int[capacity];
        }
    }

    private void begin(int capacity, long seed) {
        reserve(capacity);
        size = 0;
        random.restart(seed);
    }

    private int squaredDistanceBelow(double radius) {
        if (!(radius > 0)) {
            throw new IllegalArgumentException("The radius must be more than 0, not " + radius + ".");
        }
        return (int) Math.max(0, Math.min(Math.ceil(radius * radius) - 1, squaredDiagonal()));
    }

    private int squaredDiagonal() {
        return free.width * free.width + free.height * free.height;
    }

    private void throwDarts(int tooClose, int most) {
        shapeDisc(tooClose);
        free.copy(allowed);
        for (int point = 0; point < size; point++) {
            clearDisc(points[point]);
        }
        int live = listLiveWords();
        while (live > 0 && size < most) {
            long bits = random.bits();
            int pick = SplitMix.scaleHalf((int) bits, live);
            int word = liveWords[pick];
            long tiles = free.words[word];
            if (tiles == 0) {
                liveWords[pick] = liveWords[--live];
            } else {
                int rank = SplitMix.scaleHalf((int) (bits >>> Integer.SIZE), Long.bitCount(tiles));
                int tile = free.tileOf(word, BitGrid.select(tiles, rank));
                points[size++] = tile;
                clearDisc(tile);
            }
        }
    }

    private int listLiveWords() {
        int live = 0;
        for (int word = 0; word < free.words.length; word++) {
            liveWords[live] = word;
            live += free.words[word] == 0 ? 0 : 1;
        }
        return live;
    }

    private void shapeDisc(int tooClose) {
        reach = Math.min((int) Math.sqrt(tooClose), free.height - 1);
        for (int dy = 0; dy <= reach; dy++) {
            halfWidths[dy] = (int) Math.sqrt(tooClose - dy * dy);
        }
        for (int dy = -reach; dy <= reach && isNarrow(); dy++) {
            int half = halfWidths[Math.abs(dy)];
            discRows[reach + dy] = BitGrid.westUpTo(2 * half) << (halfWidths[0] - half);
        }
    }

    private boolean isNarrow() {
        return halfWidths[0] < Long.SIZE / 2;
    }

    private void clearDisc(int centre) {
        int x = Tile.x(centre);
        int y = Tile.y(centre);
        int top = Math.max(y - reach, 0);
        int bottom = Math.min(y + reach, free.height - 1);
        if (isNarrow()) {
            int left = x - halfWidths[0];
            free.clearShape(discRows, reach + top - y, left, x + halfWidths[0], top, bottom);
            return;
        }
        for (int row = top; row <= bottom; row++) {
            int half = halfWidths[Math.abs(row - y)];
            free.clearSpan(Math.max(x - half, 0), Math.min(x + half, free.width - 1), row);
        }
    }
}
