package quiver.tiled;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Cells that were written in base64: little-endian ints, perhaps compressed. A parser writes the decoded bytes here.
 * They expand only a few rows further than they are asked for.
 */
final class Base64Cells extends OutputStream implements CellData {
    // zlib takes its fast path only while it has room for a few hundred bytes.
    private static final int BYTES_AT_ONCE = 1 << 11;

    private final ByteBlocks kept = new ByteBlocks();
    private final long mostKept;
    private final Supplier<TiledException> tooLong;
    private boolean cut;

    /**
     * @param mostKept bytes past this many are dropped, since the start is enough to show that a layer has too many
     * @param tooLong the error if the dropped bytes are needed after all
     */
    Base64Cells(long mostKept, Supplier<TiledException> tooLong) {
        this.mostKept = mostKept;
        this.tooLong = tooLong;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        int room = (int) Math.min(length, mostKept - kept.size());
        kept.add(bytes, start, room);
        cut |= room < length;
    }

    boolean isCut() {
        return cut;
    }

    @Override
    public boolean isEmpty() {
        return kept.size() == 0;
    }

    @Override
    public CellSource open(String compression, int width, ZstdInput zstd) throws IOException {
        int rowBytes = width * Integer.BYTES;
        return new Rows(expanded(compression, zstd), rowBytes * Math.max(BYTES_AT_ONCE / rowBytes, 1));
    }

    private InputStream expanded(String compression, ZstdInput zstd) throws IOException {
        return switch (compression) {
            case "gzip" -> new GZIPInputStream(packed());
            case "zlib" -> new InflaterInputStream(packed());
            case "zstd" -> zstd.open(kept.stream(), packed());
            default -> packed();
        };
    }

    private InputStream packed() {
        return cut ? new SequenceInputStream(kept.stream(), new Dropped()) : kept.stream();
    }

    /** Reads a whole number of rows at a time. */
    private static final class Rows implements CellSource {
        private final InputStream in;
        private final byte[] bytes;
        private final IntBuffer cells;
        private int bytesRead;

        Rows(InputStream in, int bytesAtOnce) {
            this.in = in;
            bytes = new byte[bytesAtOnce];
            cells = ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .limit(0);
        }

        @Override
        public int read(int[] row) throws IOException {
            if (!cells.hasRemaining()) {
                bytesRead = in.readNBytes(bytes, 0, bytes.length);
                cells.clear().limit(bytesRead / Integer.BYTES);
            }
            int count = Math.min(row.length, cells.remaining());
            cells.get(row, 0, count);
            return count;
        }

        @Override
        public boolean hasMore() throws IOException {
            return cells.position() * Integer.BYTES < bytesRead || in.read() >= 0;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }

    @SuppressWarnings("InputStreamSlowMultibyteRead")
    private final class Dropped extends InputStream {
        @Override
        public int read() {
            throw tooLong.get();
        }
    }
}
