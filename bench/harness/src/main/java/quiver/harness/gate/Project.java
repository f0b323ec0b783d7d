package quiver.harness.gate;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A source folder that builds a JMH jar. Each method blocks for as long as the build takes.
 *
 * @param buildCommand a shell command, run in the folder
 * @param jar what the command makes, relative to the folder
 */
public record Project(Path folder, String buildCommand, Path jar) {
    public Project {
        if (jar.isAbsolute() || jar.normalize().startsWith("..")) {
            throw new IllegalArgumentException("The jar's path must be relative to the project, and inside it: " + jar);
        }
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(folder + ": no such folder.");
        }
    }

    /** The same project at a commit, written into the workspace. The repository and its index are only read. */
    public Project at(String ref, Workspace workspace) throws IOException {
        Path copy = workspace.newFolder();
        Path index = workspace.newFolder().resolve("index");
        String notARepository = folder + " is not in a Git repository, so the base must be a jar";
        Path top = Path.of(git(workspace, folder, index, notARepository, "rev-parse", "--show-toplevel"));
        String noCommit = "'" + ref + "' is neither a jar nor a commit. In a shallow clone, fetch it first";
        String commit = git(
                workspace,
                top,
                index,
                noCommit,
                "rev-parse",
                "--quiet",
                "--verify",
                "--end-of-options",
                ref + "^{commit}");
        String noCopy = "Cannot copy " + ref;
        git(workspace, top, index, noCopy, "read-tree", commit);
        git(workspace, top, index, noCopy, "checkout-index", "--all", "--prefix=" + copy + "/");
        Path inCopy = copy.resolve(top.toRealPath().relativize(folder.toRealPath()));
        if (!Files.isDirectory(inCopy)) {
            throw new IOException(folder + " does not exist at " + ref + ".");
        }
        return new Project(inCopy, buildCommand, jar);
    }

    /** Builds the jar and returns its path. The role, such as "base", goes into error messages. */
    public Path build(String role, Workspace workspace) throws IOException {
        List<String> shell =
                File.separatorChar == '/' ? List.of("sh", "-c", buildCommand) : List.of("cmd", "/c", buildCommand);
        workspace.run(
                new ProcessBuilder(shell).directory(folder.toFile()),
                "The " + role + " does not build with '" + buildCommand + "'");
        if (!Files.isRegularFile(folder.resolve(jar))) {
            throw new IOException("The " + role + "'s build did not make " + jar + ".");
        }
        return folder.resolve(jar);
    }

    private static String git(Workspace workspace, Path directory, Path index, String failure, String... arguments)
            throws IOException {
        ProcessBuilder git =
                new ProcessBuilder("git", "-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false");
        git.command().addAll(List.of(arguments));
        git.environment().put("GIT_INDEX_FILE", index.toString());
        return workspace.run(git.directory(directory.toFile()), failure);
    }
}
