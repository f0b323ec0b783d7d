package quiver.harness.policy;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import quiver.harness.text.Text;
import quiver.harness.text.TextFiles;

/** Reads a project's gate-policy.toml. */
public final class PolicyFile {
    public static final String NAME = "gate-policy.toml";

    private static final int MAX_BYTES = 256 << 10;
    private static final List<String> MARGIN_KEYS = List.of("benchmark", "params", "time", "bytes");
    private static final List<String> ACCEPT_KEYS =
            List.of("benchmark", "params", "reason", "time", "bytes", "renamedTo", "removed", "settings");
    private static final Pattern PERCENT = Pattern.compile(" *\\+?(\\d{1,9}(?:\\.\\d+)?) *% *");
    private static final Pattern BENCHMARK = Pattern.compile("[\\p{javaJavaIdentifierPart}.:*]+");

    private final String source;
    private final TomlTable table;
    private final int line;

    private PolicyFile(String source, TomlTable table, int line) {
        this.source = source;
        this.table = table;
        this.line = line;
    }

    /**
     * The policy in a file, or none if there is no such file.
     *
     * @param source what messages call the file
     * @throws IOException naming the line and the fix, if it is not a valid policy
     */
    public static Policy read(Path file, String source) throws IOException {
        if (!Files.exists(file)) {
            return Policy.NONE;
        }
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            throw new IOException(source + " must be a file of at most " + (MAX_BYTES >> 10)
                    + " KiB. Delete the acceptances that are spent.");
        }
        TomlParseResult toml;
        try (Reader text = TextFiles.open(file)) {
            toml = Toml.parse(IOUtils.toString(text).replaceAll("\r\n?", "\n"));
        } catch (StackOverflowError e) {
            throw new IOException(source + " is nested too deep to be a policy.", e);
        }
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw new IOException(
                    Text.printable(source + ":" + error.position().line() + ": " + error.getMessage()), error);
        }
        return new PolicyFile(source, toml, 1).policy();
    }

    private Policy policy() throws IOException {
        checkKeys(List.of("margin", "accept"));
        List<Margin> margins = new ArrayList<>();
        for (PolicyFile entry : entries("margin")) {
            margins.add(entry.margin());
        }
        List<Acceptance> acceptances = new ArrayList<>();
        for (PolicyFile entry : entries("accept")) {
            acceptances.add(entry.acceptance());
        }
        return new Policy(margins, acceptances);
    }

    private List<PolicyFile> entries(String key) throws IOException {
        if (!table.contains(key)) {
            return List.of();
        }
        if (!(table.get(key) instanceof TomlArray array)
                || !array.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw fault(key, "begin each entry with [[" + key + "]], in double brackets");
        }
        return IntStream.range(0, array.size())
                .mapToObj(i -> new PolicyFile(
                        source, array.getTable(i), array.inputPositionOf(i).line()))
                .toList();
    }

    private Margin margin() throws IOException {
        checkKeys(MARGIN_KEYS);
        Double time = time();
        if (time != null && !(time > 0 && time < 100)) {
            throw fault("time", "a margin must be above 0% and below 100%");
        }
        if (time == null && !table.contains("bytes")) {
            throw fault("time", "a margin needs time, bytes or both");
        }
        return new Margin(target(), time, bytes());
    }

    private Acceptance acceptance() throws IOException {
        checkKeys(ACCEPT_KEYS);
        Acceptance acceptance = new Acceptance(
                target(),
                text("reason"),
                Objects.requireNonNullElse(time(), 0.0),
                bytes(),
                table.contains("renamedTo") ? name("renamedTo") : null,
                flag("removed"),
                flag("settings"));
        if (acceptance.what().isEmpty()) {
            throw fault("time", "say what is accepted, with time, bytes, renamedTo, removed or settings");
        }
        if (acceptance.renamedTo() != null && (acceptance.target().name() + acceptance.renamedTo()).contains("*")) {
            throw fault("renamedTo", "a rename takes no *. Name the class or package to rename all that is in it");
        }
        return acceptance;
    }

    private Target target() throws IOException {
        Map<String, String> params = new HashMap<>();
        if (table.get("params") instanceof TomlTable values) {
            values.toMap().forEach((name, value) -> params.put(name, value.toString()));
        } else if (table.contains("params")) {
            throw fault("params", "write params as in { size = \"100\" }");
        }
        return new Target(name("benchmark"), params);
    }

    private String name(String key) throws IOException {
        String name = text(key);
        if (!BENCHMARK.matcher(name).matches()) {
            throw fault(
                    key,
                    key
                            + " must be a name such as \"Till.add\" or \"Till.*\", with no regular expression, params or mode");
        }
        return name;
    }

    private String text(String key) throws IOException {
        if (!(table.get(key) instanceof String text) || text.isBlank()) {
            throw fault(key, "this entry needs " + key + " = \"...\"");
        }
        return text.strip().replaceAll("\\s+", " ");
    }

    private boolean flag(String key) throws IOException {
        if (table.contains(key) && !table.isBoolean(key)) {
            throw fault(key, key + " must be true or false, with no quotes");
        }
        return Boolean.TRUE.equals(table.get(key));
    }

    private @Nullable Double time() throws IOException {
        return table.contains("time") ? percent("time", "write time as a percentage in quotes, as in \"10%\"") : null;
    }

    private @Nullable Bytes bytes() throws IOException {
        if (table.get("bytes") instanceof Number count
                && count.doubleValue() >= 0
                && Double.isFinite(count.doubleValue())) {
            return new Bytes(count.doubleValue(), false);
        }
        String advice = "write bytes as a number per operation, as in 24, or as a percentage in quotes, as in \"10%\"";
        return table.contains("bytes") ? new Bytes(percent("bytes", advice), true) : null;
    }

    private double percent(String key, String advice) throws IOException {
        Matcher percent = PERCENT.matcher(String.valueOf(table.get(key)));
        if (!percent.matches()) {
            throw fault(key, advice);
        }
        return Double.parseDouble(percent.group(1));
    }

    private void checkKeys(List<String> known) throws IOException {
        for (String key : table.keySet()) {
            if (!known.contains(key)) {
                throw fault(key, "'" + key + "' is not one of " + String.join(", ", known));
            }
        }
    }

    private IOException fault(String key, String problem) {
        TomlPosition position = table.inputPositionOf(List.of(key));
        return new IOException(
                Text.printable(source + ":" + (position == null ? line : position.line()) + ": " + problem + "."));
    }
}
