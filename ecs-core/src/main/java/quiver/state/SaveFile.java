package quiver.state;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a save file: a header of the game's own, and the snapshots of any number of worlds by name.
 *
 * <pre>{@code
 * new SaveFile().withHeader(options).with("town", town.snapshot()).with("cave", cave.snapshot()).write(path);
 *
 * SaveFile file = SaveFile.read(path);
 * QuiverWorld town = build(file.header(Options.class));
 * town.restore(file.snapshot("town"));
 * }</pre>
 *
 * <p>It is immutable, so any thread may write it. Reading and writing take time and memory in proportion to the file.
 */
public final class SaveFile {
    /** The name of the snapshot in a file that a world saves or loads by itself. */
    public static final String WORLD = "world";

    static final int MAX_BYTES = 1 << 30;

    private final Section header;
    private final Section worlds;
    private final String source;

    /** Holds the header, so that it is stored as any field is. */
    private static final class Holder {
        @Nullable
        Object header;
    }

    /** One with no header and no snapshot. */
    public SaveFile() {
        this(new Section(), new Section(), "the save");
    }

    private SaveFile(Section header, Section worlds, String source) {
        this.header = header;
        this.worlds = worlds;
        this.source = source;
    }

    /** Reads a whole file. One that is not a save, or is damaged, cut short or too new, is a {@link SaveException}. */
    public static SaveFile read(Path file) throws IOException {
        List<Section> blocks = FileFrame.read(file, 2, true);
        return new SaveFile(blocks.get(0), blocks.get(1), file.toString());
    }

    /** Reads only the header, as a list of saves would, however large the file is. */
    public static <H> H readHeader(Path file, Class<H> type) throws IOException {
        return readHeader(file, type, new SaveRules());
    }

    public static <H> H readHeader(Path file, Class<H> type, SaveRules rules) throws IOException {
        return new SaveFile(FileFrame.read(file, 1, false).get(0), new Section(), file.toString()).header(type, rules);
    }

    /** A copy with this header, such as a record of what the game needs to know before it builds its worlds. */
    public SaveFile withHeader(Object header) {
        return withHeader(header, new SaveRules());
    }

    /** For a header that holds a taught type, or that migrations change. Read it with the same rules. */
    public SaveFile withHeader(Object header, SaveRules rules) {
        Holder holder = new Holder();
        holder.header = header;
        Snapshot stored = Snapshot.of(
                catalogFor(header.getClass(), rules),
                out -> out.putFields(Fields.SECTION, Fields.of(Holder.class), List.of(holder)));
        return new SaveFile(stored.root, worlds, source);
    }

    /** A copy with this snapshot, in place of any other of its name. */
    public SaveFile with(String name, Snapshot snapshot) {
        Section more = new Section();
        more.values.putAll(worlds.values);
        more.values.put(name, snapshot.root);
        return new SaveFile(header, more, source);
    }

    /** The header, built anew. Fields that its class has gained since have their initial values, and one that it has lost is refused. */
    public <H> H header(Class<H> type) {
        return header(type, new SaveRules());
    }

    public <H> H header(Class<H> type, SaveRules rules) {
        if (header.values.isEmpty()) {
            throw new SaveException("Cannot load " + source + ": it has no header.");
        }
        Holder holder = new Holder();
        new Snapshot(header, source)
                .prepare(
                        catalogFor(type, rules),
                        in -> in.getFields(Fields.SECTION, Holder.class, 1).fill(0, holder));
        if (!type.isInstance(holder.header)) {
            throw new SaveException("Cannot load " + source + ": its header is not a " + type.getName() + ".");
        }
        return type.cast(holder.header);
    }

    /** The names of the snapshots, in the order they were added. */
    public List<String> names() {
        return List.copyOf(worlds.values.keySet());
    }

    public Snapshot snapshot(String name) {
        if (worlds.values.get(name) instanceof Section root) {
            return new Snapshot(root, name.equals(WORLD) ? source : name + " in " + source);
        }
        throw new SaveException(
                "Cannot load " + source + ": it has no world named " + name + ", only " + names() + ".");
    }

    /**
     * Writes the file beside its place, has the disk take it, and then renames it. If the process is killed or the disk
     * is full, an earlier file of that name stays whole.
     */
    public void write(Path file) throws IOException {
        AtomicFile.write(file, FileFrame.encode(header, worlds));
    }

    private static Catalog catalogFor(Class<?> header, SaveRules rules) {
        Catalog catalog = new Catalog(Links.NONE, rules).register(header);
        catalog.addGameClass(header);
        return catalog;
    }
}
