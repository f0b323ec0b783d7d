package quiver.tiled;

import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Where something is written, for error messages. Immutable.
 *
 * @param line from 1, or 0 for the file as a whole
 */
public record Origin(Path file, int line) {
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\u2028\\u2029]+");
    private static final int MOST_QUOTED = 60;

    /** An error to throw about what is written here. */
    public TiledException error(String cause) {
        String message = file + (line > 0 ? ", line " + line : "") + ": " + cause + (cause.endsWith(".") ? "" : ".");
        return new TiledException(BREAKS.matcher(message).replaceAll(" "));
    }

    static String quote(CharSequence text) {
        return "\"" + (text.length() > MOST_QUOTED ? text.subSequence(0, MOST_QUOTED) + "..." : text) + "\"";
    }
}
