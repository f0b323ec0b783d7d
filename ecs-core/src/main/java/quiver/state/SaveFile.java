package quiver.state;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import quiver.internal.state.Rules;
import quiver.internal.state.SaveContents;

/**
 * The contents of a save file: a header of the game's own, and the snapshots of any number of worlds by name. A game
 * of several levels gets one from {@code Levels.snapshot()}.
 *
 * <pre>{@code
 * new SaveFile().withHeader(options).with(SaveFile.WORLD, world.snapshot()).write(path);
 *
 * SaveFile file = SaveFile.read(path);
 * QuiverWorld loaded = build(file.header(Options.class));
 * loaded.restore(file.snapshot(SaveFile.WORLD));
 * }</pre>
 *
 * <p>It is immutable, so any thread may write it. Reading and writing take time and memory in proportion to the file.
 */
public final class SaveFile {
    /** The name of the snapshot in a file that a world saves or loads by itself. */
    public static final String WORLD = "world";

    private final SaveContents contents;

    /** One with no header and no snapshot. */
    public SaveFile() {
        this(new SaveContents());
    }

    private SaveFile(SaveContents contents) {
        this.contents = contents;
    }

    /** Reads a whole file. One that is not a save, or is damaged, cut short or too new, is a {@link SaveException}. */
    public static SaveFile read(Path file) throws IOException {
        return new SaveFile(SaveContents.read(file));
    }

    /** Reads only the header, as a list of saves would, however large the file is. */
    public static <H> H readHeader(Path file, Class<H> type) throws IOException {
        return readHeader(file, type, SaveRules.none());
    }

    public static <H> H readHeader(Path file, Class<H> type, SaveRules rules) throws IOException {
        return SaveContents.readHeader(file, type, (Rules) rules);
    }

    /** A copy with this header, such as a record of what the game needs to know before it builds its worlds. */
    public SaveFile withHeader(Object header) {
        return withHeader(header, SaveRules.none());
    }

    /** For a header that holds a taught type, or that migrations change. Read it with the same rules. */
    public SaveFile withHeader(Object header, SaveRules rules) {
        return new SaveFile(contents.withHeader(header, (Rules) rules));
    }

    /** A copy with this snapshot, in place of any other of its name. */
    public SaveFile with(String name, Snapshot snapshot) {
        return with(Map.of(name, snapshot));
    }

    /** The same for many snapshots, in the map's order. */
    public SaveFile with(Map<String, Snapshot> snapshots) {
        return new SaveFile(contents.with(snapshots));
    }

    /**
     * The header, built anew. Fields that its class has gained since have their initial values, and one that it has
     * lost is refused.
     */
    public <H> H header(Class<H> type) {
        return header(type, SaveRules.none());
    }

    public <H> H header(Class<H> type, SaveRules rules) {
        return contents.header(type, (Rules) rules);
    }

    /** The names of the snapshots, in the order they were added. */
    public List<String> names() {
        return contents.names();
    }

    public Snapshot snapshot(String name) {
        return contents.snapshot(name);
    }

    /**
     * Writes the file beside its place, has the disk take it, and then renames it. If the process is killed or the disk
     * is full, an earlier file of that name stays whole.
     *
     * <p>The next save removes an abandoned draft. If the rename is refused, as it is on Windows while a scanner holds
     * the file, it is retried for a second. After that the error names the draft, which holds the new save.
     */
    public void write(Path file) throws IOException {
        contents.write(file);
    }
}
