package quiver.harness.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Opens text as editors and shells save it. */
public final class TextFiles {
    private TextFiles() {}

    /** Reads UTF-8, or UTF-16 with a byte order mark. */
    public static BufferedReader open(Path file) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new BufferedReader(
                new InputStreamReader(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8")));
    }
}
