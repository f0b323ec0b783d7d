package quiver.tiled;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Cells as little-endian ints in base64, perhaps compressed. They expand only as far as they are asked for. */
final class Base64Cells implements CellSource {
    private final InputStream bytes;
    private final byte[] rowBytes;
    private final IntBuffer rowCells;

    Base64Cells(Node data, String compression, int width) throws IOException {
        InputStream packed = new ByteArrayInputStream(decode(data));
        bytes = switch (compression) {
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> new ZstdInputStreamNoFinalizer(packed, RecyclingBufferPool.INSTANCE);
            default -> packed;
        };
        rowBytes = new byte[width * Integer.BYTES];
        rowCells = ByteBuffer.wrap(rowBytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    /** Skips white space. The JDK's decoders allow either none, or any rubbish. */
    static byte[] decode(Node data) {
        byte[] letters = data.asText().getBytes(StandardCharsets.ISO_8859_1);
        int count = 0;
        for (byte letter : letters) {
            if (letter < 0 || letter > ' ') {
                letters[count++] = letter;
            }
        }
        try {
            return Base64.getDecoder().decode(Arrays.copyOf(letters, count));
        } catch (IllegalArgumentException e) {
            throw data.origin.error("the data is not valid base64: " + e.getMessage());
        }
    }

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
}
