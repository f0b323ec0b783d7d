package quiver.sight;

import quiver.tiles.BitLines;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

/**
 * Casts the two opposite quadrants that cross the same lines: north and south over rows, or west and east over columns.
 *
 * <p>A sector is a fan of unblocked rays, kept as its two slopes. Crossing a line lights the tiles under it, a word at a
 * time, and leaves a narrower sector for each run of transparent ones. All of a quadrant's sectors cross a line
 * together, in order along it, so they share its words and the processor overlaps them.
 */
final class Sweep {
    private static final long WORD_START = -Slopes.HALF;
    private static final long WORD_END = WORD_START + Long.SIZE * Slopes.ONE;

    private final BitLines transparent;
    private final boolean linesAreColumns;
    private final int lineCount;
    private final int lineLength;
    private final LitLines lit;

    // Each sector is a start slope followed by an end slope.
    private long[] sectors = new long[0];
    private long[] survivors = new long[0];
    private long[] halfTileByDepth = new long[0];
    private int crossed;
    private int survived;
    private int viewerBit;
    private int lowestWord;
    private int highestWord;

    Sweep(Terrain terrain, boolean linesAreColumns, LitLines lit) {
        this.linesAreColumns = linesAreColumns;
        this.lit = lit;
        transparent = linesAreColumns
                ? terrain.sightLayer().columns()
                : terrain.sightLayer().rows();
        lineCount = linesAreColumns ? terrain.width() : terrain.height();
        lineLength = linesAreColumns ? terrain.height() : terrain.width();
    }

    /** Adds the viewer's tile and what it sees in both quadrants. */
    void cast(int line, int position, int radius, TileSet view) {
        makeRoom(Math.min(radius, lineCount));
        lit.open(line, position, radius, lineCount, lineLength);
        viewerBit = position - lit.firstPosition();
        lowestWord = 0;
        highestWord = 0;
        lit.light(line, 0, 1L << viewerBit);
        int firstLine = castQuadrant(line, -1, Math.min(radius, line), radius);
        int lastLine = castQuadrant(line, 1, Math.min(radius, lineCount - 1 - line), radius);
        for (int word = lowestWord; word <= highestWord; word++) {
            lit.drain(word, firstLine, lastLine, linesAreColumns, view);
        }
    }

    /** Returns the last line that it crossed. */
    private int castQuadrant(int line, int direction, int maxDepth, int radius) {
        survivors[0] = -Slopes.ONE;
        survivors[1] = Slopes.ONE;
        survived = 2;
        for (int depth = 1; survived > 0 && depth <= maxDepth; depth++) {
            line += direction;
            crossLine(line, depth, (int) Math.sqrt(radius * radius - depth * depth));
        }
        return line;
    }

    private void crossLine(int line, int depth, int halfWidth) {
        long[] arriving = survivors;
        int count = survived;
        survivors = sectors;
        sectors = arriving;
        survived = 0;
        crossed = 0;
        int first = viewerBit + Slopes.columnAfter(depth * arriving[0]);
        int last = viewerBit + Slopes.columnBefore(depth * arriving[count - 1]);
        if ((first | last) >>> 6 == 0) {
            crossWord(line, 0, depth, count, inDisc(0, halfWidth));
        } else {
            crossWords(line, depth, count, halfWidth, first >> 6, last >> 6);
        }
    }

    private void crossWords(int line, int depth, int count, int halfWidth, int firstWord, int lastWord) {
        lowestWord = Math.min(lowestWord, firstWord);
        highestWord = Math.max(highestWord, lastWord);
        for (int word = firstWord; word <= lastWord; word++) {
            long disc = inDisc(word, halfWidth);
            if (runGoesOnInto(line, word, depth, disc)) {
                survived -= 2;
                int run = survived;
                long runStart = survivors[run];
                crossWord(line, word, depth, count, disc);
                survivors[run] = runStart;
            } else {
                crossWord(line, word, depth, count, disc);
            }
        }
    }

    /** Whether the last survivor was cut short by nothing but the end of its word. */
    private boolean runGoesOnInto(int line, int word, int depth, long disc) {
        int column = word * Long.SIZE - viewerBit;
        return survived > 0
                && Slopes.columnAfter(depth * survivors[survived - 1]) == column
                && Slopes.columnAfter(depth * sectors[crossed]) < column
                && (transparentIn(line, word) & disc & 1) != 0;
    }

    /** Lights the opaque tiles under the sectors, and the transparent ones whose centres they hold. */
    private void crossWord(int line, int word, int depth, int count, long disc) {
        long[] from = sectors;
        long[] to = survivors;
        long open = transparentIn(line, word) & disc;
        int bitOfViewer = viewerBit - word * Long.SIZE;
        long origin = bitOfViewer * Slopes.ONE;
        long halfTile = halfTileByDepth[depth];
        long edgeOfWord = Slopes.edgeBefore(-bitOfViewer, halfTile);
        long under = 0;
        long offCentre = 0;
        int written = survived;
        int read = crossed;
        do {
            long start = from[read];
            long end = from[read + 1];
            long startsAt = origin + depth * start;
            long endsAt = origin + depth * end;
            int first = Slopes.columnAfter(startsAt);
            int last = Slopes.columnBefore(endsAt);
            boolean goesOn = false;
            if ((first | last) >>> 6 != 0) {
                if (first >= Long.SIZE) {
                    break;
                }
                goesOn = last >= Long.SIZE;
                startsAt = Slopes.greater(startsAt, WORD_START);
                endsAt = Slopes.lesser(endsAt, WORD_END);
                first = Slopes.columnAfter(startsAt);
                last = Slopes.columnBefore(endsAt);
            }
            long span = (2L << last) - (1L << first);
            under |= span;
            offCentre |= (long) (Slopes.centreFrom(startsAt) - first) << first
                    | (long) (last - Slopes.centreUpTo(endsAt)) << last;
            // Writing before knowing whether there is a run saves a branch that cannot be predicted.
            long floors = open & span;
            do {
                long pastRun = floors + Long.lowestOneBit(floors);
                to[written] = Slopes.greater(start, edgeOfWord + 2 * halfTile * Long.numberOfTrailingZeros(floors));
                to[written + 1] = Slopes.lesser(end, edgeOfWord + 2 * halfTile * Long.numberOfTrailingZeros(pastRun));
                written += 2 * oneUnlessZero(floors);
                floors &= pastRun;
            } while (floors != 0);
            if (goesOn) {
                break;
            }
            read += 2;
        } while (read != count);
        crossed = read;
        survived = written;
        lit.light(line, word, under & disc & ~(open & offCentre));
    }

    private long transparentIn(int line, int word) {
        return transparent.run(line, lit.firstPosition() + word * Long.SIZE);
    }

    private long inDisc(int word, int halfWidth) {
        int centre = viewerBit - word * Long.SIZE;
        return LitLines.bitsFrom(centre - halfWidth) & ~LitLines.bitsFrom(centre + halfWidth + 1);
    }

    private void makeRoom(int depth) {
        if (halfTileByDepth.length > depth) {
            return;
        }
        halfTileByDepth = new long[depth + 1];
        for (int i = 1; i <= depth; i++) {
            halfTileByDepth[i] = Slopes.halfTileAt(i);
        }
        // Shadows are over a tile wide, so no two sectors share a tile. One more is for the write that is not kept.
        sectors = new long[2 * (2 * depth + 2)];
        survivors = new long[sectors.length];
    }

    private static int oneUnlessZero(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}
