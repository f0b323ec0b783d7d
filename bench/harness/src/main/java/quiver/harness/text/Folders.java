package quiver.harness.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folders that reports and other output are written to. */
public final class Folders {
    private Folders() {}

    /** Refuses a path at which something other than a folder exists. */
    public static void check(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, and the output needs a folder.");
        }
    }

    /** Makes a folder unless it exists, and returns it. */
    public static Path make(Path folder) throws IOException {
        check(folder);
        return Files.createDirectories(folder);
    }
}
