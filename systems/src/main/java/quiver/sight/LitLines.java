package quiver.sight;

import quiver.internal.tiles.Blocks;
import quiver.tiles.TileSet;

/**
 * The tiles that a sweep has lit, as 64 tiles of a line to a word, until they are moved into a set as blocks. A line is
 * a row or a column of the map. Word 0 starts on a block's edge and has the viewer near its middle, so that most views
 * need no other.
 */
final class LitLines {
    private static final int TILES_BEFORE_VIEWER = 28;

    private long[] words = new long[0];
    private int lineLength;
    private int firstPosition;
    private int stride;
    private int indexOfZero;

    /** Makes room for the lines around a viewer, and for the opaque tiles just off the map. */
    void makeRoom(int radius, int lineCount, int lineLength) {
        this.lineLength = lineLength;
        stride = Math.min(2 * radius, lineCount) + 24;
        int size = stride * (Math.min(2 * radius, lineLength) / Long.SIZE + 3);
        if (words.length < size) {
            words = new long[size];
        }
    }

    /** Centres the room that was last made on a viewer. */
    void open(int line, int position, int radius) {
        firstPosition = (position - TILES_BEFORE_VIEWER) & ~7;
        int lowestLine = Math.max(line - radius, 0) & ~7;
        int lowestWord = (Math.max(position - radius, -1) - firstPosition) >> 6;
        indexOfZero = -lowestWord * stride - lowestLine;
    }

    /** The position along a line of bit 0 of word 0. */
    int firstPosition() {
        return firstPosition;
    }

    void light(int line, int word, long tiles) {
        words[indexOfZero + word * stride + line] |= tiles;
    }

    /** Moves one word of these lines into the set, without the tiles that are off the map. */
    void drain(int word, int firstLine, int lastLine, boolean linesAreColumns, TileSet view) {
        int position = firstPosition + word * Long.SIZE;
        int base = indexOfZero + word * stride;
        long onMap = bitsFrom(-position) & ~bitsFrom(lineLength - position);
        for (int band = Blocks.of(firstLine); band <= Blocks.of(lastLine); band++) {
            drainBand(base + band * 8, onMap, band, Blocks.of(position), linesAreColumns, view);
        }
    }

    private void drainBand(int index, long onMap, int band, int firstBlock, boolean linesAreColumns, TileSet view) {
        long any = 0;
        for (int i = 0; i < 8; i++) {
            any |= words[index + i];
        }
        for (any &= onMap; any != 0; ) {
            int shift = Long.numberOfTrailingZeros(any) & ~7;
            long byteMask = 0xFFL << shift;
            long wanted = any & byteMask;
            any &= ~byteMask;
            long block = 0;
            for (int i = 0; i < 8; i++) {
                block |= Long.rotateLeft(words[index + i] & wanted, 8 * i);
            }
            block = Long.rotateRight(block, shift);
            if (linesAreColumns) {
                view.addBlock(band, firstBlock + Blocks.of(shift), Blocks.transposed(block));
            } else {
                view.addBlock(firstBlock + Blocks.of(shift), band, block);
            }
        }
        for (int i = 0; i < 8; i++) {
            words[index + i] = 0;
        }
    }

    /** The bits of a word from this one up. It may lie outside the word. */
    static long bitsFrom(int bit) {
        return (-1L << Math.max(bit, 0)) & ((bit - Long.SIZE) >> 31);
    }
}
