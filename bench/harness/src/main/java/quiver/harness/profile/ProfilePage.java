package quiver.harness.profile;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import quiver.harness.profile.SlowFrames.Diagnosis;
import quiver.harness.stacks.FlameGraphs;
import quiver.harness.text.Templates;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** Gathers what the page's template shows. */
final class ProfilePage {
    private static final int COLOURS = 6;
    private static final int MOST_METHODS = 20;
    private static final int MOST_SITES = 20;
    private static final String UNCOLOURED = "rest";

    private final Profile profile;
    private final Answers answers;
    private final List<Part> ranked;
    private final List<Part> coloured;

    ProfilePage(Profile profile) {
        this.profile = profile;
        answers = new Answers(profile);
        ranked = profile.rankedParts();
        coloured = ranked.stream()
                .filter(part -> profile.timings.isEmpty() || profile.timings.containsKey(part))
                .limit(COLOURS)
                .toList();
    }

    String toHtml(String title, List<Finding> findings) throws IOException {
        Map<String, Object> model = new HashMap<>();
        model.put("title", Text.printable(title));
        model.put("extent", answers.extent());
        model.put("caveats", answers.caveats());
        model.put("answers", answers.all());
        model.put("findings", findings);
        model.put(
                "groups",
                profile.cpu.groups().stream()
                        .map(group -> bar(group, "plain", List.of()))
                        .toList());
        model.put("systems", partBars(part -> !part.debugOnly()));
        model.put("debugSystems", partBars(Part::debugOnly));
        model.put("methods", methodBars());
        model.put("sites", sites(profile.sites.allocations, "Bytes, estimated", Figures::bytes));
        if (profile.heap.verdict == Heap.Verdict.LEAK || profile.heap.verdict == Heap.Verdict.RISING) {
            model.put("survivors", sites(profile.sites.survivors, "Sampled objects", Text::number));
        }
        if (profile.cpu.samples() > 0) {
            Map<List<String>, Double> stacks = profile.cpu.stacks();
            model.put("flameGraph", FlameGraphs.page("CPU samples", stacks));
            model.put(
                    "flameDepth",
                    stacks.keySet().stream().mapToInt(List::size).max().orElse(0));
        }
        if (profile.frames() > 0) {
            model.put("frameChart", Chart.ofFrames(profile, this::colourOf));
            model.put(
                    "legend",
                    coloured.stream()
                            .map(part -> Map.of("name", Text.printable(part.name()), "colour", colourOf(part)))
                            .toList());
            model.put("slowest", slowest());
        }
        if (!profile.heap.points.isEmpty()) {
            model.put("heapChart", Chart.ofHeap(profile.heap, profile.whole));
        }
        model.put("heapIsExact", profile.heap.exact);
        return Templates.fill("profile/profile.ftlh", model);
    }

    private String colourOf(Part part) {
        return coloured.contains(part) ? "c" + coloured.indexOf(part) : UNCOLOURED;
    }

    private List<Map<String, Object>> partBars(Predicate<Part> wanted) {
        return ranked.stream()
                .filter(wanted)
                .map(part -> bar(profile.cpu.shareOf(part), colourOf(part), costs(part)))
                .toList();
    }

    private List<String> costs(Part part) {
        Timing timing = profile.timings.get(part);
        if (timing == null) {
            return Collections.nCopies(profile.frames() == 0 ? 0 : 6, "");
        }
        return List.of(
                part.equals(Part.WORLD) ? "" : Text.printable(part.group()),
                Figures.percent(profile.timeShare(part)),
                Figures.time(timing.mean()),
                Figures.time(timing.p99()),
                Figures.time(timing.max()),
                Figures.bytes(timing.bytes()));
    }

    private List<Map<String, Object>> methodBars() {
        Map<String, Double> withCallees = profile.cpu.withCallees();
        return profile.cpu.methods().stream()
                .limit(MOST_METHODS)
                .map(method ->
                        bar(method, "plain", List.of(Figures.percent(withCallees.getOrDefault(method.name(), 0.0)))))
                .toList();
    }

    private static Map<String, Object> bar(Share share, String colour, List<String> more) {
        return Map.of(
                "name",
                Text.printable(share.name()),
                "share",
                share,
                "percent",
                Figures.percent(share.share()),
                "interval",
                Figures.interval(share),
                "colour",
                colour,
                "more",
                more);
    }

    private TextTable slowest() {
        return new TextTable(
                List.of(
                        Column.number("Frame"),
                        Column.number("Took"),
                        Column.words("Late"),
                        Column.verbatim("Extra time in"),
                        Column.number("Which took"),
                        Column.number("Usually"),
                        Column.words("While")),
                profile.slowFrames.slowest().stream().map(ProfilePage::cells).toList());
    }

    private static List<String> cells(Diagnosis slow) {
        Frame frame = slow.frame();
        return List.of(
                Long.toString(frame.number),
                Figures.time(frame.nanos()),
                frame.nanos() > frame.stepNanos ? "yes" : "no",
                slow.part().name(),
                Figures.time(slow.partNanos()),
                Figures.time(slow.usualNanos()),
                slow.cause().words);
    }

    private static TextTable sites(List<Sites.Weighed> sites, String unit, DoubleFunction<String> spelling) {
        return new TextTable(
                List.of(
                        Column.verbatim("System"),
                        Column.verbatim("Method"),
                        Column.verbatim("Class"),
                        Column.number(unit)),
                sites.stream()
                        .limit(MOST_SITES)
                        .map(found -> List.of(
                                found.site().part().name(),
                                found.site().method(),
                                found.site().type(),
                                spelling.apply(found.weight())))
                        .toList());
    }
}
