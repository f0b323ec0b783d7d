package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.inspect.SnapshotView;
import quiver.internal.inspect.Printer;
import quiver.internal.state.SaveContents;
import quiver.internal.state.StoredState;
import quiver.state.SaveException;

/** How {@code save show} and {@code save diff} read their files. */
final class SaveOptions {
    @Option(names = "--world", paramLabel = "NAME", description = "Only this world of a file that has several.")
    @Nullable
    String world;

    @Option(names = "--entity", paramLabel = "ID", description = "Only this entity. Repeat it for more.")
    List<Integer> entities = new ArrayList<>();

    @Option(
            names = "--width",
            paramLabel = "N",
            description = "Cut each value after this many characters (default: ${DEFAULT-VALUE}).")
    int width = SnapshotView.DEFAULT_WIDTH;

    /** The parts of a file that the options ask for. The names of the worlds are as stored, so escape them to print. */
    record Contents(@Nullable SnapshotView header, Map<String, SnapshotView> worlds, List<String> allNames) {}

    /** Checks all that it returns, so that a damaged file is refused before anything is printed. */
    Contents read(Path file) throws IOException {
        OptionRanges.checkAtLeast("--width", width, 1);
        entities.forEach(entity -> OptionRanges.checkAtLeast("--entity", entity, 0));
        try {
            SaveContents contents = SaveContents.read(file);
            Map<String, SnapshotView> worlds = new LinkedHashMap<>();
            contents.names().stream()
                    .filter(name -> world == null || world.equals(name))
                    .forEach(name -> worlds.put(name, viewOf(contents.snapshot(name))));
            StoredState header = world == null && entities.isEmpty() ? contents.storedHeader() : null;
            return new Contents(header == null ? null : viewOf(header), worlds, contents.names());
        } catch (SaveException e) {
            throw new SaveException(Printer.escape(String.valueOf(e.getMessage())));
        }
    }

    /** Refuses a {@code --world} that none of the files has. */
    void checkWorldIsIn(Contents... files) {
        List<String> names = Stream.of(files)
                .flatMap(file -> file.allNames.stream())
                .distinct()
                .toList();
        if (world != null && !names.contains(world)) {
            throw new IllegalArgumentException(
                    Printer.escape("There is no world named " + world + ", only " + names + "."));
        }
    }

    boolean includes(int entity) {
        return entities.isEmpty() || entities.contains(entity);
    }

    private SnapshotView viewOf(StoredState snapshot) {
        return SnapshotView.of(snapshot).withWidth(width);
    }
}
