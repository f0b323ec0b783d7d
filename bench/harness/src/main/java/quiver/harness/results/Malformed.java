package quiver.harness.results;

import java.io.IOException;
import java.nio.file.Path;
import quiver.harness.text.Text;

/** A fault at a line of a result file. */
final class Malformed extends IOException {
    private static final long serialVersionUID = 1;

    Malformed(Path file, long line, Exception fault) {
        this(file, line, String.valueOf(fault.getMessage()), fault);
    }

    Malformed(Path file, long line, String problem, Exception fault) {
        super(file + ":" + line + ": " + Text.printable(problem) + ".", fault);
    }
}
