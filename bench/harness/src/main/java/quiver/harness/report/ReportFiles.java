package quiver.harness.report;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the files of stored reports. */
public final class ReportFiles {
    private ReportFiles() {}

    /** The files with this name anywhere in the folders, and any path that is itself a file. Each comes once, sorted. */
    public static List<Path> named(String name, List<Path> paths) throws IOException {
        Map<Path, Path> byRealPath = new TreeMap<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.filter(
                                file -> Files.isRegularFile(file) && (file.equals(path) || file.endsWith(name)))
                        .toList()) {
                    byRealPath.putIfAbsent(file.toRealPath(), file);
                }
            }
        }
        return List.copyOf(byRealPath.values());
    }
}
