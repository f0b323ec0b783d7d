package quiver.bench.relations;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/** A loose item goes into a random holder. */
public class Link extends ChangeWork {
    @Override
    long batch() {
        inventories.linkBatch();
        return 0;
    }

    @TearDown(Level.Invocation)
    public void restoreCount() {
        inventories.unlinkBatch();
    }
}
