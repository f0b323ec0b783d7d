package quiver.internal.state;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.state.SaveException;
import quiver.state.SaveFile;
import quiver.state.Snapshot;

/** The sections of a {@link SaveFile}: its header, and its snapshots by name. */
public final class SaveContents {
    private final Section header;
    private final Section worlds;
    private final String source;

    /** Holds the header, so that it is stored as any field is. */
    private static final class Holder {
        @Nullable
        Object header;
    }

    public SaveContents() {
        this(new Section(), new Section(), "the save");
    }

    private SaveContents(Section header, Section worlds, String source) {
        this.header = header;
        this.worlds = worlds;
        this.source = source;
    }

    public static SaveContents read(Path file) throws IOException {
        List<Section> blocks = FileFrame.read(file, 2, true);
        return new SaveContents(blocks.get(0), blocks.get(1), file.toString());
    }

    public static <H> H readHeader(Path file, Class<H> type, Rules rules) throws IOException {
        return new SaveContents(FileFrame.read(file, 1, false).get(0), new Section(), file.toString())
                .header(type, rules);
    }

    public SaveContents withHeader(Object header, Rules rules) {
        Holder holder = new Holder();
        holder.header = header;
        StoredState stored = StoredState.of(
                catalogFor(header.getClass(), rules),
                out -> out.putFields(Fields.SECTION, Fields.of(Holder.class), List.of(holder)));
        return new SaveContents(stored.root, worlds, source);
    }

    public SaveContents with(Map<String, Snapshot> snapshots) {
        Section more = new Section();
        more.values.putAll(worlds.values);
        snapshots.forEach((name, snapshot) -> more.values.put(name, ((StoredState) snapshot).root));
        return new SaveContents(header, more, source);
    }

    public <H> H header(Class<H> type, Rules rules) {
        if (header.values.isEmpty()) {
            throw new SaveException("Cannot load " + source + ": it has no header.");
        }
        Holder holder = new Holder();
        new StoredState(header, source)
                .prepare(
                        catalogFor(type, rules),
                        in -> in.getFields(Fields.SECTION, Holder.class, 1).fill(0, holder));
        if (!type.isInstance(holder.header)) {
            throw new SaveException("Cannot load " + source + ": its header is not a " + type.getName() + ".");
        }
        return type.cast(holder.header);
    }

    /** The header as it is stored, or null if there is none. */
    public @Nullable StoredState storedHeader() {
        return header.values.isEmpty() ? null : new StoredState(header, source);
    }

    public List<String> names() {
        return List.copyOf(worlds.values.keySet());
    }

    public StoredState snapshot(String name) {
        if (worlds.values.get(name) instanceof Section root) {
            return new StoredState(root, name.equals(SaveFile.WORLD) ? source : name + " in " + source);
        }
        throw new SaveException(
                "Cannot load " + source + ": it has no world named " + name + ", only " + names() + ".");
    }

    public void write(Path file) throws IOException {
        FileFrame.write(file, header, worlds);
    }

    private static Catalog catalogFor(Class<?> header, Rules rules) {
        Catalog catalog = new Catalog(Links.NONE, rules).register(header);
        catalog.addGameClass(header);
        return catalog;
    }
}
