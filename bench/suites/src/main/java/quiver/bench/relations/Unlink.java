package quiver.bench.relations;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/** The oldest item of a holder leaves it, and the other contents keep their order. */
public class Unlink extends ChangeWork {
    @Override
    long batch() {
        inventories.unlinkBatch();
        return 0;
    }

    @TearDown(Level.Invocation)
    public void restoreCount() {
        inventories.linkBatch();
    }
}
