package quiver.state;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A snapshot that has been checked against a world, and the changes that would load it. A game with several levels
 * prepares them all before it applies any, so that a bad file changes none.
 */
public final class Restoration {
    final Catalog catalog;
    final HeapReader heap;
    private final String source;
    private final List<Runnable> changes = new ArrayList<>();
    private final Set<String> dropped = new LinkedHashSet<>();
    private final Consumer<Runnable> frame;
    private boolean applied;

    Restoration(Section root, String source, Catalog catalog, Consumer<StateReader> reader, Consumer<Runnable> frame) {
        this.frame = frame;
        this.source = source;
        this.catalog = catalog;
        StateReader in = new StateReader(root, "", this);
        heap = new HeapReader(in.section(Snapshot.OBJECTS), catalog);
        reader.accept(in.section(Snapshot.STATE));
    }

    /** What the snapshot holds and the game no longer has: components, fields, columns, services and action types. */
    public List<String> dropped() {
        return List.copyOf(dropped);
    }

    /** Loads the snapshot, once, and returns what was {@linkplain #dropped dropped}. */
    public List<String> apply() {
        if (applied) {
            throw new IllegalStateException("This restoration has been applied. Prepare another.");
        }
        frame.accept(() -> {
            applied = true;
            heap.beginForReal();
            changes.forEach(Runnable::run);
            changes.clear();
        });
        return dropped();
    }

    void add(Runnable change) {
        changes.add(change);
    }

    void drop(String what) {
        dropped.add(what);
    }

    SaveException error(String problem) {
        return new SaveException("Cannot load " + source + ": " + problem);
    }
}
