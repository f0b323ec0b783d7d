package quiver.harness.profile;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.harness.text.Folders;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** A profile as a page, as text and as JSON. Names from the recording stay text in all three. */
public final class ProfileReport {
    private static final int MOST_ROWS = 10;

    private final String title;
    private final Profile profile;
    private final List<Finding> findings;
    private final @Nullable Comparison comparison;

    /** The caller's own findings, such as a broken budget, come before the profile's. */
    public ProfileReport(String title, Profile profile, List<Finding> more) {
        this.title = title;
        this.profile = profile;
        findings = Stream.concat(more.stream(), profile.findings().stream())
                .map(finding -> new Finding(finding.kind(), finding.system(), Text.printable(finding.message())))
                .toList();
        comparison = null;
    }

    private ProfileReport(ProfileReport report, Comparison comparison) {
        title = report.title;
        profile = report.profile;
        findings = report.findings;
        this.comparison = comparison;
    }

    /** This report, with what has changed since an earlier recording. */
    public ProfileReport comparedWith(String baseName, Profile base) {
        return new ProfileReport(this, new Comparison(baseName, base, profile));
    }

    private record SystemJson(
            @JsonUnwrapped Share share, String group, boolean debugOnly, double timeShare, long allocatedBytes) {}

    private record FrameJson(
            long frame, double micros, boolean late, String system, String cause, List<StackJson> stacks) {}

    private record StackJson(String doing, String system, int count, double micros, List<String> stack) {}

    private record LockJson(
            String lock, String method, long waits, double micros, double longestMicros, String holder) {}

    private record Json(
            int samples,
            int frames,
            List<Share> groups,
            List<SystemJson> systems,
            List<Share> methods,
            List<Share> threads,
            AllocatedTotal allocated,
            List<Sites.MethodBytes> allocations,
            List<LockJson> locks,
            List<FrameJson> slowestFrames,
            String heap,
            int collections,
            List<Finding> findings,
            List<Omission> leftOut,
            @JsonInclude(JsonInclude.Include.NON_NULL) Comparison.@Nullable Changes changes) {}

    /** Writes the page as index.html, and gives its path. */
    public Path writeTo(Path folder) throws IOException {
        Path page = Folders.make(folder).resolve("index.html");
        return Files.write(page, toHtml().getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a timeline in Chrome's trace format, which Perfetto opens. */
    public void writeTrace(Path file) throws IOException {
        ChromeTrace.write(profile, title, file);
    }

    /** A page that needs no other file. */
    public String toHtml() throws IOException {
        return new ProfilePage(profile).toHtml(title, findings, comparison);
    }

    public String toText() {
        Answers answers = new Answers(profile);
        StringBuilder text = new StringBuilder(answers.extent()).append("\n\n");
        List<Part> parts = profile.rankedParts();
        if (!List.of(Part.NO_SYSTEM).containsAll(parts)) {
            text.append(table("System", parts.stream().map(profile.cpu::shareOf).toList()))
                    .append('\n');
        }
        if (profile.cpu.samples() > 0) {
            text.append(table("Method", profile.cpu.methods())).append('\n');
        }
        if (profile.sites.bytes() > 0) {
            text.append(allocations()).append('\n');
        }
        if (comparison != null) {
            text.append("Compared with " + comparison.baseName + "\n\n");
            comparison
                    .tables(MOST_ROWS)
                    .forEach((heading, table) -> text.append(heading + "\n" + table.toText() + "\n"));
            comparison.notes().forEach(note -> text.append("Note: " + note + "\n"));
            text.append(comparison.notes().isEmpty() ? "" : "\n");
        }
        answers.all()
                .values()
                .forEach(answer ->
                        text.append(answer.question() + " " + answer.headline() + ".\n  " + answer.detail() + "\n"));
        List<String> notes = Stream.concat(
                        Stream.concat(answers.caveats().stream(), answers.siteCaveats().stream()),
                        profile.leftOut.all().stream().map(Omission::message))
                .toList();
        notes.forEach(note -> text.append("\nNote: ").append(note));
        text.append(notes.isEmpty() ? "\n" : "\n\n").append(findings.isEmpty() ? "Nothing needs attention.\n" : "");
        findings.forEach(finding -> text.append(finding.kind() + ": " + finding.message() + "\n"));
        return text.toString();
    }

    /** Plain records, for a JSON writer. */
    public Object toJson() {
        return new Json(
                profile.cpu.samples(),
                profile.frames(),
                profile.cpu.groups(),
                profile.rankedParts().stream()
                        .filter(part -> !part.equals(Part.NO_SYSTEM))
                        .map(this::systemJson)
                        .toList(),
                profile.cpu.methods(),
                new ThreadShares(profile).shares,
                profile.sites.total,
                profile.sites.byMethod(),
                profile.locks.contended.stream()
                        .map(lock -> new LockJson(
                                lock.lock(),
                                lock.method(),
                                lock.waits(),
                                lock.nanos() / 1e3,
                                lock.longestNanos() / 1e3,
                                lock.holder()))
                        .toList(),
                slowestFrames(),
                lowerCase(profile.heap.verdict),
                profile.collections(),
                findings,
                profile.leftOut.all(),
                comparison == null ? null : comparison.changes);
    }

    private List<FrameJson> slowestFrames() {
        List<SlowFrames.Diagnosis> slowest = profile.slowFrames.slowest();
        FrameStacks stacks = new FrameStacks(profile, slowest);
        return slowest.stream()
                .map(slow -> new FrameJson(
                        slow.frame().number,
                        slow.frame().nanos() / 1e3,
                        slow.frame().isLate(),
                        slow.part().name(),
                        lowerCase(slow.cause()),
                        stacks.of(slow.frame()).stream()
                                .map(seen -> new StackJson(
                                        seen.doing(), seen.system(), seen.count(), seen.nanos() / 1e3, seen.stack()))
                                .toList()))
                .toList();
    }

    private String allocations() {
        return new TextTable(
                        List.of(Column.verbatim("Allocated in"), Column.number("Bytes, estimated")),
                        profile.sites.byMethod().stream()
                                .limit(MOST_ROWS)
                                .map(method -> List.of(method.name(), Figures.bytes(method.bytes())))
                                .toList())
                .toText();
    }

    private SystemJson systemJson(Part part) {
        Timing timing = profile.timings.get(part);
        return new SystemJson(
                profile.cpu.shareOf(part),
                part.group(),
                part.debugOnly(),
                profile.timeShare(part),
                timing == null ? 0 : timing.bytes());
    }

    private static String table(String heading, List<Share> shares) {
        return new TextTable(
                        List.of(Column.verbatim(heading), Column.number("Share"), Column.number("95% interval")),
                        shares.stream()
                                .limit(MOST_ROWS)
                                .map(share ->
                                        List.of(share.name(), Figures.percent(share.share()), Figures.interval(share)))
                                .toList())
                .toText();
    }

    private static String lowerCase(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
