package quiver.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Comparisons for a terminal, and in Markdown. */
final class Tables {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    /** Rounding to the nearest could show a loss as a tie. */
    private static final MathContext LOSS_DIGITS = new MathContext(2, RoundingMode.DOWN);

    private Tables() {}

    static String text(List<Comparison> rows) {
        int widest = rows.stream().mapToInt(row -> row.label().length()).max().orElse(0);
        String layout = "%-12s %-" + Math.max(widest, 4) + "s %10s %10s %8s %10s  %s%n";
        StringBuilder text = new StringBuilder(
                layout.formatted("Suite", "Work", "Quiver", "Peer", "Speedup", "Bare", "Fastest peer"));
        for (Comparison row : rows) {
            text.append(layout.formatted(
                    row.suite(),
                    row.label(),
                    time(row.quiverNanos()),
                    time(row.peerNanos()),
                    times(row.speedup()),
                    time(row.limitNanos()),
                    Objects.requireNonNullElse(row.peer(), "-")));
        }
        return text.toString();
    }

    /** A table for each suite, with losses in bold and without the columns that the suite leaves empty. */
    static String markdown(List<Comparison> rows) {
        return Comparison.grouped(rows, Comparison::suite).entrySet().stream()
                .map(suite -> "### " + escaped(suite.getKey()) + "\n\n" + table(suite.getValue()))
                .collect(Collectors.joining("\n"));
    }

    /** A speedup such as 14.7x, or a dash. */
    static String times(@Nullable Double speedup) {
        if (speedup == null) {
            return "-";
        }
        return (speedup < 1 ? BigDecimal.valueOf(speedup).round(LOSS_DIGITS).toPlainString() : rounded(speedup)) + "x";
    }

    private record Column(String title, String alignment, Function<Comparison, String> cell) {}

    private static String table(List<Comparison> rows) {
        List<Column> columns = Stream.of(
                        new Column("Work", "---", row -> escaped(row.label())),
                        new Column("Quiver", "--:", row -> typeset(row.quiverNanos())),
                        new Column("Fastest peer", "---", row -> escaped(Objects.requireNonNullElse(row.peer(), "-"))),
                        new Column("Its time", "--:", row -> typeset(row.peerNanos())),
                        new Column(
                                "Speedup",
                                "--:",
                                row -> (row.loses() ? "**%s**" : "%s").formatted(times(row.speedup()))),
                        new Column("Bare arrays", "--:", row -> typeset(row.limitNanos())))
                .filter(column -> !rows.stream().map(column.cell).allMatch("-"::equals))
                .toList();
        StringBuilder text = new StringBuilder(line(columns, Column::title) + line(columns, Column::alignment));
        rows.forEach(row -> text.append(line(columns, column -> column.cell.apply(row))));
        return text.toString();
    }

    private static String line(List<Column> columns, Function<Column, String> cell) {
        return columns.stream().map(cell).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\|*_`<&\\[]", "\\\\$0");
    }

    /** A terminal may not show the micro sign, and a page does. */
    private static String typeset(@Nullable Double nanos) {
        return time(nanos).replace(" us", " µs");
    }

    private static String time(@Nullable Double nanos) {
        if (nanos == null) {
            return "-";
        }
        double value = nanos;
        for (String unit : List.of(" ns", " us", " ms")) {
            if (value < 999.5) {
                return rounded(value) + unit;
            }
            value /= 1000;
        }
        return rounded(value) + " s";
    }

    private static String rounded(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).round(THREE_DIGITS);
        return digits.setScale(digits.scale() + THREE_DIGITS.getPrecision() - digits.precision())
                .toPlainString();
    }
}
