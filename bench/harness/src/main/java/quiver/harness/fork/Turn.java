package quiver.harness.fork;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * One JMH iteration of one fork.
 *
 * @param timedOperations the operations behind the time
 * @param allOperations those behind the bytes, which include the ones that JMH runs while threads start and stop
 */
public record Turn(double nanosPerOperation, long timedOperations, long bytes, long allOperations) {
    public static Turn readFrom(DataInputStream in) throws IOException {
        return new Turn(in.readDouble(), in.readLong(), in.readLong(), in.readLong());
    }

    void writeTo(DataOutputStream out) throws IOException {
        out.writeDouble(nanosPerOperation);
        out.writeLong(timedOperations);
        out.writeLong(bytes);
        out.writeLong(allOperations);
        out.flush();
    }
}
