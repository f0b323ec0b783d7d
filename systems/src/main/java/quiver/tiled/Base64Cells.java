package quiver.tiled;

import java.io.BufferedInputStream;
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
    private static final int ROWS_AT_ONCE = 16;
    private static final int MOST_AT_ONCE = 1 << 13;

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
        byte[] rowBytes = new byte[width * Integer.BYTES];
        InputStream bytes = new BufferedInputStream(
                expanded(compression, zstd), Math.min(rowBytes.length * ROWS_AT_ONCE, MOST_AT_ONCE));
        IntBuffer rowCells =
                ByteBuffer.wrap(rowBytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        return new CellSource() {
            @Override
            public int read(int[] row) throws IOException {
                int count = bytes.readNBytes(rowBytes, 0, rowBytes.length) / Integer.BYTES;
                rowCells.get(0, row, 0, count);
                return count;
            }

            @Override
            public boolean hasMore() throws IOException {
                return bytes.read() >= 0;
            }

            @Override
            public void close() throws IOException {
                bytes.close();
            }
        };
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

    @SuppressWarnings("InputStreamSlowMultibyteRead")
    private final class Dropped extends InputStream {
        @Override
        public int read() {
            throw tooLong.get();
        }
    }
}
