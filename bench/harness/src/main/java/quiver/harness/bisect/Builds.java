package quiver.harness.bisect;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import quiver.harness.gate.Project;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;

/** Builds each commit at most once, and keeps it or its failure for as long as the workspace lasts. */
final class Builds {
    private final Project project;
    private final List<String> jvmArgs;
    private final Workspace workspace;
    private final Consumer<String> progress;
    private final Map<String, Path> jars = new HashMap<>();
    private final Map<String, String> failures = new HashMap<>();

    Builds(Project project, List<String> jvmArgs, Workspace workspace, Consumer<String> progress) {
        this.project = project;
        this.jvmArgs = jvmArgs;
        this.workspace = workspace;
        this.progress = progress;
    }

    Side side(String role, Commit commit) throws IOException {
        String id = commit.id();
        if (!jars.containsKey(id) && !failures.containsKey(id)) {
            progress.accept("Building " + commit.shortId() + " ...");
            try {
                jars.put(id, project.at(id, workspace).build("commit " + commit.shortId(), workspace));
            } catch (InterruptedIOException e) {
                throw e;
            } catch (IOException | IllegalArgumentException e) {
                failures.put(id, String.valueOf(e.getMessage()));
            }
        }
        Path jar = jars.get(id);
        if (jar == null) {
            throw new IOException(Objects.requireNonNull(failures.get(id)));
        }
        return new Side(role, jar, jvmArgs);
    }
}
