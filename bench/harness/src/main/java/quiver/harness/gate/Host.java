package quiver.harness.gate;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import quiver.harness.fork.Mailbox;

/** The JVM that starts one side's forks. It serves many in turn, because starting it takes longer than starting them. */
final class Host implements AutoCloseable {
    /** Named, because loading it here would need JMH on the gate's own class path. */
    private static final String LAUNCHER = Mailbox.class.getPackageName() + ".Launcher";

    private final Side side;
    private final Workspace workspace;
    private final Mailbox home;
    private final Process process;

    /** The extra folders come before the jar on the class path. */
    Host(Side side, List<Path> extraClasses, Workspace workspace) throws IOException {
        this.side = side;
        this.workspace = workspace;
        home = new Mailbox(workspace.newFolder());
        StringJoiner classPath = new StringJoiner(File.pathSeparator);
        extraClasses.forEach(folder -> classPath.add(folder.toString()));
        classPath
                .add(workspace.forkClasses().toString())
                .add(side.jar().toAbsolutePath().toString());
        ProcessBuilder java = new ProcessBuilder(
                Objects.toString(side.jvm(), Side.java()),
                "-XX:TieredStopAtLevel=1",
                // Newer JDKs warn of JMH's use of Unsafe, which would be taken for the cause of a failure.
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Djmh.ignoreLock=true",
                "-Djava.io.tmpdir=" + home.folder(),
                "-cp",
                classPath.toString(),
                LAUNCHER,
                home.folder().toString());
        process = workspace.start(java, home.log());
    }

    Side side() {
        return side;
    }

    /** Hands over a request. If the host dies, before or after, the callback is the only sign of it. */
    void send(Mailbox mailbox, Runnable onDeath) {
        var unused = process.onExit().thenRun(onDeath);
        try {
            OutputStream requests = process.getOutputStream();
            requests.write((mailbox.folder().getFileName() + "\n").getBytes(StandardCharsets.UTF_8));
            requests.flush();
        } catch (IOException dead) {
            close();
        }
    }

    /** A host outlives a fork that fails, and writes down the cause as it ends. */
    void awaitDeath() throws IOException {
        workspace.await(process);
    }

    /** What the JVM itself printed, which is nothing unless it could not run. */
    String output() throws IOException {
        return Logs.tail(home.log());
    }

    /** Kills it, with any fork. Safe from another thread. */
    @Override
    public void close() {
        workspace.kill(process);
    }
}
