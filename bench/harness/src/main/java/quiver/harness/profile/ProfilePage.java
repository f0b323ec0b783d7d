package quiver.harness.profile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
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
    private static final int MOST_CHANGES = 15;
    private static final int MOST_STACKS = 8;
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

    String toHtml(String title, List<Finding> findings, @Nullable Comparison comparison) throws IOException {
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
        model.put("threads", threadViews());
        model.put("leftOut", profile.leftOut.all());
        model.put("locks", locks());
        model.put("allocated", Figures.bytes(profile.sites.bytes()));
        model.put("siteCaveats", answers.siteCaveats());
        model.put("siteCount", profile.sites.allocations.size());
        model.put("sitesAreKnown", profile.sites.areKnown);
        if (comparison != null) {
            model.put("baseName", comparison.baseName);
            model.put("changes", comparison.tables(MOST_CHANGES));
            model.put("changeNotes", comparison.notes());
            if (comparison.haveSamples()) {
                model.put("changeGraph", comparison.flameGraph());
            }
        }
        model.put("sites", sites(profile.sites.allocations, "Bytes, estimated", Figures::bytes));
        if (profile.heap.verdict == Heap.Verdict.LEAK || profile.heap.verdict == Heap.Verdict.RISING) {
            model.put("survivors", sites(profile.sites.survivors, "Sampled objects", Text::number));
        }
        if (profile.frames() > 0) {
            model.put("frameChart", Chart.ofFrames(profile, this::colourOf));
            model.put(
                    "legend",
                    coloured.stream()
                            .map(part -> Map.of("name", Text.printable(part.name()), "colour", colourOf(part)))
                            .toList());
            List<Diagnosis> slowest = profile.slowFrames.slowest();
            model.put("slowest", table(slowest));
            model.put("frameStacks", stacks(slowest));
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

    /** What the thread filter chooses from: all threads together, and then the busiest. */
    private List<Map<String, Object>> threadViews() throws IOException {
        List<Map<String, Object>> views = new ArrayList<>();
        if (profile.cpu.samples() == 0) {
            return views;
        }
        ThreadShares threads = new ThreadShares(profile);
        boolean several = threads.shares.size() > 1;
        views.add(view(several ? "All threads" : threads.shares.get(0).name(), 1, profile.cpu));
        for (int i = 0; several && i < Math.min(threads.shares.size(), ThreadShares.MOST_CHOICES); i++) {
            Share thread = threads.shares.get(i);
            views.add(view(thread.name(), thread.share(), threads.cpuOf(thread)));
        }
        return views;
    }

    private static Map<String, Object> view(String name, double share, Cpu cpu) throws IOException {
        Map<List<String>, Double> stacks = cpu.stacks();
        return Map.of(
                "name", Text.printable(name),
                "percent", Figures.percent(share),
                "methods", methodBars(cpu),
                "flameGraph", FlameGraphs.page("CPU samples", stacks),
                "depth", stacks.keySet().stream().mapToInt(List::size).max().orElse(0));
    }

    private static List<Map<String, Object>> methodBars(Cpu cpu) {
        Map<String, Double> withCallees = cpu.withCallees();
        return cpu.methods().stream()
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

    private List<Map<String, Object>> stacks(List<Diagnosis> slowest) {
        FrameStacks stacks = new FrameStacks(profile, slowest);
        return slowest.stream()
                .map(slow -> {
                    List<FrameStacks.Seen> seen = stacks.of(slow.frame());
                    return Map.<String, Object>of(
                            "title",
                                    "Frame " + slow.frame().number + ", "
                                            + Figures.time(slow.frame().nanos()),
                            "stacks",
                                    seen.stream()
                                            .limit(MOST_STACKS)
                                            .map(ProfilePage::stack)
                                            .toList(),
                            "more", Math.max(0, seen.size() - MOST_STACKS));
                })
                .toList();
    }

    private static Map<String, Object> stack(FrameStacks.Seen seen) {
        return Map.of(
                "amount", FrameStacks.amount(seen),
                "doing", Text.printable(seen.doing()),
                "system", Text.printable(seen.system()),
                "calls", seen.stack().stream().map(Text::printable).toList());
    }

    private TextTable locks() {
        return new TextTable(
                List.of(
                        Column.verbatim("Method"),
                        Column.verbatim("Lock"),
                        Column.number("Waits"),
                        Column.number("In all"),
                        Column.number("Longest"),
                        Column.verbatim("Chiefly held by")),
                profile.locks.contended.stream()
                        .limit(MOST_SITES)
                        .map(lock -> List.of(
                                lock.method(),
                                lock.lock(),
                                Text.number((double) lock.waits()),
                                Figures.time(lock.nanos()),
                                Figures.time(lock.longestNanos()),
                                lock.holder()))
                        .toList());
    }

    private static TextTable table(List<Diagnosis> slowest) {
        return new TextTable(
                List.of(
                        Column.number("Frame"),
                        Column.number("Took"),
                        Column.words("Late"),
                        Column.verbatim("Extra time in"),
                        Column.number("Which took"),
                        Column.number("Usually"),
                        Column.words("While")),
                slowest.stream().map(ProfilePage::cells).toList());
    }

    private static List<String> cells(Diagnosis slow) {
        Frame frame = slow.frame();
        return List.of(
                Long.toString(frame.number),
                Figures.time(frame.nanos()),
                frame.isLate() ? "yes" : "no",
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
