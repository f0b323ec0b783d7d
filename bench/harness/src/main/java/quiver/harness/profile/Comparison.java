package quiver.harness.profile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.harness.stacks.FlameGraphs;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** How a profile differs from an earlier one. Figures are for a frame or a second, so the two may differ in length. */
final class Comparison {
    private static final double FLAME_UNITS = 10_000;

    /** One figure in both recordings. */
    record Change(String name, double base, double candidate) {
        double amount() {
            return candidate - base;
        }
    }

    /** A method's share of the samples in both, with the 95% interval of the difference. */
    record ShareChange(String name, double base, double candidate, double low, double high) {
        boolean beyondSamplingError() {
            return low > 0 || high < 0;
        }
    }

    /** Each list but the first has the largest change first, and is empty unless both recordings have its figures. */
    record Changes(
            List<Change> frameMicros,
            List<Change> systemMicros,
            List<ShareChange> methods,
            String bytesPer,
            List<Change> allocations) {}

    final String baseName;
    final Changes changes;
    private final Profile base;
    private final Profile candidate;

    Comparison(String baseName, Profile base, Profile candidate) {
        this.baseName = Text.printable(baseName);
        this.base = base;
        this.candidate = candidate;
        changes = new Changes(
                haveFrames()
                        ? List.of(
                                frames("mean", Timing::mean),
                                frames("p50", Timing::median),
                                frames("p99", Timing::p99),
                                frames("max", Timing::max))
                        : List.of(),
                haveFrames() ? between(systemMicros(base), systemMicros(candidate)) : List.of(),
                haveSamples() ? methods() : List.of(),
                haveFrames() ? "frame" : "second",
                base.sites.areKnown && candidate.sites.areKnown ? between(bytes(base), bytes(candidate)) : List.of());
    }

    boolean haveSamples() {
        return base.cpu.samples() > 0 && candidate.cpu.samples() > 0;
    }

    /** What could not be compared, and what the base's own totals leave out. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!haveFrames() && base.frames() + candidate.frames() > 0) {
            notes.add("Only one of the two recordings has frames, so frames and systems are not compared.");
        }
        if (!haveSamples()) {
            notes.add("One of the two recordings has no CPU samples, so methods are not compared.");
        }
        if (!base.sites.areKnown || !candidate.sites.areKnown) {
            notes.add("One of the two recordings has no allocation events, so allocations are not compared.");
        }
        base.leftOut.all().forEach(omission -> notes.add("In the base: " + omission.message()));
        return notes;
    }

    /** By heading, without those that would be empty. */
    Map<String, TextTable> tables(int mostRows) {
        DoubleFunction<String> micros = value -> Figures.time(1e3 * value);
        Map<String, TextTable> tables = new LinkedHashMap<>();
        tables.put("Time of a frame", table("Frame", changes.frameMicros, micros, mostRows));
        tables.put("Mean time of each system", table("System", changes.systemMicros, micros, mostRows));
        tables.put("Share of the CPU samples", methodTable(mostRows));
        tables.put(
                "Bytes allocated each " + changes.bytesPer,
                table("Method", changes.allocations, Figures::bytes, mostRows));
        tables.values().removeIf(table -> table.rows().isEmpty());
        return tables;
    }

    /** The candidate's stacks, coloured by the change in their share. */
    String flameGraph() throws IOException {
        return FlameGraphs.difference(flameUnits(base), flameUnits(candidate), 1);
    }

    private boolean haveFrames() {
        return base.frames() > 0 && candidate.frames() > 0;
    }

    private Change frames(String name, ToDoubleFunction<Timing> nanos) {
        return new Change(name, nanos.applyAsDouble(base.frame) / 1e3, nanos.applyAsDouble(candidate.frame) / 1e3);
    }

    private static Map<String, Double> systemMicros(Profile profile) {
        Map<String, Double> micros = new HashMap<>();
        profile.timings.forEach((part, timing) -> micros.merge(part.name(), timing.mean() / 1e3, Double::sum));
        return micros;
    }

    private Map<String, Double> bytes(Profile profile) {
        double length = haveFrames() ? profile.frames() : Math.max(1, profile.whole.nanos()) / 1e9;
        return profile.sites.byMethod().stream()
                .collect(Collectors.toMap(Sites.MethodBytes::name, method -> method.bytes() / length));
    }

    private List<ShareChange> methods() {
        Map<String, Share> before = byName(base.cpu);
        Map<String, Share> after = byName(candidate.cpu);
        return names(before, after)
                .map(name -> difference(
                        before.containsKey(name) ? before.get(name) : base.cpu.share(name, 0),
                        after.containsKey(name) ? after.get(name) : candidate.cpu.share(name, 0)))
                .sorted(Comparator.comparingDouble(change -> -Math.abs(change.candidate - change.base)))
                .toList();
    }

    /** Newcombe's interval, which is built from the two Wilson intervals. */
    private static ShareChange difference(Share before, Share after) {
        double change = after.share() - before.share();
        return new ShareChange(
                after.name(),
                before.share(),
                after.share(),
                change - Math.hypot(after.share() - after.low(), before.high() - before.share()),
                change + Math.hypot(after.high() - after.share(), before.share() - before.low()));
    }

    private static Map<String, Share> byName(Cpu cpu) {
        return cpu.methods().stream().collect(Collectors.toMap(Share::name, share -> share));
    }

    private static List<Change> between(Map<String, Double> before, Map<String, Double> after) {
        return names(before, after)
                .map(name -> new Change(name, before.getOrDefault(name, 0.0), after.getOrDefault(name, 0.0)))
                .sorted(Comparator.comparingDouble(change -> -Math.abs(change.amount())))
                .toList();
    }

    private static Stream<String> names(Map<String, ?> before, Map<String, ?> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted();
    }

    private static Map<List<String>, Double> flameUnits(Profile profile) {
        Map<List<String>, Double> stacks = profile.cpu.stacks();
        double total = stacks.values().stream().mapToDouble(Double::doubleValue).sum();
        stacks.replaceAll((stack, weight) -> FLAME_UNITS * weight / total);
        return stacks;
    }

    private static TextTable table(
            String subject, List<Change> changes, DoubleFunction<String> spelling, int mostRows) {
        return new TextTable(
                List.of(
                        Column.verbatim(subject),
                        Column.number("Base"),
                        Column.number("Now"),
                        Column.number("Change"),
                        Column.number("In percent")),
                changes.stream()
                        .limit(mostRows)
                        .map(change -> List.of(
                                change.name,
                                spelling.apply(change.base),
                                spelling.apply(change.candidate),
                                (change.amount() < 0 ? "-" : "+") + spelling.apply(Math.abs(change.amount())),
                                Text.percent(100 * change.amount() / change.base)))
                        .toList());
    }

    private TextTable methodTable(int mostRows) {
        return new TextTable(
                List.of(
                        Column.verbatim("Method itself"),
                        Column.number("Base"),
                        Column.number("Now"),
                        Column.number("Change, 95% interval"),
                        Column.words("Beyond sampling error")),
                changes.methods.stream()
                        .limit(mostRows)
                        .map(change -> List.of(
                                change.name,
                                Figures.percent(change.base),
                                Figures.percent(change.candidate),
                                Figures.points(change.low, change.high),
                                change.beyondSamplingError() ? "yes" : "no"))
                        .toList());
    }
}
