package quiver.harness.profile;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;

/** A profile as a page, as text and as JSON. Names from the recording stay text in all three. */
public final class ProfileReport {
    private static final int MOST_ROWS = 10;

    private final String title;
    private final Profile profile;
    private final List<Finding> findings;

    /** The caller's own findings, such as a broken budget, come before the profile's. */
    public ProfileReport(String title, Profile profile, List<Finding> more) {
        this.title = title;
        this.profile = profile;
        findings = Stream.concat(more.stream(), profile.findings().stream())
                .map(finding -> new Finding(finding.kind(), finding.system(), Text.printable(finding.message())))
                .toList();
    }

    private record SystemJson(
            @JsonUnwrapped Share share, String group, boolean debugOnly, double timeShare, long allocatedBytes) {}

    private record FrameJson(long frame, double micros, boolean late, String system, String cause) {}

    private record Json(
            int samples,
            int frames,
            List<Share> groups,
            List<SystemJson> systems,
            List<Share> methods,
            List<FrameJson> slowestFrames,
            String heap,
            int collections,
            List<Finding> findings) {}

    /** Refuses a folder that {@link #writeTo} would, before any time is spent. */
    public static void checkFolder(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, and --out needs a folder.");
        }
    }

    /** Writes the page as index.html, and gives its path. */
    public Path writeTo(Path folder) throws IOException {
        checkFolder(folder);
        Path page = Files.createDirectories(folder).resolve("index.html");
        return Files.write(page, toHtml().getBytes(StandardCharsets.UTF_8));
    }

    /** A page that needs no other file. */
    public String toHtml() throws IOException {
        return new ProfilePage(profile).toHtml(title, findings);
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
        answers.all()
                .values()
                .forEach(answer ->
                        text.append(answer.question() + " " + answer.headline() + ".\n  " + answer.detail() + "\n"));
        answers.caveats().forEach(caveat -> text.append("\nNote: ").append(caveat));
        text.append(answers.caveats().isEmpty() ? "\n" : "\n\n")
                .append(findings.isEmpty() ? "Nothing needs attention.\n" : "");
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
                profile.slowFrames.slowest().stream()
                        .map(slow -> new FrameJson(
                                slow.frame().number,
                                slow.frame().nanos() / 1e3,
                                slow.frame().nanos() > slow.frame().stepNanos,
                                slow.part().name(),
                                lowerCase(slow.cause())))
                        .toList(),
                lowerCase(profile.heap.verdict),
                profile.collections(),
                findings);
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
