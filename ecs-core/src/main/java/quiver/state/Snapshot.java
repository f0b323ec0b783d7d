package quiver.state;

import quiver.internal.state.Catalog;
import quiver.internal.state.Links;
import quiver.internal.state.StoredState;

/**
 * The state of a world at one moment. It is immutable and shares nothing with the world, so it can be written on
 * another thread, kept as a quick save, and restored any number of times. It takes about as much memory as its file.
 */
public interface Snapshot {
    /** A hash of one part that is in no world. */
    static long hash(Stateful part) {
        return StoredState.hash(new Catalog(Links.NONE, SaveRules.none()), part::save);
    }
}
