package quiver.harness.gate;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A source folder that builds a JMH jar. Each method blocks for as long as the build takes. */
public final class Project {
    private final Path folder;
    private final @Nullable String givenCommand;
    private final @Nullable String givenJar;
    private final BuildSettings own;
    private final JarPattern jar;

    /**
     * The folder as it stands. A command or jar that is given holds for every commit, and one that is null comes from
     * each commit's own {@link BuildSettings}.
     */
    public Project(Path folder, @Nullable String command, @Nullable String jar) throws IOException {
        this(folder, command, jar, BuildSettings.USUAL);
    }

    private Project(Path folder, @Nullable String command, @Nullable String jar, BuildSettings fallback)
            throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(folder + ": no such folder.");
        }
        this.folder = folder;
        givenCommand = command;
        givenJar = jar;
        own = BuildSettings.read(folder, fallback);
        this.jar = new JarPattern(Objects.requireNonNullElse(jar, own.jar()));
    }

    public Path folder() {
        return folder;
    }

    /** The files that now match the jar's path, which a build may overwrite. */
    public List<Path> jars() throws IOException {
        return jar.matchesIn(folder);
    }

    /**
     * The same project at a commit, written into the workspace. The repository and its index are only read. A commit
     * from before the project had build settings takes these.
     */
    public Project at(String ref, Workspace workspace) throws IOException {
        Path copy = workspace.newFolder();
        String notARepository = folder + " is not in a Git repository, so the base must be a jar";
        Path top = Path.of(
                Logs.tail(new Git(folder, null, workspace).run(notARepository, "rev-parse", "--show-toplevel")));
        Git git = new Git(top, workspace.newFolder().resolve("index"), workspace);
        String noCommit = "'" + ref + "' is neither a jar nor a commit. In a shallow clone, fetch it first";
        String commit =
                Logs.tail(git.run(noCommit, "rev-parse", "--quiet", "--verify", "--end-of-options", ref + "^{commit}"));
        String noCopy = "Cannot copy " + ref;
        git.run(noCopy, "read-tree", commit);
        git.run(noCopy, "checkout-index", "--all", "--prefix=" + copy + "/");
        Path inCopy = copy.resolve(top.toRealPath().relativize(folder.toRealPath()));
        if (!Files.isDirectory(inCopy)) {
            throw new IOException(folder + " does not exist at " + ref + ".");
        }
        return new Project(inCopy, givenCommand, givenJar, own);
    }

    /** Builds the jar and returns its path. The role, such as "base", goes into error messages. */
    public Path build(String role, Workspace workspace) throws IOException {
        Map<Path, FileTime> earlier = new HashMap<>();
        for (Path old : jars()) {
            earlier.put(old, Files.getLastModifiedTime(old));
        }
        String buildCommand = Objects.requireNonNullElse(givenCommand, own.command());
        List<String> shell =
                File.separatorChar == '/' ? List.of("sh", "-c", buildCommand) : List.of("cmd", "/c", buildCommand);
        workspace.run(
                new ProcessBuilder(shell).directory(folder.toFile()),
                "The " + role + " does not build with '" + buildCommand + "'");
        List<Path> matches = jars();
        if (matches.isEmpty()) {
            throw new IOException("The " + role + "'s build did not make " + jar
                    + ". If the name holds a version, write * in its place.");
        }
        // The jar of an earlier version may still lie beside the new one.
        List<Path> written = new ArrayList<>();
        for (Path match : matches) {
            if (matches.size() == 1 || !Files.getLastModifiedTime(match).equals(earlier.get(match))) {
                written.add(match);
            }
        }
        if (written.size() != 1) {
            throw new IOException("After the " + role + "'s build, " + jar + " matches "
                    + matches.stream().map(folder::relativize).toList()
                    + ". Narrow the glob to the JMH jar, or delete those of earlier builds.");
        }
        return written.get(0);
    }
}
