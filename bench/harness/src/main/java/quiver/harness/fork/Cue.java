package quiver.harness.fork;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * The gate's word to a fork to take one turn.
 *
 * @param nanos how long to run; a turn has at least one operation
 * @param measured whether JMH should call it measurement or warm-up. A fork cannot go back to warm-up
 * @param setsUp whether it begins an iteration, and so runs that level's setup
 * @param tearsDown whether it ends one
 * @param last whether it ends the trial
 */
public record Cue(long nanos, boolean measured, boolean setsUp, boolean tearsDown, boolean last) {
    static Cue readFrom(DataInputStream in) throws IOException {
        return new Cue(in.readLong(), in.readBoolean(), in.readBoolean(), in.readBoolean(), in.readBoolean());
    }

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeLong(nanos);
        out.writeBoolean(measured);
        out.writeBoolean(setsUp);
        out.writeBoolean(tearsDown);
        out.writeBoolean(last);
        out.flush();
    }
}
