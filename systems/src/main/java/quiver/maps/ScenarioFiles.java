package quiver.maps;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Reads Moving AI scenario files. After a {@code version} line, each line is a bucket, a map name, the map's width and
 * height, the start, the goal and the length. Time and memory are linear in the file.
 */
public final class ScenarioFiles {
    private static final List<String> NUMBERS = List.of("width", "height", "start x", "start y", "goal x", "goal y");
    private static final int FIELDS = 9;
    private static final int MAX_SCENARIOS = 1_000_000;
    private static final Pattern VERSION = Pattern.compile("\"?version\\b.*", Pattern.CASE_INSENSITIVE);
    private static final Pattern EMPTY = Pattern.compile("[\\s;,]*");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final Pattern LENGTH = Pattern.compile("-?\\d{1,12}([.,]\\d*)?([eE][-+]?\\d{1,2})?");

    /** Tabs or spaces are the format's own, and the others are a spreadsheet's. */
    private static final List<Pattern> SEPARATORS =
            List.of(Pattern.compile(";"), Pattern.compile(",?\\s+"), Pattern.compile(","));

    private ScenarioFiles() {}

    /**
     * The file's scenarios, in order.
     *
     * @throws MapFormatException if a line is malformed or does not fit this terrain, or there are over a million
     */
    public static List<Scenario> read(Path file, Terrain terrain) throws IOException {
        List<Scenario> scenarios = new ArrayList<>();
        boolean hasVersion = false;
        try (BufferedReader reader = MapFiles.open(file)) {
            Lines lines = new Lines(file.toString(), reader, "each scenario takes a line of its own");
            for (String line = lines.next(); line != null; line = lines.next()) {
                if (VERSION.matcher(line.strip()).matches()) {
                    hasVersion = true;
                } else if (!EMPTY.matcher(line).matches()) {
                    try {
                        if (scenarios.size() == MAX_SCENARIOS) {
                            throw new IllegalArgumentException(
                                    "a file can hold at most " + MAX_SCENARIOS + " scenarios. Split it.");
                        }
                        scenarios.add(parse(line.strip(), terrain));
                    } catch (IllegalArgumentException e) {
                        throw new MapFormatException(file + ", line " + lines.number() + ": " + e.getMessage());
                    }
                }
            }
        }
        if (scenarios.isEmpty() && !hasVersion) {
            throw new MapFormatException(file + ": the scenario file is empty.");
        }
        return scenarios;
    }

    private static Scenario parse(String line, Terrain terrain) {
        List<String> fields = split(line);
        // Counted from the end, because a map's name may hold the separator.
        int first = fields.size() - 1 - NUMBERS.size();
        int[] numbers = new int[NUMBERS.size()];
        Arrays.setAll(numbers, i -> Integer.parseInt(checked(fields.get(first + i), WHOLE_NUMBER, NUMBERS.get(i))));
        String length = checked(fields.get(fields.size() - 1), LENGTH, "length");
        if (numbers[0] != terrain.width() || numbers[1] != terrain.height()) {
            throw new IllegalArgumentException("this scenario is for a " + numbers[0] + "x" + numbers[1]
                    + " map, but the map is " + terrain.width() + "x" + terrain.height() + ".");
        }
        Tile.checkOnMap(numbers[2], numbers[3], terrain.width(), terrain.height());
        Tile.checkOnMap(numbers[4], numbers[5], terrain.width(), terrain.height());
        return new Scenario(
                numbers[2], numbers[3], numbers[4], numbers[5], Double.parseDouble(length.replace(',', '.')));
    }

    private static List<String> split(String line) {
        return SEPARATORS.stream()
                .map(separator -> separator.splitAsStream(line).toList())
                .filter(fields -> fields.size() >= FIELDS)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("a scenario has " + FIELDS + " fields: bucket, map, "
                        + String.join(", ", NUMBERS) + " and length."));
    }

    private static String checked(String field, Pattern form, String name) {
        String value = field.replace('"', ' ').strip();
        if (!form.matcher(value).matches()) {
            String kind = form == LENGTH ? "a number" : "a whole number";
            throw new IllegalArgumentException("the %s must be %s, not \"%.40s\".".formatted(name, kind, value));
        }
        return value;
    }
}
