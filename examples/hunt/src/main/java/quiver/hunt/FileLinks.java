package quiver.hunt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** How one file names another, so that both can be moved together, to any system. */
public final class FileLinks {
    private FileLinks() {}

    /** The way from the folder of a file, which need not exist yet, to a target. */
    public static String from(Path file, Path target) {
        Path folder = realFolderOf(file);
        Path real = realFolderOf(target).resolve(target.getFileName());
        Path link = Objects.equals(real.getRoot(), folder.getRoot()) ? folder.relativize(real) : real;
        return link.toString().replace(link.getFileSystem().getSeparator(), "/");
    }

    public static Path follow(Path file, String link) {
        return realFolderOf(file).resolve(link).normalize();
    }

    private static Path realFolderOf(Path file) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            return folder.toRealPath();
        } catch (IOException gone) {
            return folder.normalize();
        }
    }
}
