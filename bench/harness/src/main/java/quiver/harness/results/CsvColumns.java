package quiver.harness.results;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

/** The header of a CSV result file, which gives the rows below it their meaning. */
final class CsvColumns {
    private static final Pattern PARAM = Pattern.compile("(?i)param: *(.+)");
    private static final String ERROR = "score error";

    private final List<String> titles;
    private final Map<String, Integer> fixed = new HashMap<>();
    private final Map<String, Integer> params = new HashMap<>();
    private final Pattern perhapsGrouped;

    CsvColumns(List<String> titles) {
        this.titles = titles;
        for (int column = 0; column < titles.size(); column++) {
            String title = titles.get(column).strip();
            Matcher param = PARAM.matcher(title);
            if (param.matches()) {
                params.put(param.group(1), column);
            } else {
                String lower = title.toLowerCase(Locale.ROOT);
                fixed.putIfAbsent(lower.startsWith(ERROR) ? ERROR : lower, column);
            }
        }
        // The error's title, with its 99.9% or 99,9%, shows the decimal mark that JMH used.
        boolean decimalComma = titles.stream().anyMatch(title -> title.contains("99,9"));
        perhapsGrouped = Pattern.compile("[1-9]\\d{0,2}" + (decimalComma ? "\\." : ",") + "\\d{3}");
    }

    static boolean isHeader(List<String> cells) {
        return Stream.of("benchmark", "mode")
                .allMatch(title -> cells.stream().anyMatch(cell -> cell.strip().equalsIgnoreCase(title)));
    }

    /** Refuses a row that lacks cells, or has filled ones beyond the header's. */
    void checkWidth(List<String> row) {
        if (row.size() < titles.size() || !row.stream().skip(titles.size()).allMatch(String::isBlank)) {
            throw new IllegalArgumentException("the row has " + row.size() + " of " + titles.size() + " columns"
                    + (row.size() < titles.size() ? "; the file may be truncated" : ""));
        }
    }

    /** The benchmark's name, followed in a secondary row by a colon and the figure's name. */
    String name(List<String> row) {
        return cell(row, "benchmark");
    }

    BenchmarkId id(String benchmark, List<String> row) {
        Map<String, String> values = new HashMap<>();
        params.forEach((name, column) -> values.put(name, row.get(column)));
        // There is a column for each param in the run, left empty for benchmarks that lack it.
        values.values().removeIf(String::isEmpty);
        return new BenchmarkId(benchmark, Mode.of(cell(row, "mode")), values, Numbers.threads(cell(row, "threads")));
    }

    Score score(List<String> row) {
        boolean hasError =
                fixed.containsKey(ERROR) && !row.get(fixed.get(ERROR)).isBlank();
        return new Score(number(row, "score"), hasError ? number(row, ERROR) : Double.NaN, cell(row, "unit"));
    }

    private double number(List<String> row, String title) {
        String text = cell(row, title);
        if (perhapsGrouped.matcher(text).matches()) {
            throw new IllegalArgumentException("the " + title + " '" + text
                    + "' could be a decimal or a grouped number. Use the decimal mark of the header, and no grouping");
        }
        return Numbers.decimal(title, text);
    }

    private String cell(List<String> row, String title) {
        Integer column = fixed.get(title);
        if (column == null) {
            throw new IllegalArgumentException("not a JMH result file: the header has no '" + title + "' column");
        }
        String text = row.get(column).strip();
        if (text.isEmpty()) {
            throw new IllegalArgumentException("the row has no " + title);
        }
        return text;
    }
}
