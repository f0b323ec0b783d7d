package quiver.maps;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import quiver.maps.MapText.Line;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * The grid format of the Moving AI benchmarks: {@code type}, {@code height} and {@code width} lines, {@code map}, rows.
 */
final class MovingAiFormat {
    private static final Pattern HEADER_LINE =
            Pattern.compile("\\s*(type|height|width)\\s+(\\S+)\\s*", Pattern.CASE_INSENSITIVE);
    private static final int LINES_SEARCHED_FOR_A_HEADER = 16;
    static final Legend LEGEND = Legend.empty()
            .with('.', TerrainType.FLOOR)
            .with('G', TerrainType.FLOOR)
            .with('S', TerrainType.FLOOR)
            .with('W', TerrainType.WATER)
            .with('@', TerrainType.WALL)
            .with('O', TerrainType.WALL)
            .with('T', TerrainType.TREE);

    private MovingAiFormat() {}

    static boolean hasHeader(MapText text) {
        return text.lines().stream()
                .limit(LINES_SEARCHED_FOR_A_HEADER)
                .anyMatch(line -> HEADER_LINE.matcher(line.text()).matches());
    }

    static LoadedMap parse(MapText text) {
        List<Line> lines = text.lines();
        Line last = lines.get(lines.size() - 1);
        int mapLine = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).text().strip().equalsIgnoreCase("map"))
                .findFirst()
                .orElseThrow(() -> text.error(last, "the file ends without the \"map\" line that closes its header"));
        int height = side(text, mapLine, "height");
        int width = side(text, mapLine, "width");
        List<Line> rows = lines.subList(mapLine + 1, lines.size()).stream()
                .map(row -> new Line(row.number(), row.text().stripTrailing().toUpperCase(Locale.ROOT)))
                .filter(row -> !row.text().isEmpty())
                .toList();
        if (rows.size() < height) {
            throw text.error(last, "the file ends after " + rows.size() + " of " + height + " rows");
        }
        if (rows.size() > height) {
            throw text.error(rows.get(height), "more rows than the header's height of " + height);
        }
        return text.toMap(MapFormat.MOVING_AI, rows, width, LEGEND);
    }

    private static int side(MapText text, int mapLine, String key) {
        for (Line line : text.lines().subList(0, mapLine)) {
            Matcher header = HEADER_LINE.matcher(line.text());
            if (header.matches() && header.group(1).equalsIgnoreCase(key)) {
                String value = header.group(2);
                int side = value.matches("\\d{1,9}") ? Integer.parseInt(value) : 0;
                if (side < 1 || side > Tile.MAX_SIDE) {
                    throw text.error(line, "the " + key + " must be from 1 to " + Tile.MAX_SIDE + ", not " + value);
                }
                return side;
            }
        }
        throw text.error(text.lines().get(mapLine), "the header gives no " + key);
    }
}
