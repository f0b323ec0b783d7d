package quiver.state;

import java.util.function.Consumer;

/**
 * The state of a world at one moment. It is immutable and shares nothing with the world, so it can be written on
 * another thread, kept as a quick save, and restored any number of times. It takes about as much memory as its file.
 */
public final class Snapshot {
    static final String STATE = "state";
    static final String OBJECTS = "objects";
    static final String GAME_VERSION = "gameVersion";

    private static final String SOURCE = "the snapshot";

    final Section root;
    private final String source;

    Snapshot(Section root, String source) {
        this.root = root;
        this.source = source;
    }

    /** A snapshot of whatever is written. Objects that would not load as they are make a {@link SaveException}. */
    public static Snapshot of(Catalog catalog, Consumer<StateWriter> writer) {
        HeapWriter heap = new HeapWriter(catalog);
        StateWriter out = new StateWriter(catalog, heap, 0);
        writer.accept(out.section(STATE));
        heap.save(out.section(OBJECTS));
        out.put(GAME_VERSION, catalog.rules.version());
        if (heap.mayFailToLoad()) {
            // A constructor may count objects or load a texture, so none runs unless the objects are refused without.
            try {
                tryLoading(out.section, catalog, heap, HeapReader.Pass.TRIAL);
            } catch (SaveException withoutConstructors) {
                tryLoading(out.section, catalog, heap, HeapReader.Pass.TRIAL_WITH_CONSTRUCTORS);
            }
        }
        return new Snapshot(out.section, SOURCE);
    }

    private static void tryLoading(Section root, Catalog catalog, HeapWriter heap, HeapReader.Pass pass) {
        Restoration unused = new Restoration(
                root, SOURCE, catalog, pass, in -> heap.tryLoading(in.restoration().heap), changes -> {});
    }

    /** A hash of whatever is written. Unlike a snapshot, it takes objects of classes that are not registered. */
    public static long hash(Catalog catalog, Consumer<StateWriter> writer) {
        GraphHasher objects = new GraphHasher(catalog);
        StateWriter out = new StateWriter(catalog, objects, 0);
        writer.accept(out);
        StateHasher hasher = new StateHasher();
        out.section.hash(hasher);
        objects.finish(hasher);
        return hasher.hash();
    }

    /** A hash of one part that is in no world. */
    public static long hash(Stateful part) {
        return hash(new Catalog(Links.NONE, new SaveRules()), part::save);
    }

    /** Has the reader check this snapshot, and returns the changes that it asked for. It may be called again. */
    public Restoration prepare(Catalog catalog, Consumer<StateReader> reader) {
        return prepare(catalog, reader, changes -> {
            changes.run(Runnable::run);
            if (changes.needRepeating()) {
                changes.repeat(Runnable::run);
            }
        });
    }

    /** The frame runs the changes, and may do more before and after. */
    public Restoration prepare(Catalog catalog, Consumer<StateReader> reader, Consumer<Restoration.Changes> frame) {
        return new Restoration(root, source, catalog, HeapReader.Pass.CHECK, reader, frame);
    }
}
