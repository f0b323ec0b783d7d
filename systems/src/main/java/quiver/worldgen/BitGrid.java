package quiver.worldgen;

import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * One bit a tile, in rows of words, with the lowest bit to the west. Each row ends in at least one spare bit that stays
 * clear, so that nothing carries over from one row into the next.
 */
final class BitGrid {
    final int width;
    final int height;
    final int stride;
    final long[] words;

    BitGrid(int width, int height) {
        Tile.checkMapSize(width, height);
        this.width = width;
        this.height = height;
        stride = width / Long.SIZE + 1;
        words = new long[stride * height];
    }

    int wordOf(int x, int y) {
        return y * stride + (x >> 6);
    }

    int tileOf(int word, int bit) {
        int y = word / stride;
        return Tile.of((word - y * stride) * Long.SIZE + bit, y);
    }

    boolean get(int x, int y) {
        return (words[wordOf(x, y)] >>> x & 1) != 0;
    }

    void set(int x, int y) {
        words[wordOf(x, y)] |= 1L << x;
    }

    /** Sets the bit of a tile that is clear, or leaves it, without a branch. */
    void setIf(int x, int y, boolean condition) {
        words[wordOf(x, y)] |= (condition ? 1L : 0L) << x;
    }

    void clear(int x, int y) {
        words[wordOf(x, y)] &= ~(1L << x);
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    void fill() {
        Arrays.fill(words, -1L);
        for (int last = stride - 1; last < words.length; last += stride) {
            words[last] = ~eastFrom(width);
        }
    }

    void copy(BitGrid other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
    }

    /** Clears part of a row, both ends included. */
    void clearSpan(int fromX, int toX, int y) {
        int last = wordOf(toX, y);
        long span = eastFrom(fromX);
        for (int word = wordOf(fromX, y); word < last; word++) {
            words[word] &= ~span;
            span = -1L;
        }
        words[last] &= ~(span & westUpTo(toX));
    }

    /**
     * Clears a shape that is at most a word wide, and may hang over the west or east edge.
     *
     * @param rows from {@code firstRow} on, the tiles to clear in each row from top to bottom, with bit 0 at left
     */
    void clearShape(long[] rows, int firstRow, int left, int right, int top, int bottom) {
        int column = left >> 6;
        if (column >= 0) {
            for (int y = top; y <= bottom; y++) {
                words[y * stride + column] &= ~(rows[firstRow + y - top] << left);
            }
        }
        if (right >> 6 > column && column + 1 < stride) {
            for (int y = top; y <= bottom; y++) {
                words[y * stride + column + 1] &= ~(rows[firstRow + y - top] >>> -left);
            }
        }
    }

    int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The bits of x's word from x on. */
    static long eastFrom(int x) {
        return -1L << x;
    }

    /** The bits of x's word up to and including x. */
    static long westUpTo(int x) {
        return -1L >>> ~x;
    }

    /** The position of the set bit that has {@code rank} set bits below it. */
    static int select(long word, int rank) {
        int position = 0;
        for (int half = Long.SIZE / 2; half > 0; half >>= 1) {
            int below = Long.bitCount(word >>> position & ~eastFrom(half));
            int isAbove = (below - rank - 1) >> 31;
            position += half & isAbove;
            rank -= below & isAbove;
        }
        return position;
    }
}
