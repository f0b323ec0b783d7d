package quiver.harness.fork;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * A fork's answer to a {@link Cue}.
 *
 * @param nanos how long the turn lasted, without trial and iteration fixtures
 * @param compilerMillis the time of the JIT's compilations that ended since the last reply
 * @param samples in sample mode, how many operations took each number of nanoseconds
 */
public record Reply(Turn turn, long nanos, long compilerMillis, Map<Double, Long> samples) {
    public static Reply readFrom(DataInputStream in) throws IOException {
        Turn turn = new Turn(in.readDouble(), in.readDouble(), in.readLong(), in.readDouble());
        Map<Double, Long> samples = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            samples.put(in.readDouble(), in.readLong());
        }
        return new Reply(turn, in.readLong(), in.readLong(), samples);
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeDouble(turn.nanosPerOperation());
        out.writeDouble(turn.timedOperations());
        out.writeLong(turn.bytes());
        out.writeDouble(turn.allOperations());
        out.writeInt(samples.size());
        for (Map.Entry<Double, Long> sample : samples.entrySet()) {
            out.writeDouble(sample.getKey());
            out.writeLong(sample.getValue());
        }
        out.writeLong(nanos);
        out.writeLong(compilerMillis);
        out.flush();
    }
}
