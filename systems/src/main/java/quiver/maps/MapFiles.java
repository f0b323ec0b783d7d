package quiver.maps;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import quiver.internal.io.ByteOrderMarks;
import quiver.internal.io.CountedInput;
import quiver.tiled.TiledException;
import quiver.tiled.TiledMap;
import quiver.tiled.level.SolidLayers;
import quiver.tiled.level.TiledLevel;

/**
 * Reads Tiled maps, which it knows by their extensions, and ASCII and Moving AI maps, which it tells apart by the
 * Moving AI header. Time and memory are linear in the map. A malformed map throws {@link MapFormatException}.
 *
 * <p>A Moving AI map has {@code type}, {@code height} and {@code width} lines, then {@code map}, and then the rows. In
 * those, {@code .}, {@code G} and {@code S} are floor, {@code W} is water, {@code T} is a tree, and {@code O} and the
 * at sign are walls. Letter case and a title line make no difference.
 *
 * <p>In both text formats, line ends, blank lines, trailing spaces and a byte-order mark are ignored. A ragged,
 * truncated or oversized map, or an unknown symbol, is refused with its line number. An ASCII, Moving AI or scenario
 * file may have up to 160 MiB, and a line up to 65,536 characters. A file holds one map, so give each level of a pack
 * its own file, without its title.
 */
public final class MapFiles {
    /** The largest map in UTF-16, with room to spare. */
    private static final long MAX_BYTES = 160L << 20;

    private static final Pattern JSON_OR_XML = Pattern.compile("\\s*(\\{\\s*\"\\w+\"\\s*:|<\\?xml|<map\\s)");
    private static final int HEAD_LENGTH = 256;

    private MapFiles() {}

    public static LoadedMap read(Path file) throws IOException {
        return read(file, Legend.ASCII);
    }

    /** Reads a map; the legend applies if it is an ASCII one. */
    public static LoadedMap read(Path file, Legend legend) throws IOException {
        return read(file, legend, SolidLayers.GUESSED);
    }

    /** Reads a map; the legend applies if it is an ASCII one, and the solid layers if it is a Tiled one. */
    public static LoadedMap read(Path file, Legend legend, SolidLayers solid) throws IOException {
        if (TiledMap.isTiledFile(file)) {
            return readTiled(file, solid);
        }
        try (BufferedReader reader = open(file)) {
            refuseMarkup(file, reader);
            return read(file.toString(), reader, legend);
        }
    }

    /**
     * Reads an ASCII or a Moving AI map from the class path, such as the game's jar. The name is relative to the class's
     * package unless it starts with a slash.
     */
    public static LoadedMap resource(Class<?> owner, String name, Legend legend) throws IOException {
        InputStream in = owner.getResourceAsStream(name);
        if (in == null) {
            String where = name.startsWith("/") ? "" : " in the package of " + owner.getName();
            throw new FileNotFoundException("The class path has no " + name + where + ".");
        }
        try (BufferedInputStream bytes = new BufferedInputStream(in)) {
            return read(name, new InputStreamReader(bytes, ByteOrderMarks.detect(bytes)), legend);
        }
    }

    /** Reads a map from text, such as a text block in a test. */
    public static LoadedMap parse(String text) {
        return parse(text, Legend.ASCII);
    }

    public static LoadedMap parse(String text, Legend legend) {
        try {
            return read("map text", new StringReader(text.replace("\uFEFF", "")), legend);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a map or a file that goes with one: UTF-8, unless a byte-order mark says UTF-16. */
    public static BufferedReader open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new MapFormatException(file + ": this is a folder, not a file.");
        }
        BufferedInputStream bytes = new BufferedInputStream(new CountedInput(Files.newInputStream(file)) {
            private long total;

            @Override
            protected void afterRead(int count) {
                total += count;
                if (total > MAX_BYTES) {
                    throw new MapFormatException(file + ": the file is over " + (MAX_BYTES >> 20) + " MiB.");
                }
            }
        });
        try {
            return new BufferedReader(new InputStreamReader(bytes, ByteOrderMarks.detect(bytes)));
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    private static LoadedMap readTiled(Path file, SolidLayers solid) throws IOException {
        try {
            TiledLevel level = TiledLevel.of(TiledMap.read(file), solid);
            return new LoadedMap(MapFormat.TILED, level.terrain(), level.start(), level, level.spawnPoints());
        } catch (TiledException e) {
            throw new MapFormatException(e);
        }
    }

    /** Tiled's other files, and maps with the wrong extension, would otherwise be refused as rows of odd symbols. */
    private static void refuseMarkup(Path file, BufferedReader reader) throws IOException {
        char[] head = new char[HEAD_LENGTH];
        reader.mark(HEAD_LENGTH + 1);
        int length = Math.max(reader.read(head), 0);
        reader.reset();
        if (JSON_OR_XML.matcher(new String(head, 0, length)).lookingAt()) {
            String name = file.toString().toLowerCase(Locale.ROOT);
            String cause = name.endsWith(".world")
                    ? "this is a Tiled world, which only lists maps. Open one of the maps that it names"
                    : name.endsWith(".tiled-project")
                            ? "this is a Tiled project, which holds no map. Open one of its maps"
                            : "this is JSON or XML, not rows of symbols. The name of a Tiled map must end in .tmx or"
                                    + " .xml for XML, and in .tmj or .json for JSON";
            throw new MapFormatException(file + ": " + cause + ".");
        }
    }

    private static LoadedMap read(String source, Reader reader, Legend legend) throws IOException {
        MapText text = MapText.read(source, reader, legend);
        return MovingAiFormat.hasHeader(text) ? MovingAiFormat.parse(text) : AsciiFormat.parse(text, legend);
    }
}
