package quiver.harness.gate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs Git in a folder, without the locks that would disturb someone who is working there.
 *
 * @param index a file to use in place of the repository's own index, or null
 */
public record Git(Path folder, @Nullable Path index, Workspace workspace) {
    /** Gives the file with all that Git printed. If it fails, the message begins with the failure. */
    public Path run(String failure, String... arguments) throws IOException {
        ProcessBuilder git = new ProcessBuilder("git", "--no-optional-locks").directory(folder.toFile());
        if (index != null) {
            git.command().addAll(List.of("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"));
            git.environment().put("GIT_INDEX_FILE", index.toString());
        }
        git.command().addAll(List.of(arguments));
        return workspace.runLogged(git, failure);
    }
}
