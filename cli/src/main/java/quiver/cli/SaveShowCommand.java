package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.command.Output;
import quiver.inspect.Detail;
import quiver.inspect.SnapshotView;
import quiver.internal.inspect.Printer;

@Command(
        name = "show",
        sortOptions = false,
        description = "Print a save, entity by entity. It needs none of the game's classes.")
@SuppressWarnings("NullAway.Init")
final class SaveShowCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The save.")
    Path file;

    @Mixin
    SaveOptions options;

    @Option(names = "--summary", description = "Only the header, and how many entities each world has.")
    boolean summary;

    @Mixin
    Output output;

    record Shown(List<Detail> header, List<World> worlds) {}

    /** Its entities are described as they are printed, so that a large save is never in memory as text. */
    record World(String name, int entities, List<Detail> fields, Iterable<Entity> details) {}

    record Entity(int entity, List<Detail> fields) {}

    @Override
    public Integer call() throws IOException {
        SaveOptions.Contents contents = options.read(file);
        options.checkWorldIsIn(contents);
        for (int entity : options.entities) {
            if (contents.worlds().values().stream()
                    .noneMatch(view -> IntStream.of(view.entities()).anyMatch(living -> living == entity))) {
                throw new IllegalArgumentException("Entity " + entity + " is not alive in " + file + ".");
            }
        }
        List<World> worlds = new ArrayList<>();
        contents.worlds().forEach((name, view) -> worlds.add(describe(name, view)));
        SnapshotView header = contents.header();
        Shown shown = new Shown(header == null ? List.of() : header.describeWorld(), worlds);
        output.print(shown, out -> print(shown, out));
        return 0;
    }

    private World describe(String name, SnapshotView view) {
        int[] living = view.entities();
        int[] chosen = summary
                ? new int[0]
                : IntStream.of(living).filter(options::includes).toArray();
        Iterable<Entity> entities = () -> IntStream.of(chosen)
                .mapToObj(entity -> new Entity(entity, view.describe(entity)))
                .iterator();
        List<Detail> fields = summary || !options.entities.isEmpty() ? List.of() : view.describeWorld();
        return new World(Printer.escape(name), living.length, fields, entities);
    }

    private static void print(Shown shown, PrintWriter out) {
        shown.header.forEach(out::println);
        for (World world : shown.worlds) {
            print(
                    "world " + world.name + ": " + world.entities + (world.entities == 1 ? " entity" : " entities"),
                    world.fields,
                    "",
                    out);
            world.details.forEach(entity -> print("entity " + entity.entity, entity.fields, "  ", out));
        }
    }

    /** In one write, since the output is flushed after each line otherwise. */
    private static void print(String heading, List<Detail> fields, String indent, PrintWriter out) {
        StringBuilder text = new StringBuilder(indent).append(heading).append(System.lineSeparator());
        fields.forEach(field -> text.append(indent).append("  ").append(field).append(System.lineSeparator()));
        out.print(text);
    }
}
