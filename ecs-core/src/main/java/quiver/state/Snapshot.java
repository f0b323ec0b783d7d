package quiver.state;

import quiver.internal.state.Catalog;
import quiver.internal.state.Links;
import quiver.internal.state.StoredState;

/**
 * The state of a world at one moment. It is immutable and shares nothing with the world, so it can be written on
 * another thread, kept as a quick save, and restored any number of times. It takes about as much memory as its file.
 *
 * <p>It holds the entities and the order of their ids, components, tables, flags, the clock, random streams, which
 * logic systems are off, and each service or system with state. Of Artemis' own state, it holds the timers of interval
 * and delayed systems, and the tag, group, player, team and UUID managers. Changes made since the last frame stay
 * pending, and a loaded world takes them in on its next frame.
 *
 * <p>A service with state belongs to one world. While two own it, each refuses to be saved, loaded or reset. Give it to
 * the second with {@code WorldBuilder.borrow}, or have {@code Levels} share it.
 */
public interface Snapshot {
    /** A hash of one part that is in no world. */
    static long hash(Stateful part) {
        return StoredState.hash(new Catalog(Links.NONE, SaveRules.none()), part::save);
    }
}
