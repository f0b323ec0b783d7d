package quiver.maps;

import java.util.ArrayList;
import java.util.List;
import quiver.maps.MapText.Line;
import quiver.tiles.Tile;

/** One line a row. Where a space is terrain, rows may have lost their trailing spaces, and get them back. */
final class AsciiFormat {
    private AsciiFormat() {}

    static LoadedMap parse(MapText text, Legend legend) {
        List<Line> lines = text.lines();
        if (legend.typeOf(' ') == null) {
            return text.toMap(MapFormat.ASCII, lines, lines.get(0).text().length(), legend);
        }
        int width = lines.stream().mapToInt(line -> line.text().length()).max().orElseThrow();
        // A few stray spaces are as good as an empty line.
        List<Line> rows = lines.stream()
                .filter(line -> line.text().length() == width || !line.text().isBlank())
                .toList();
        boolean keptItsSpaces = rows.stream().allMatch(row -> row.text().length() == width)
                && rows.stream().anyMatch(row -> row.text().endsWith(" "));
        return text.toMap(MapFormat.ASCII, keptItsSpaces ? rows : padded(text, rows, width), width, legend);
    }

    /** An empty line between two rows was a row of spaces. */
    private static List<Line> padded(MapText text, List<Line> lines, int width) {
        String spaces = " ".repeat(width);
        List<Line> rows = new ArrayList<>();
        int first = lines.get(0).number();
        for (Line line : lines) {
            if (line.number() - first >= Tile.MAX_SIDE) {
                throw text.error(line, MapText.SIZE_RULE);
            }
            while (first + rows.size() < line.number()) {
                rows.add(new Line(first + rows.size(), spaces));
            }
            String row = line.text();
            rows.add(row.length() == width ? line : new Line(line.number(), row + spaces.substring(row.length())));
        }
        return rows;
    }
}
