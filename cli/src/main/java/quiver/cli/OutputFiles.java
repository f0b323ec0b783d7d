package quiver.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.hunt.FileLinks;

/** Checks the files that a command will write, before there is anything to lose. */
final class OutputFiles {
    private final Map<String, Path> taken = new LinkedHashMap<>();

    /** Notes a file that must not be overwritten. The role is for messages, as in "--map". */
    OutputFiles reads(String role, @Nullable Path file) {
        if (file != null) {
            taken.put(role, file);
        }
        return this;
    }

    /** Refuses a file that cannot be written, or that has another role already. */
    OutputFiles writes(String option, @Nullable Path file) throws IOException {
        if (file == null) {
            return this;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder, not a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + ": no such folder.");
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new AccessDeniedException(file.toString());
        }
        for (Map.Entry<String, Path> other : taken.entrySet()) {
            if (isSame(file, other.getValue())) {
                throw new IOException(
                        option + " and " + other.getKey() + " are the same file, " + file + ". Name another.");
            }
        }
        return reads(option, file);
    }

    private static boolean isSame(Path output, Path other) throws IOException {
        if (Files.exists(output) && Files.exists(other)) {
            return Files.isSameFile(output, other);
        }
        return FileLinks.from(output, output).equals(FileLinks.from(output, other));
    }
}
