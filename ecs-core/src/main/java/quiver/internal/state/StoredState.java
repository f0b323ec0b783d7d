package quiver.internal.state;

import java.util.function.Consumer;
import quiver.state.SaveException;
import quiver.state.Snapshot;
import quiver.state.StateHasher;

/** The one implementation of {@link Snapshot}. */
public final class StoredState implements Snapshot {
    static final String STATE = "state";
    static final String OBJECTS = "objects";
    static final String GAME_VERSION = "gameVersion";

    private static final String SOURCE = "the snapshot";

    public final Section root;
    public final String source;

    StoredState(Section root, String source) {
        this.root = root;
        this.source = source;
    }

    /** A snapshot of whatever is written. Objects that would not load as they are make a {@link SaveException}. */
    public static StoredState of(Catalog catalog, Consumer<SnapshotWriter> writer) {
        HeapWriter heap = new HeapWriter(catalog, false);
        SnapshotWriter out = write(catalog, heap, writer);
        if (heap.mayFailToLoad()) {
            // A constructor may count objects or load a texture, so none runs unless the objects are refused without.
            try {
                tryLoading(out.section, catalog, heap, HeapReader.Pass.TRIAL);
            } catch (SaveException withoutConstructors) {
                tryLoading(out.section, catalog, heap, HeapReader.Pass.TRIAL_WITH_CONSTRUCTORS);
            }
        }
        return new StoredState(out.section, SOURCE);
    }

    /** A snapshot to read and not to load. It has what a hash covers, and names the objects that cannot be stored. */
    public static StoredState toInspect(Catalog catalog, Consumer<SnapshotWriter> writer) {
        return new StoredState(write(catalog, new HeapWriter(catalog, true), writer).section, SOURCE);
    }

    private static SnapshotWriter write(Catalog catalog, HeapWriter heap, Consumer<SnapshotWriter> writer) {
        SnapshotWriter out = new SnapshotWriter(catalog, heap, 0);
        writer.accept(out.section(STATE));
        heap.save(out.section(OBJECTS));
        return out.put(GAME_VERSION, catalog.rules.version());
    }

    private static void tryLoading(Section root, Catalog catalog, HeapWriter heap, HeapReader.Pass pass) {
        PreparedLoad unused = new PreparedLoad(
                root, SOURCE, catalog, pass, in -> heap.tryLoading(in.restoration().heap), changes -> {});
    }

    /** A hash of whatever is written. Unlike a snapshot, it takes objects of classes that are not registered. */
    public static long hash(Catalog catalog, Consumer<SnapshotWriter> writer) {
        GraphHasher objects = new GraphHasher(catalog);
        SnapshotWriter out = new SnapshotWriter(catalog, objects, 0);
        writer.accept(out);
        StateHasher hasher = new StateHasher();
        out.section.hash(hasher);
        objects.finish(hasher);
        return hasher.hash();
    }

    /** Has the reader check this snapshot, and returns the changes that it asked for. It may be called again. */
    public PreparedLoad prepare(Catalog catalog, Consumer<SnapshotReader> reader) {
        return prepare(catalog, reader, changes -> {
            changes.run(Runnable::run);
            if (changes.needRepeating()) {
                changes.repeat(Runnable::run);
            }
        });
    }

    /** The frame runs the changes, and may do more before and after. */
    public PreparedLoad prepare(
            Catalog catalog, Consumer<SnapshotReader> reader, Consumer<PreparedLoad.Changes> frame) {
        return new PreparedLoad(root, source, catalog, HeapReader.Pass.CHECK, reader, frame);
    }
}
