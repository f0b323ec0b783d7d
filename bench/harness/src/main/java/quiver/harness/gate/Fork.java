package quiver.harness.gate;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import quiver.harness.fork.Cue;
import quiver.harness.fork.Job;
import quiver.harness.fork.Reply;
import quiver.harness.text.Text;

/** One running fork, seen from the gate. Every wait is bounded, and closing it leaves nothing behind. */
final class Fork implements Rounds.Player, AutoCloseable {
    /** A short timeout is meant for the benchmark, and not for JVMs that start or stop on a busy machine. */
    private static final Duration LEAST_JVM_WAIT = Duration.ofMinutes(1);

    private final Host host;
    private final Job job;
    private final Duration timeout;
    private final Errand errand;
    private @Nullable SocketChannel socket;
    private boolean exited;
    private volatile boolean hung;

    private interface Wait<T> {
        T run() throws IOException;
    }

    Fork(Host host, Job job, Duration timeout, Workspace workspace) throws IOException {
        this.host = host;
        this.job = job;
        this.timeout = timeout;
        errand = new Errand(host, job, workspace);
    }

    /** Waits until the JVM has started, and stands before its first turn. */
    void awaitReady() throws IOException, ForkException {
        socket = within(jvmWait(), errand::accept);
    }

    @Override
    public Reply take(Cue cue) throws IOException, ForkException {
        Reply reply = within(timeout.plusNanos(cue.nanos()), () -> Reply.readFrom(send(cue)));
        double nanos = reply.turn().nanosPerOperation();
        // The one operation of a turn that only tears down may be too brief for the clock.
        boolean counts = cue.setsUp() || !cue.tearsDown();
        if (counts && !(nanos > 0 && Double.isFinite(nanos))) {
            throw failure(Failure.Kind.CRASHED, "measured " + nanos + " ns per operation");
        }
        return reply;
    }

    /** Lets the fork end after its last turn. */
    void release() throws IOException, ForkException {
        within(timeout, () -> send(new Cue(0, true, false, false, true)));
    }

    void awaitExit() throws IOException, ForkException {
        within(jvmWait(), errand::accept);
        exited = true;
    }

    Path recording() {
        return errand.mailbox().recording();
    }

    /** A fork that has not exited takes its host with it. */
    @Override
    public void close() {
        if (!exited) {
            host.close();
        }
        errand.close();
    }

    /** Gives the stream of the reply. A fork writes nothing unasked, so a buffer holds no more than that reply. */
    private DataInputStream send(Cue cue) throws IOException {
        SocketChannel connected = Objects.requireNonNull(socket);
        cue.writeTo(new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(connected))));
        return new DataInputStream(new BufferedInputStream(Channels.newInputStream(connected)));
    }

    /** When time runs out the processes are killed, which ends whatever is waiting on them. */
    private <T> T within(Duration limit, Wait<T> wait) throws IOException, ForkException {
        CompletableFuture<Boolean> inTime = new CompletableFuture<>();
        var unused = inTime.completeOnTimeout(false, limit.toNanos(), TimeUnit.NANOSECONDS)
                .thenAccept(answered -> {
                    if (!answered) {
                        hung = true;
                        // Killing waits on the same timer thread that runs this.
                        new Thread(host::close).start();
                    }
                });
        try {
            return wait.run();
        } catch (IOException lost) {
            host.awaitDeath();
            throw hung
                    ? failure(Failure.Kind.HUNG, "gave no answer in " + Text.duration((double) limit.toNanos()))
                    : failure(Failure.Kind.CRASHED, "failed: " + errand.cause());
        } finally {
            inTime.complete(true);
        }
    }

    private ForkException failure(Failure.Kind kind, String what) throws IOException {
        return new ForkException(
                new Failure(
                        job.id(),
                        kind,
                        "The " + host.side().role() + " " + what,
                        Logs.tail(errand.mailbox().log())),
                host.side(),
                socket != null);
    }

    private Duration jvmWait() {
        return Collections.max(List.of(timeout, LEAST_JVM_WAIT));
    }
}
