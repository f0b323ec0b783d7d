package quiver.harness.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An immutable table that prints for a terminal or as Markdown, in time proportional to its text. */
public record TextTable(List<Column> columns, List<List<String>> rows) {
    /** How a column's cells are set. */
    public enum Kind {
        /** Text from outside, which no format may interpret. */
        VERBATIM,
        /** The harness's own words. */
        WORDS,
        NUMBER
    }

    /** A heading, and the kind of the cells under it. */
    public record Column(String title, Kind kind) {
        public static Column verbatim(String title) {
            return new Column(title, Kind.VERBATIM);
        }

        public static Column words(String title) {
            return new Column(title, Kind.WORDS);
        }

        public static Column number(String title) {
            return new Column(title, Kind.NUMBER);
        }
    }

    public TextTable {
        columns = List.copyOf(columns);
        rows = rows.stream()
                .map(row -> row.stream().map(Text::printable).toList())
                .toList();
    }

    /** Aligned columns, one line a row. */
    public String toText() {
        List<List<String>> lines = new ArrayList<>(List.of(titles()));
        lines.addAll(rows);
        int[] widths = IntStream.range(0, columns.size())
                .map(column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                String cell = line.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                cells.add(columns.get(column).kind == Kind.NUMBER ? padding + cell : cell + padding);
            }
            text.append(String.join("  ", cells).stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** A table in GitHub's Markdown. */
    public String toMarkdown() {
        StringBuilder text = new StringBuilder(markdownLine(titles().stream()));
        text.append(markdownLine(columns.stream().map(column -> column.kind == Kind.NUMBER ? "--:" : "---")));
        for (List<String> row : rows) {
            text.append(markdownLine(IntStream.range(0, row.size())
                    .mapToObj(i -> columns.get(i).kind == Kind.VERBATIM ? Text.markdownCode(row.get(i)) : row.get(i))));
        }
        return text.toString();
    }

    private List<String> titles() {
        return columns.stream().map(Column::title).toList();
    }

    private static String markdownLine(Stream<String> cells) {
        return cells.map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
