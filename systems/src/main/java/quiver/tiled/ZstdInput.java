package quiver.tiled;

import io.airlift.compress.zstd.ZstdDecompressor;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Expands the zstd data of one map, and reports damage as an {@link IOException}, as the JDK's streams do. The decoder
 * buffers a whole window before it gives out a byte, so the headers (RFC 8878, section 3.1.1) are first checked for one
 * too large.
 */
final class ZstdInput {
    private static final long MAGIC = 0xFD2FB528L;
    private static final int RUN_BLOCK = 1;

    /** The most that the decoder supports. Levels of compression up to 19 stay within it. */
    private static final int MAX_WINDOW = 8 << 20;

    /** A frame of a single segment is its own window, and the decoder takes any size of that. */
    private static final int MAX_SEGMENT = 32 << 20;

    /** A stream sets up 400 KB of buffers and keeps copying its window, so it is left for layers larger than this. */
    private static final int MAX_EXPANDED_AT_ONCE = 16 << 20;

    private static final long UNDECLARED = Integer.MAX_VALUE;

    /** The data may be sound, but needs more memory than the decoder is given. */
    static final class WindowTooLarge extends IOException {
        private static final long serialVersionUID = 1;
    }

    private @Nullable ZstdDecompressor decompressor;
    private byte[] plain = {};

    /** Takes two streams of the same data, since it is read twice. The result is good until the next call. */
    InputStream open(InputStream toCheck, InputStream toExpand) throws IOException {
        long size = 0;
        try {
            while (number(toCheck, 4) == MAGIC) {
                size += checkFrame(toCheck);
            }
        } catch (EOFException expected) {
            // If the data ends too soon, the decoder says so.
        }
        return size > 0 && size <= MAX_EXPANDED_AT_ONCE ? expand(toExpand, (int) size) : new Stream(toExpand);
    }

    private InputStream expand(InputStream in, int size) throws IOException {
        if (decompressor == null) {
            decompressor = new ZstdDecompressor();
        }
        byte[] packed = in.readNBytes(2 * MAX_EXPANDED_AT_ONCE);
        if (plain.length < size) {
            plain = new byte[size];
        }
        try {
            return new ByteArrayInputStream(
                    plain, 0, decompressor.decompress(packed, 0, packed.length, plain, 0, size));
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    /** The decoder's messages hold offsets into its own buffers, which mean nothing to a user. */
    private static IOException damaged(RuntimeException cause) {
        return new IOException("it cannot be expanded", cause);
    }

    /** Returns the size that the frame declares for its content. */
    private static long checkFrame(InputStream in) throws IOException {
        int descriptor = (int) number(in, 1);
        boolean singleSegment = (descriptor & 0x20) != 0;
        boolean hasChecksum = (descriptor & 0x04) != 0;
        int dictionaryBytes = 1 << (descriptor & 3) >> 1;
        int sizeBytes = descriptor >> 6 == 0 && !singleSegment ? 0 : 1 << (descriptor >> 6);
        long window = singleSegment ? 0 : windowSize((int) number(in, 1));
        in.skipNBytes(dictionaryBytes);
        long size = number(in, sizeBytes) + (sizeBytes == 2 ? 256 : 0);
        if (window > MAX_WINDOW || (singleSegment && Long.compareUnsigned(size, MAX_SEGMENT) > 0)) {
            throw new WindowTooLarge();
        }
        long block;
        do {
            // From the lowest bit: whether it is the last block, two bits of type, and the size.
            block = number(in, 3);
            in.skipNBytes((block >> 1 & 3) == RUN_BLOCK ? 1 : block >> 3);
        } while ((block & 1) == 0);
        in.skipNBytes(hasChecksum ? 4 : 0);
        return sizeBytes == 0 || size < 0 ? UNDECLARED : Math.min(size, UNDECLARED);
    }

    private static long windowSize(int descriptor) {
        long base = 1L << (10 + (descriptor >> 3));
        return base + base / 8 * (descriptor & 7);
    }

    /** Reads a little-endian number. */
    private static long number(InputStream in, int bytes) throws IOException {
        long number = 0;
        for (int i = 0; i < bytes; i++) {
            long next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            number |= next << (i * Byte.SIZE);
        }
        return number;
    }

    private static final class Stream extends ZstdInputStream {
        Stream(InputStream packed) {
            super(packed);
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            try {
                return super.read(bytes, start, length);
            } catch (TiledException e) {
                throw e;
            } catch (RuntimeException e) {
                throw damaged(e);
            }
        }
    }
}
