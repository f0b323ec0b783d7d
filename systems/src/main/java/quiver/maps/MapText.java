package quiver.maps;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.internal.collections.Palettes;
import quiver.prefabs.SpawnPoint;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** The lines of a map, without the blank ones, each with its number for error messages. */
record MapText(String source, List<Line> lines) {
    /** The tallest map, with room for a header. */
    private static final int MAX_LINES = Tile.MAX_SIDE + 64;

    static final String SIZE_RULE = "a map can be at most " + Tile.MAX_SIDE + "x" + Tile.MAX_SIDE + " tiles";
    private static final short UNSEEN = -1;

    record Line(int number, String text) {}

    /** Reads all lines, dropping the trailing white space that the legend gives no meaning. */
    static MapText read(String source, Reader reader, Legend legend) throws IOException {
        MapText map = new MapText(source, new ArrayList<>());
        boolean spaceIsTerrain = legend.typeOf(' ') != null;
        Lines lines = new Lines(source, reader, SIZE_RULE);
        for (String text = lines.next(); text != null; text = lines.next()) {
            Line line = new Line(lines.number(), spaceIsTerrain ? text : text.stripTrailing());
            if (line.text.isEmpty()) {
                continue;
            }
            if (line.text.length() > Tile.MAX_SIDE || map.lines.size() == MAX_LINES) {
                throw map.error(line, SIZE_RULE);
            }
            map.lines.add(line);
        }
        if (map.lines.isEmpty()) {
            throw new MapFormatException(source + ": the map is empty.");
        }
        return map;
    }

    MapFormatException error(Line line, String cause) {
        return new MapFormatException(source + ", line " + line.number + ": " + cause + ".");
    }

    /** Builds a map from these rows, which must all have the given width. */
    LoadedMap toMap(MapFormat format, List<Line> rows, int width, Legend legend) {
        try {
            Tile.checkMapSize(width, rows.size());
        } catch (IllegalArgumentException e) {
            throw new MapFormatException(source + ": " + e.getMessage());
        }
        List<TerrainType> palette = new ArrayList<>(List.of(TerrainType.WALL));
        byte[] indexes = new byte[width * rows.size()];
        short[] indexOfSymbol = new short[legend.highestSymbol() + 1];
        Arrays.fill(indexOfSymbol, UNSEEN);
        boolean[] marksStart = new boolean[indexOfSymbol.length];
        @Nullable String[] spawnNames = new String[indexOfSymbol.length];
        List<SpawnPoint> spawnPoints = new ArrayList<>();
        int start = Tile.NONE;
        for (int y = 0; y < rows.size(); y++) {
            Line row = rows.get(y);
            for (int x = 0; x < Math.min(width, row.text.length()); x++) {
                char symbol = row.text.charAt(x);
                if (symbol >= indexOfSymbol.length || indexOfSymbol[symbol] == UNSEEN) {
                    short index = placeIn(palette, typeAt(row, x, legend), row);
                    indexOfSymbol[symbol] = index;
                    marksStart[symbol] = legend.isStart(symbol);
                    spawnNames[symbol] = legend.spawnNameOf(symbol);
                }
                indexes[y * width + x] = (byte) indexOfSymbol[symbol];
                String spawnName = spawnNames[symbol];
                if (spawnName != null) {
                    spawnPoints.add(new SpawnPoint(spawnName, x, y));
                }
                if (marksStart[symbol]) {
                    if (start != Tile.NONE) {
                        throw error(row, "a second start; the first is on line " + rows.get(Tile.y(start)).number);
                    }
                    start = Tile.of(x, y);
                }
            }
            if (row.text.length() != width) {
                String advice = format == MapFormat.ASCII
                        ? ". If spaces were cut from the ends of rows, give the space a meaning in the legend"
                        : "";
                throw error(row, "this row is " + row.text.length() + " tiles wide, but the map is " + width + advice);
            }
        }
        Terrain terrain = new Terrain(width, rows.size(), TerrainType.WALL);
        terrain.replace(palette, indexes);
        return new LoadedMap(format, terrain, start, null, spawnPoints);
    }

    private short placeIn(List<TerrainType> palette, TerrainType type, Line row) {
        int place = Palettes.placeOf(type, palette);
        if (place == Terrain.MAX_TYPES) {
            throw error(row, "a map can use " + Terrain.MAX_TYPES + " types of terrain, counting wall");
        }
        return (short) place;
    }

    private TerrainType typeAt(Line row, int x, Legend legend) {
        TerrainType type = legend.typeOf(row.text.charAt(x));
        if (type == null) {
            int symbol = row.text.codePointAt(x);
            String shown = symbol > ' ' && symbol <= '~' ? "'" + (char) symbol + "'" : "U+%04X".formatted(symbol);
            shown += symbol == ' ' ? " (a space)" : "";
            String advice = legend == MovingAiFormat.LEGEND ? "" : ". A Legend, or --legend, can add others";
            throw error(
                    row,
                    "unknown symbol " + shown + " in column " + (x + 1) + "; the symbols are " + legend.symbols()
                            + advice);
        }
        return type;
    }
}
