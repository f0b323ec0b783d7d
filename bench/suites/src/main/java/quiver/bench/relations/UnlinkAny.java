package quiver.bench.relations;

import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/** As {@link Unlink}, but the item is any of its holder's contents, and not the oldest. */
public class UnlinkAny extends Unlink {
    @Setup(Level.Invocation)
    public void chooseItems() {
        inventories.shuffleNextUnlinks();
    }
}
