package quiver.harness.gate;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/**
 * Owns a private temporary folder and every process that the gate starts. Closing it, or the end of the JVM, kills
 * those processes with their descendants and deletes the folder. Safe to close from another thread.
 */
public final class Workspace implements AutoCloseable {
    private static final int EXIT_WAIT_SECONDS = 2;

    private final Path root;
    private final Set<Process> processes = new HashSet<>();
    private final Thread shutdownHook = new Thread(this::cleanUp);
    private final Path forkClasses;
    private int folders;
    private boolean closed;

    public Workspace() throws IOException {
        root = Files.createTempDirectory("gate").toAbsolutePath();
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        forkClasses = ForkClasses.copyTo(root.resolve("classes"));
    }

    /** The class path entry that puts the harness's part into a fork. */
    Path forkClasses() {
        return forkClasses;
    }

    /** A new empty folder, which goes with the workspace. */
    public synchronized Path newFolder() throws IOException {
        checkOpen();
        return Files.createDirectory(root.resolve(Integer.toString(folders++)));
    }

    synchronized Process start(ProcessBuilder command, Path log) throws IOException {
        checkOpen();
        Process process =
                command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        processes.add(process);
        return process;
    }

    /**
     * Runs a command to its end, and gives the end of what it printed.
     *
     * @param failure how the message begins if the command fails
     */
    public String run(ProcessBuilder command, String failure) throws IOException {
        return Logs.tail(runLogged(command, failure));
    }

    /** The same, but gives the file with all that it printed. */
    public Path runLogged(ProcessBuilder command, String failure) throws IOException {
        Path log = newFolder().resolve("log");
        Process process = start(command, log);
        process.getOutputStream().close();
        int status = await(process);
        if (status != 0) {
            String output = Logs.tail(log);
            throw new IOException(failure + (output.isEmpty() ? "." : ":\n" + output));
        }
        return log;
    }

    /** Waits for a process, and gives its exit status. */
    int await(Process process) throws IOException {
        try {
            int status = process.waitFor();
            checkOpen();
            return status;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted.");
        } finally {
            kill(process);
        }
    }

    synchronized void kill(Process process) {
        if (processes.remove(process) && process.isAlive()) {
            // The parent dies first, so that it cannot answer a child's death by starting another.
            List<ProcessHandle> tree = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList();
            tree.forEach(ProcessHandle::destroyForcibly);
            CompletableFuture.allOf(tree.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                    .completeOnTimeout(null, EXIT_WAIT_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
    }

    /** A process that died because the gate is being stopped must not be taken for a crash. */
    synchronized void checkOpen() throws InterruptedIOException {
        if (closed || Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("Interrupted.");
        }
    }

    /** Deletes a folder that has served, so that a long suite does not fill the disk. */
    synchronized void delete(Path folder) {
        try {
            if (Files.exists(folder)) {
                PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
        } catch (IOException e) {
            System.getLogger(Workspace.class.getName())
                    .log(System.Logger.Level.WARNING, "Cannot delete " + folder + ": " + e);
        }
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook has nothing left to do.
        }
    }

    private synchronized void cleanUp() {
        closed = true;
        List.copyOf(processes).forEach(this::kill);
        delete(root);
    }
}
