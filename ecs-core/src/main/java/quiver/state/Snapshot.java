package quiver.state;

import java.util.function.Consumer;

/**
 * The state of a world at one moment. It is immutable and shares nothing with the world, so it can be written on
 * another thread, kept as a quick save, and restored any number of times. It takes about as much memory as its file.
 */
public final class Snapshot {
    static final String STATE = "state";
    static final String OBJECTS = "objects";

    final Section root;
    private final String source;

    Snapshot(Section root, String source) {
        this.root = root;
        this.source = source;
    }

    /** A snapshot of whatever is written. A world makes its own. */
    public static Snapshot of(Catalog catalog, Consumer<StateWriter> writer) {
        HeapWriter heap = new HeapWriter(catalog);
        StateWriter out = new StateWriter(catalog, heap, 0);
        writer.accept(out.section(STATE));
        heap.save(out.section(OBJECTS));
        return new Snapshot(out.section, "the snapshot");
    }

    /** A hash of whatever is written. Unlike a snapshot, it takes objects of classes that are not registered. */
    public static long hash(Catalog catalog, Consumer<StateWriter> writer) {
        StateWriter out = new StateWriter(catalog, new ValueHasher(catalog), 0);
        writer.accept(out);
        StateHasher hasher = new StateHasher();
        out.section.hash(hasher);
        return hasher.hash();
    }

    /** A hash of one part that is in no world. */
    public static long hash(Stateful part) {
        return hash(new Catalog(Links.NONE), part::save);
    }

    /** Has the reader check this snapshot, and returns the changes that it asked for. */
    public Restoration prepare(Catalog catalog, Consumer<StateReader> reader) {
        return prepare(catalog, reader, Runnable::run);
    }

    /** The frame is given all the changes as one, and may do more before and after running them. */
    public Restoration prepare(Catalog catalog, Consumer<StateReader> reader, Consumer<Runnable> frame) {
        return new Restoration(root, source, catalog, reader, frame);
    }
}
