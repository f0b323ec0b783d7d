package quiver.harness.fork;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.Result;
import quiver.harness.jmh.Mode;

/**
 * A JMH profiler that holds each iteration back until the gate says go. It runs between iterations only.
 *
 * <pre>
 * fork:  connect        turn        turn  ...  turn       exit
 * gate:           go          go                     go
 * </pre>
 *
 * The fork waits straight after each report, so that JMH's bookkeeping and exit stay out of the other fork's turn.
 */
public final class TurnTaker implements InternalProfiler {
    private record Link(DataInputStream in, DataOutputStream out) {}

    private final Mailbox mailbox;
    private final AllocatedBytes allocated = new AllocatedBytes();
    private @Nullable Link link;
    private final String member = System.getProperty(GroupMember.PROPERTY, "");
    private long bytesBefore;
    private long began;

    public TurnTaker(String folder) {
        mailbox = new Mailbox(Path.of(folder));
    }

    @Override
    public String getDescription() {
        return "Takes turns with another fork";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        // The host makes an instance too, so connecting waits until there is an iteration.
        if (link == null) {
            try {
                SocketChannel socket = SocketChannel.open(UnixDomainSocketAddress.of(mailbox.socket()));
                link = new Link(
                        new DataInputStream(Channels.newInputStream(socket)),
                        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(socket))));
                link.in.readByte();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        bytesBefore = allocated.byOtherThreads();
        began = System.nanoTime();
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        long elapsed = System.nanoTime() - began;
        long bytes = Math.max(0, allocated.byOtherThreads() - bytesBefore);
        // With no result the benchmark threw, and failing here would hide what.
        if (link == null || result.getRawPrimaryResults().isEmpty()) {
            return List.of();
        }
        Result<?> score = member.isEmpty()
                ? result.getPrimaryResult()
                : result.getSecondaryResults().get(member);
        if (score == null) {
            return List.of();
        }
        Mode mode = Mode.of(benchmark.getMode().shortLabel());
        double nanos = mode.nanosPerOperation(score.getScore(), score.getScoreUnit());
        IterationResultMetaData counts = result.getMetadata();
        // JMH counts a group's operations together, so a member's own follow from its pace.
        long timed = member.isEmpty() || mode == Mode.SINGLE_SHOT ? counts.getMeasuredOps() : (long) (elapsed / nanos);
        try {
            new Turn(nanos, Math.max(1, timed), bytes, Math.max(1, counts.getAllOps())).writeTo(link.out);
            link.in.readByte();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of();
    }
}
