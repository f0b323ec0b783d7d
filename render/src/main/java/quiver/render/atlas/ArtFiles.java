package quiver.render.atlas;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files of images and fonts, with errors that name the file and the cause. */
final class ArtFiles {
    private ArtFiles() {}

    static byte[] read(String kind, Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw failure("read " + kind, file, e);
        }
    }

    static byte[] read(String kind, Class<?> owner, String name) {
        try (InputStream stream = owner.getResourceAsStream(name)) {
            if (stream == null) {
                throw new ImageException(
                        "Cannot read " + kind + " " + name + ": it is not on the class path of " + owner.getName()
                                + ".",
                        null);
            }
            return stream.readAllBytes();
        } catch (IOException e) {
            throw failure("read " + kind, name, e);
        }
    }

    static ImageException failure(String action, Object file, IOException cause) {
        String reason = cause instanceof NoSuchFileException
                ? "no such file or folder"
                : cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new ImageException("Cannot " + action + " " + file + ": " + reason + ".", cause);
    }
}
