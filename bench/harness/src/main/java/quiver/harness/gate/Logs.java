package quiver.harness.gate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads what a process printed, which may be long and in any encoding. */
final class Logs {
    private static final int TAIL_BYTES = 4000;

    private Logs() {}

    /** The last few thousand bytes, or nothing if there is no such file. */
    static String tail(Path log) throws IOException {
        if (!Files.exists(log)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - TAIL_BYTES));
            return new String(in.readNBytes(TAIL_BYTES), StandardCharsets.UTF_8).strip();
        }
    }
}
