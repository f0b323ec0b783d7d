package quiver.tiled;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Bytes that are only added to. They are kept in small blocks, so growing copies nothing and wastes little. */
final class ByteBlocks {
    private static final int FIRST_BLOCK = 256;
    private static final int LARGEST_BLOCK = 1 << 16;

    private final List<byte[]> blocks = new ArrayList<>(1);
    private byte[] last = {};
    private int usedOfLast;
    private long beforeLast;

    long size() {
        return beforeLast + usedOfLast;
    }

    void add(int value) {
        if (usedOfLast == last.length) {
            grow(1);
        }
        last[usedOfLast++] = (byte) value;
    }

    void add(byte[] bytes, int start, int length) {
        for (int done = 0, count; done < length; done += count) {
            if (usedOfLast == last.length) {
                grow(length - done);
            }
            count = Math.min(length - done, last.length - usedOfLast);
            System.arraycopy(bytes, start + done, last, usedOfLast, count);
            usedOfLast += count;
        }
    }

    /** Every block is full, but for the last. */
    byte[] block(int index) {
        return blocks.get(index);
    }

    InputStream stream() {
        List<InputStream> parts = new ArrayList<>();
        for (byte[] block : blocks) {
            parts.add(new ByteArrayInputStream(block, 0, block == last ? usedOfLast : block.length));
        }
        return parts.size() == 1 ? parts.get(0) : new SequenceInputStream(Collections.enumeration(parts));
    }

    private void grow(int wanted) {
        beforeLast += usedOfLast;
        usedOfLast = 0;
        last = new byte[(int) Math.min(Math.max(Math.max(beforeLast, wanted), FIRST_BLOCK), LARGEST_BLOCK)];
        blocks.add(last);
    }
}
