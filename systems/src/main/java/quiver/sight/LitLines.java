package quiver.sight;

import quiver.internal.tiles.Blocks;
import quiver.tiles.TileSet;

/**
 * The tiles that a {@link Sweep} has lit, as 64 tiles of a row or column to a word, until they are moved into a set as
 * blocks. Word 0 starts on a block's edge and has the viewer near its middle, so that most views need no other.
 */
final class LitLines {
    private static final int TILES_BEFORE_VIEWER = 28;

    private final boolean linesAreColumns;
    private final int lineCount;
    private final int lineLength;

    /** All clear between casts. The same word of each line lies together, in order of depth from the viewer. */
    long[] words = {};

    private int stride;
    private int firstPosition;
    private int indexOfZero;

    LitLines(boolean linesAreColumns, int lineCount, int lineLength) {
        this.linesAreColumns = linesAreColumns;
        this.lineCount = lineCount;
        this.lineLength = lineLength;
    }

    void makeRoom(int radius) {
        stride = Math.max(stride, Math.min(radius, lineCount) + 8);
        int size = stride * (Math.min(2 * radius, lineLength) / Long.SIZE + 3);
        if (words.length < size) {
            words = new long[size];
        }
    }

    /** Centres the words on a viewer. There is room for the opaque tile past each end of a line. */
    void open(int position, int radius) {
        firstPosition = (position - TILES_BEFORE_VIEWER) & ~7;
        indexOfZero = -wordOf(Math.max(position - radius, -1)) * stride;
    }

    int wordOf(int position) {
        return (position - firstPosition) >> 6;
    }

    /** The position along a line of a word's lowest bit. */
    int startOf(int word) {
        return firstPosition + word * Long.SIZE;
    }

    int indexOf(int depth, int word) {
        return indexOfZero + word * stride + depth;
    }

    /** Moves one word of the lines up to a depth into the set, without the tiles that are off the map. */
    void drain(int word, int viewerLine, int direction, int deepest, TileSet view) {
        int position = startOf(word);
        long onMap = between(-position, lineLength - 1 - position);
        // No ray reaches a word before the quadrant's diagonal does.
        int shallowest = Math.max(Math.abs(word) * Long.SIZE - (TILES_BEFORE_VIEWER + 7), Sweep.FIRST_DEPTH);
        int band = Blocks.of(viewerLine + direction * shallowest);
        for (int left = (Blocks.of(viewerLine + direction * deepest) - band) * direction; left >= 0; left--) {
            drainBand(
                    indexOf(direction * (8 * band - viewerLine), word),
                    direction,
                    onMap,
                    band,
                    Blocks.of(position),
                    view);
            band += direction;
        }
    }

    /** The bits of a word from one to another. Either may lie outside the word. */
    static long between(int firstBit, int lastBit) {
        return bitsFrom(firstBit) & ~bitsFrom(lastBit + 1);
    }

    /** The bits of a word from this one up. It may lie outside the word. */
    static long bitsFrom(int bit) {
        return (-1L << Math.max(bit, 0)) & ((bit - Long.SIZE) >> 31);
    }

    /** A band is the eight lines that cross one row or column of blocks. */
    private void drainBand(int index, int step, long onMap, int band, int firstBlock, TileSet view) {
        long a = take(index);
        long b = take(index + step);
        long c = take(index + 2 * step);
        long d = take(index + 3 * step);
        long e = take(index + 4 * step);
        long f = take(index + 5 * step);
        long g = take(index + 6 * step);
        long h = take(index + 7 * step);
        for (long any = (a | b | c | d | e | f | g | h) & onMap; any != 0; ) {
            int shift = Long.numberOfTrailingZeros(any) & ~7;
            long wanted = any & 0xFFL << shift;
            any ^= wanted;
            long above = row(a, wanted, 0) | row(b, wanted, 1) | row(c, wanted, 2) | row(d, wanted, 3);
            long below = row(e, wanted, 4) | row(f, wanted, 5) | row(g, wanted, 6) | row(h, wanted, 7);
            long block = Long.rotateRight(above | below, shift);
            if (linesAreColumns) {
                view.addBlock(band, firstBlock + Blocks.of(shift), Blocks.transposed(block));
            } else {
                view.addBlock(firstBlock + Blocks.of(shift), band, block);
            }
        }
    }

    private long take(int index) {
        long word = words[index];
        words[index] = 0;
        return word;
    }

    /** One byte of a word, moved up by so many bytes. */
    private static long row(long word, long wanted, int row) {
        return Long.rotateLeft(word & wanted, 8 * row);
    }
}
