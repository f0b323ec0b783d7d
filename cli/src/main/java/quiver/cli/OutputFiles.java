package quiver.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks on files that a command will write only at its end. */
final class OutputFiles {
    private OutputFiles() {}

    static void checkWritable(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new IOException(file + " is a folder. Name a file to write.");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException("Cannot write " + file + ": there is no folder " + folder + ".");
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
    }
}
