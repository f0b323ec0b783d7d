package quiver.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.tiled.Samples.tmj;
import static quiver.tiled.Samples.tmx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cells are parsed from pieces of text into blocks of bytes, and must not notice where either ends. */
class LongLayerTest {
    private static final int SIDE = 211;

    private final Random random = new Random(1);
    private final int[] cells = IntStream.generate(() -> random.nextInt() >>> random.nextInt(32))
            .map(cell -> Cell.gid(cell) == 0 ? 0 : cell)
            .limit(SIDE * SIDE)
            .toArray();

    @TempDir
    Path folder;

    @Test
    void listedCellsOfAnySizeComeBack() throws IOException {
        assertRead("a.tmx", tmx(SIDE, SIDE, "<layer><data encoding='csv'>" + joined("%s", " ,\n") + "</data></layer>"));
        assertRead("a.tmx", tmx(SIDE, SIDE, "<layer><data>" + joined("<tile gid='%s'/>", "\n") + "</data></layer>"));
        assertRead("a.tmj", tmj(SIDE, SIDE, "'layers': [{'type': 'tilelayer', 'data': [" + joined("%s", ",") + "]}]"));
    }

    @Test
    void base64ComesBackThroughLineEndsAndEscapes() throws IOException {
        String xml = "<layer><data encoding='base64' compression='%s'>%s</data></layer>";
        String json = "'layers': [{'type': 'tilelayer', 'encoding': 'base64', 'compression': '%s', 'data': '%s'}]";
        for (String compression : List.of("", "gzip", "zlib", "zstd")) {
            String text = Samples.base64(compression, cells);
            assertRead("a.tmx", tmx(SIDE, SIDE, xml.formatted(compression, text.replaceAll(".{77}", "$0\n "))));
            assertRead("a.tmj", tmj(SIDE, SIDE, json.formatted(compression, text.replace("/", "\\/"))));
        }
    }

    @Test
    void aMapWithEnoughValuesToBeCountedFirstIsReadWhole() throws IOException {
        int objects = Limits.VALUES_KEPT_UNCOUNTED / 2;
        String xml = tmx(1, 1, "<objectgroup>" + "<object x='1' y='2'/>".repeat(objects) + "</objectgroup>");
        String json =
                "'layers': [{'type': 'objectgroup', 'objects': [" + "{'x':1,'y':2},".repeat(objects - 1) + "{}]}]";

        assertThat(read("a.tmx", xml).objects()).hasSize(objects);
        assertThat(read("a.tmj", tmj(1, 1, json)).objects()).hasSize(objects);
    }

    @Test
    void aPropertyCalledDataHoldsNoCells() throws IOException {
        TiledMap map = read("a.tmj", tmj(1, 1, "'layers': [{'type': 'group', 'properties': {'data': 'a b!'}}]"));

        assertThat(map.layers().get(0).properties().getString("data", "")).isEqualTo("a b!");
    }

    private String joined(String format, String separator) {
        return Arrays.stream(cells)
                .mapToObj(cell -> format.replace("%s", Integer.toUnsignedString(cell)))
                .collect(Collectors.joining(separator));
    }

    private TiledMap read(String name, String text) throws IOException {
        return TiledMap.read(Files.writeString(folder.resolve(name), text));
    }

    private void assertRead(String name, String text) throws IOException {
        CellGrid grid = read(name, text).layers(CellLayer.class).get(0).cells();
        assertThat(IntStream.range(0, cells.length)
                        .map(i -> grid.get(i % SIDE, i / SIDE))
                        .toArray())
                .isEqualTo(cells);
    }
}
