package quiver.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.harness.command.Output;
import quiver.inspect.Difference;
import quiver.inspect.SnapshotView;
import quiver.internal.inspect.Printer;

@Command(name = "diff", sortOptions = false, description = "List where two saves differ, and exit with 1 if they do.")
@SuppressWarnings("NullAway.Init")
final class SaveDiffCommand implements Callable<Integer> {
    private static final int DIFFERENT = 1;

    @Parameters(index = "0", paramLabel = "FIRST", description = "A save.")
    Path first;

    @Parameters(index = "1", paramLabel = "SECOND", description = "The save to compare it with.")
    Path second;

    @Mixin
    SaveOptions options;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "List this many differences, and only count the rest (default: ${DEFAULT-VALUE}).")
    int limit = 1000;

    @Mixin
    Output output;

    private final List<Found> listed = new ArrayList<>();
    private long count;

    record Result(long count, List<Found> differences) {}

    /** The world is null for the header, and the entity for a field of the world's own. */
    record Found(
            @Nullable String world,
            @Nullable Integer entity,
            String field,
            @Nullable String first,
            @Nullable String second) {
        @Override
        public String toString() {
            return (world == null ? "" : world + ": ")
                    + new Difference(entity == null ? -1 : entity, field, first, second);
        }
    }

    @Override
    public Integer call() throws IOException {
        OptionRanges.checkAtLeast("--limit", limit, 1);
        SaveOptions.Contents one = options.read(first);
        SaveOptions.Contents other = options.read(second);
        options.checkWorldIsIn(one, other);
        compare(null, one.header(), other.header());
        Stream.concat(one.worlds().keySet().stream(), other.worlds().keySet().stream())
                .distinct()
                .forEach(name -> compare(
                        Printer.escape(name),
                        one.worlds().get(name),
                        other.worlds().get(name)));
        output.print(new Result(count, listed), this::print);
        return count == 0 ? 0 : DIFFERENT;
    }

    private void compare(@Nullable String world, @Nullable SnapshotView one, @Nullable SnapshotView other) {
        if (one != null && other != null) {
            one.differencesFrom(other)
                    .filter(difference -> options.includes(difference.entity()))
                    .forEach(difference -> add(world, difference));
        } else if (one != null || other != null) {
            String field = world == null ? "header" : "the world";
            add(world, new Difference(-1, field, one == null ? null : "present", other == null ? null : "present"));
        }
    }

    private void add(@Nullable String world, Difference difference) {
        if (++count <= limit) {
            Integer entity = difference.entity() < 0 ? null : difference.entity();
            listed.add(new Found(world, entity, difference.field(), difference.first(), difference.second()));
        }
    }

    private void print(PrintWriter out) {
        listed.forEach(out::println);
        if (count == 0) {
            out.println("No differences.");
        } else if (count > limit) {
            out.println("... and " + (count - limit) + " more. Raise --limit to list them.");
        }
    }
}
