package quiver.harness.gate;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import quiver.harness.fork.Job;
import quiver.harness.fork.Mailbox;
import quiver.harness.fork.Turn;
import quiver.harness.text.Text;

/** One running fork, seen from the gate. Every wait is bounded, and closing it leaves nothing behind. */
final class Fork implements AutoCloseable {
    /** A short timeout is meant for the benchmark, and not for JVMs that start or stop on a busy machine. */
    private static final Duration LEAST_JVM_WAIT = Duration.ofMinutes(1);

    private final Side side;
    private final Job job;
    private final Duration timeout;
    private final Workspace workspace;
    private final Mailbox mailbox;
    private final ServerSocketChannel server;
    private final Process launcher;
    private volatile @Nullable SocketChannel socket;
    private volatile boolean hung;

    private interface Wait<T> {
        T run() throws IOException;
    }

    Fork(Side side, Job job, Duration timeout, Workspace workspace) throws IOException {
        this.side = side;
        this.job = job;
        this.timeout = timeout;
        this.workspace = workspace;
        mailbox = new Mailbox(workspace.newFolder());
        server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            server.bind(UnixDomainSocketAddress.of(mailbox.socket()));
            launcher = side.launch(job, mailbox, workspace);
        } catch (IOException e) {
            server.close();
            throw new IOException("Cannot start a fork in " + mailbox.folder() + ": " + e.getMessage(), e);
        }
        var unused = launcher.onExit().thenRun(this::disconnect);
    }

    /** Waits until the JVM has started, and stands before its first turn. */
    void awaitReady() throws IOException, ForkException {
        socket = within(jvmWait(), server::accept);
    }

    Turn takeTurn() throws IOException, ForkException {
        Turn turn = within(timeout, () -> Turn.readFrom(new DataInputStream(Channels.newInputStream(go()))));
        if (!(turn.nanosPerOperation() > 0 && Double.isFinite(turn.nanosPerOperation()))) {
            throw failure(Failure.Kind.CRASHED, "measured " + turn.nanosPerOperation() + " ns per operation");
        }
        return turn;
    }

    /** Lets the fork end after its last turn. */
    void release() throws IOException, ForkException {
        within(timeout, this::go);
    }

    void awaitExit() throws IOException, ForkException {
        if (within(jvmWait(), () -> workspace.await(launcher)) != 0) {
            throw diagnose(jvmWait());
        }
    }

    Path recording() {
        return mailbox.recording();
    }

    @Override
    public void close() {
        workspace.kill(launcher);
        disconnect();
        workspace.delete(mailbox.folder());
    }

    private SocketChannel go() throws IOException {
        SocketChannel connected = Objects.requireNonNull(socket);
        connected.write(ByteBuffer.allocate(1));
        return connected;
    }

    /** When time runs out the processes are killed, which ends whatever is waiting on them. */
    private <T> T within(Duration limit, Wait<T> wait) throws IOException, ForkException {
        CompletableFuture<Boolean> inTime = new CompletableFuture<>();
        var unused = inTime.completeOnTimeout(false, limit.toNanos(), TimeUnit.NANOSECONDS)
                .thenAcceptAsync(answered -> {
                    if (!answered) {
                        hung = true;
                        workspace.kill(launcher);
                    }
                });
        try {
            return wait.run();
        } catch (IOException lost) {
            // The launcher outlives its fork, and writes down the cause as it ends.
            workspace.await(launcher);
            throw diagnose(limit);
        } finally {
            inTime.complete(true);
        }
    }

    private ForkException diagnose(Duration limit) throws IOException {
        if (hung) {
            return failure(Failure.Kind.HUNG, "gave no answer in " + Text.duration((double) limit.toNanos()));
        }
        String cause = Logs.tail(mailbox.cause()).lines().findFirst().orElse("its JVM ended early");
        return failure(Failure.Kind.CRASHED, "failed: " + cause);
    }

    private ForkException failure(Failure.Kind kind, String what) throws IOException {
        return new ForkException(
                new Failure(job.id(), kind, "The " + side.role() + " " + what, Logs.tail(mailbox.log())));
    }

    private Duration jvmWait() {
        return Collections.max(List.of(timeout, LEAST_JVM_WAIT));
    }

    private void disconnect() {
        IOUtils.closeQuietly(server, socket);
    }
}
