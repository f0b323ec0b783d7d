package quiver.internal.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HexFormat;

/** Detects a text's encoding from its first bytes. */
public final class ByteOrderMarks {
    private static final int LONGEST = 3;

    private ByteOrderMarks() {}

    /** The charset in which to read the rest of the stream so that no mark shows: UTF-8, unless a mark says UTF-16. */
    public static Charset detect(BufferedInputStream text) throws IOException {
        text.mark(LONGEST);
        String start = HexFormat.of().formatHex(text.readNBytes(LONGEST));
        if (!start.equals("efbbbf")) {
            text.reset();
        }
        // The decoder of UTF-16 reads the mark itself.
        return start.startsWith("fffe") || start.startsWith("feff") ? UTF_16 : UTF_8;
    }
}
