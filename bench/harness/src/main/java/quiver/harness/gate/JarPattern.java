package quiver.harness.gate;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** The path of a project's jar, or a glob for one whose name holds a version. */
final class JarPattern {
    private final String text;
    private final PathMatcher matcher;

    /** The folders before the first wildcard, where the search starts. */
    private final Path start;

    private final int depth;

    JarPattern(String text) {
        this.text = text;
        String glob = text.replace(File.separatorChar, '/');
        Path plain = Path.of(glob.replaceAll("[*?]", "_"));
        if (plain.isAbsolute() || plain.normalize().startsWith("..")) {
            throw new IllegalArgumentException(
                    "The jar's path must be relative to the project, and inside it: " + text);
        }
        int split = glob.split("[*?\\[{]", 2)[0].lastIndexOf('/') + 1;
        String rest = glob.substring(split);
        start = Path.of(glob.substring(0, split));
        depth = rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length;
        try {
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + rest);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("The jar's path " + text + " is not a glob: " + e.getDescription(), e);
        }
    }

    List<Path> matchesIn(Path project) throws IOException {
        Path folder = project.resolve(start);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.find(
                folder,
                depth,
                (file, attributes) -> attributes.isRegularFile() && matcher.matches(folder.relativize(file)),
                FileVisitOption.FOLLOW_LINKS)) {
            return files.sorted().toList();
        } catch (UncheckedIOException e) {
            throw new IOException("Cannot search for " + text + ": " + e.getCause(), e);
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
