package quiver.maps;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import quiver.tiled.TiledException;
import quiver.tiled.TiledMap;
import quiver.tiled.level.TiledLevel;

/**
 * Reads Tiled maps, which it knows by their extensions, and ASCII and Moving AI maps, which it tells apart by the
 * Moving AI header. Time and memory are linear in the map. A malformed map throws {@link MapFormatException}.
 */
public final class MapFiles {
    /** The largest map in UTF-16, with room to spare. */
    private static final long MAX_BYTES = 160L << 20;

    private MapFiles() {}

    public static LoadedMap read(Path file) throws IOException {
        return read(file, Legend.ASCII);
    }

    /** Reads a map; the legend applies if it is an ASCII one. */
    public static LoadedMap read(Path file, Legend legend) throws IOException {
        if (TiledMap.isTiledFile(file)) {
            return readTiled(file);
        }
        try (BufferedReader reader = open(file)) {
            return read(file.toString(), reader, legend);
        }
    }

    /** Reads a map from text, such as a text block in a test. */
    public static LoadedMap parse(String text) {
        return parse(text, Legend.ASCII);
    }

    public static LoadedMap parse(String text, Legend legend) {
        try {
            return read("map text", new BufferedReader(new StringReader(text.replace("\uFEFF", ""))), legend);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens a map or a file that goes with one: UTF-8, unless a byte-order mark says UTF-16. */
    public static BufferedReader open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new MapFormatException(file + ": this is a folder, not a file.");
        }
        InputStream bounded = BoundedInputStream.builder()
                .setPath(file)
                .setMaxCount(MAX_BYTES)
                .setOnMaxCount((max, count) -> {
                    throw new MapFormatException(file + ": the file is over " + (MAX_BYTES >> 20) + " MiB.");
                })
                .get();
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(bounded)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new BufferedReader(
                new InputStreamReader(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8")));
    }

    private static LoadedMap readTiled(Path file) throws IOException {
        try {
            TiledLevel level = TiledLevel.of(TiledMap.read(file));
            return new LoadedMap(MapFormat.TILED, level.terrain(), level.start(), level);
        } catch (TiledException e) {
            throw new MapFormatException(e);
        }
    }

    private static LoadedMap read(String source, BufferedReader reader, Legend legend) throws IOException {
        MapText text = MapText.read(source, reader, legend);
        if (MovingAiFormat.hasHeader(text)) {
            return MovingAiFormat.parse(text);
        }
        return text.toMap(
                MapFormat.ASCII, text.lines(), text.lines().get(0).text().length(), legend);
    }
}
