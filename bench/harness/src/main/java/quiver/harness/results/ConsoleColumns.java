package quiver.harness.results;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

/** The header of the table that JMH prints at the end of a run, which gives the rows below it their meaning. */
final class ConsoleColumns {
    private static final Pattern HEADER = Pattern.compile(
            "(?i)\\bBenchmark(?<params>(?:\\h++\\([^()\\h]++\\))*+)\\h++(?<mode>Mode)\\h++(?:Cnt|Samples)\\h++Score\\b");
    private static final Pattern PARAM = Pattern.compile("\\(([^()]+)\\)");
    private static final Pattern MODE = Pattern.compile("(?i)(?<=\\h)(?:thrpt|avgt|sample|ss)(?=\\h|$)");
    private static final String NUMBER = "-?\\d[\\d.,٫]*+|NaN|-?Infinity";

    /** The signs ± and ≈ are matched loosely, since a console in another encoding garbles them. */
    private static final Pattern FIGURES = Pattern.compile("(?:\\h++\\d++)?\\h++"
            + "(?:(?<score>" + NUMBER + ")(?:\\h++[^\\d\\h]{1,3}\\h*+(?<error>" + NUMBER + "))?"
            + "|[^\\w\\h]{1,3}\\h(?:0|10(?<power>\\H++)))"
            + "\\h++(?<unit>[^\\d\\h±]\\H*+)\\h*+");

    /** A row's label is its benchmark's name, with a colon and the figure's name if it is secondary. */
    record Row(String label, Mode mode, Map<String, String> params, Score score, boolean approximate) {
        BenchmarkId id(String name) {
            return new BenchmarkId(name, mode, params, 1);
        }
    }

    private final int start;
    private final int modeEnd;
    private final List<MatchResult> params;

    private ConsoleColumns(Matcher header, String line) {
        // Whatever stands before the title, such as a timestamp or [INFO], also stands before each row.
        start = line.substring(0, header.start()).isBlank() ? 0 : header.start();
        modeEnd = header.end("mode");
        params = PARAM.matcher(line)
                .region(header.start("params"), header.end("params"))
                .results()
                .toList();
    }

    static Optional<ConsoleColumns> of(String line) {
        Matcher header = HEADER.matcher(line);
        return header.find() ? Optional.of(new ConsoleColumns(header, line)) : Optional.empty();
    }

    /** Whether the line holds nothing but what stands before every row. */
    boolean isBlank(String line) {
        return line.length() <= start || line.substring(start).isBlank();
    }

    /** The row, or nothing if the line is other text. */
    Optional<Row> row(String line) {
        Optional<MatchResult> last = MODE.matcher(line).results().reduce((earlier, later) -> later);
        if (last.isEmpty() || last.get().start() <= start) {
            return Optional.empty();
        }
        MatchResult mode = last.get();
        Matcher figures = FIGURES.matcher(line).region(mode.end(), line.length());
        if (!figures.matches()) {
            if (mode.end() == modeEnd || line.substring(mode.end()).strip().matches("\\d.*")) {
                throw new IllegalArgumentException(
                        "this row does not end in a score and a unit; the file may be truncated");
            }
            return Optional.empty();
        }
        String cells = line.substring(start, mode.start()).strip();
        String label = cells.split("\\h", 2)[0];
        List<String> values = mode.end() == modeEnd
                ? valuesByColumn(line, line.indexOf(label, start) + label.length())
                : valuesByGap(cells.substring(label.length()).strip());
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < params.size(); i++) {
            named.put(params.get(i).group(1), values.get(i));
        }
        named.values().removeIf("N/A"::equals);
        return Optional.of(
                new Row(label, Mode.of(mode.group()), named, score(figures), figures.group("score") == null));
    }

    /** Values end where their titles end, and may be empty or hold spaces. */
    private List<String> valuesByColumn(String line, int labelEnd) {
        List<String> values = new ArrayList<>();
        int from = labelEnd;
        for (MatchResult param : params) {
            values.add(line.substring(Math.min(from, param.end()), param.end()).strip());
            from = param.end();
        }
        return values;
    }

    /** For a table that lost its alignment when it was pasted. */
    private List<String> valuesByGap(String text) {
        return Stream.of("\\h{2,}|\\t", "\\h+")
                .map(gap -> text.isEmpty() ? List.<String>of() : List.of(text.split(gap, -1)))
                .filter(values -> values.size() == params.size())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "this row is not aligned with the header, and does not have one value for each of its "
                                + params.size() + " params"));
    }

    private static Score score(Matcher figures) {
        String score = figures.group("score");
        String error = figures.group("error");
        return new Score(
                score == null ? magnitude(figures.group("power")) : Numbers.decimal("score", score),
                error == null ? Double.NaN : Numbers.decimal("error", error),
                figures.group("unit"));
    }

    /** Of a tiny score JMH prints only ≈ 0 or a power of ten, as in ≈ 10⁻⁴. */
    private static double magnitude(@Nullable String power) {
        if (power == null) {
            return 0;
        }
        String plain = Normalizer.normalize(power, Normalizer.Form.NFKC).replace('−', '-');
        return plain.matches("-\\d{1,3}") ? Double.parseDouble("1e" + plain) : Double.NaN;
    }
}
