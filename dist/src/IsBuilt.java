import java.io.File;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;

/** For quiver.cmd, since Windows cannot compare the times of files. Exits with 0 if no source is newer than a stamp. */
final class IsBuilt {
    private static final Set<String> NOT_SOURCES = Set.of(".git", "target");

    /** Takes the clone's folder and the stamp. */
    public static void main(String[] args) {
        File stamp = new File(args[1]);
        System.exit(stamp.isFile() && !holdsChange(new File(args[0]), stamp.lastModified()) ? 0 : 1);
    }

    /** Folders count as sources too, so that deleting a file makes the build stale. */
    private static boolean holdsChange(File folder, long since) {
        return Arrays.stream(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                .filter(file -> !NOT_SOURCES.contains(file.getName()))
                .anyMatch(file -> isSource(file) && file.lastModified() > since || holdsChange(file, since));
    }

    private static boolean isSource(File file) {
        String path = file.getPath().replace('\\', '/');
        return path.endsWith("/pom.xml") || path.endsWith(".jfc") || path.contains("/src/main/");
    }
}
