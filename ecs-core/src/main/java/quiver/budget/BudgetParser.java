package quiver.budget;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import quiver.internal.io.ByteOrderMarks;
import quiver.internal.text.Spelling;

/** Reads a budget's TOML, and refuses anything that it does not know, since a misspelt limit would never be broken. */
final class BudgetParser {
    static final String ALLOW_DEBUG = "allowDebugSystems";
    private static final int MOST_BYTES = 256 << 10;

    private final String source;
    private final List<Limit> limits = new ArrayList<>();
    private @Nullable String debugBan;

    BudgetParser(String source) {
        this.source = source;
    }

    static String textOf(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a budget file.");
        }
        try (BufferedInputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            Charset charset = ByteOrderMarks.detect(in);
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException(file + ": a budget is at most " + (MOST_BYTES >> 10) + " KiB.");
            }
            return new String(bytes, charset);
        }
    }

    Budget parse(String text) {
        TomlParseResult toml = Toml.parse(text);
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw new IllegalArgumentException(place(error.position()) + ": not valid TOML. " + error.getMessage());
        }
        for (String key : toml.keySet()) {
            readTopLevel(toml, key);
        }
        if (limits.isEmpty() && debugBan == null) {
            throw new IllegalArgumentException(
                    source + " sets no limit. Add one, such as allocatedBytes = 0 under [frame].");
        }
        return new Budget(limits, debugBan);
    }

    private void readTopLevel(TomlTable toml, String key) {
        if (key.equals(ALLOW_DEBUG)) {
            if (!(toml.get(key) instanceof Boolean allowed)) {
                throw error(toml, key, key + " must be true or false.");
            }
            debugBan = allowed ? null : place(toml, key);
            return;
        }
        Scope scope = Stream.of(Scope.values())
                .filter(known -> known.key.equals(key))
                .findAny()
                .orElseThrow(() -> unknownTopLevel(toml, key));
        TomlTable table = table(toml, key, key);
        if (scope == Scope.FRAME || scope == Scope.EACH_SYSTEM) {
            readLimits(table, scope, "");
            return;
        }
        for (String name : table.keySet()) {
            readLimits(table(table, name, key + ".NAME"), scope, name);
        }
    }

    private void readLimits(TomlTable table, Scope scope, String name) {
        for (String key : table.keySet()) {
            Metric metric = metric(key)
                    .filter(known -> known.appliesTo(scope))
                    .orElseThrow(() -> unknownLimit(table, key, scope));
            if (!(table.get(List.of(key)) instanceof Number most && most.doubleValue() >= 0)) {
                throw error(table, key, key + " must be a number, 0 or more, without quotes or a unit.");
            }
            limits.add(new Limit(scope, name, metric, most.doubleValue(), place(table, key)));
        }
    }

    private TomlTable table(TomlTable parent, String key, String heading) {
        if (parent.get(List.of(key)) instanceof TomlTable table) {
            return table;
        }
        throw error(parent, key, "limits go under a heading of the form [" + heading + "].");
    }

    private IllegalArgumentException unknownTopLevel(TomlTable toml, String key) {
        if (metric(key).isPresent()) {
            return error(toml, key, key + " needs a heading above it, such as [frame] or [eachSystem].");
        }
        List<String> known = Stream.concat(Stream.of(Scope.values()).map(scope -> scope.key), Stream.of(ALLOW_DEBUG))
                .toList();
        return error(toml, key, "unknown key " + Toml.joinKeyPath(List.of(key)) + ". " + Spelling.advice(key, known));
    }

    private IllegalArgumentException unknownLimit(TomlTable table, String key, Scope scope) {
        if (key.equals(ALLOW_DEBUG)) {
            return error(table, key, key + " goes at the top of the file, above every heading.");
        }
        if (metric(key).isPresent()) {
            return error(
                    table,
                    key,
                    key + " is a limit for " + (scope == Scope.FRAME ? "a system or a group." : "[frame] only."));
        }
        List<String> known = Stream.of(Metric.values())
                .filter(metric -> metric.appliesTo(scope))
                .map(metric -> metric.key)
                .toList();
        return error(table, key, "unknown key " + Toml.joinKeyPath(List.of(key)) + ". " + Spelling.advice(key, known));
    }

    private static Optional<Metric> metric(String key) {
        return Stream.of(Metric.values())
                .filter(metric -> metric.key.equals(key))
                .findAny();
    }

    private IllegalArgumentException error(TomlTable table, String key, String problem) {
        return new IllegalArgumentException(place(table, key) + ": " + problem);
    }

    private String place(TomlTable table, String key) {
        return place(table.inputPositionOf(List.of(key)));
    }

    private String place(@Nullable TomlPosition position) {
        return position == null ? source : source + ", line " + position.line();
    }
}
