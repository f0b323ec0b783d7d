package quiver.render.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.testing.Corpus;
import quiver.tiled.Cell;
import quiver.tiled.Point;
import quiver.tiled.TiledMap;

/** Compares pictures on real OpenGL with those of Tiled's own tmxrasterizer. */
class RasterizerTest {
    /** Each layer's blend rounds, and Qt rounds in other places. */
    private static final int ROUNDING = 4;

    private static final String TILESETS = """
            <tileset firstgid="1" name="grid" tilewidth="12" tileheight="8" margin="1" spacing="2">
             <image source="sheet.png" trans="ff00ff"/>
             <tile id="3"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="300"/></animation></tile>
            </tileset>
            <tileset firstgid="101" name="tall" tilewidth="20" tileheight="26">
             <tileoffset x="-3" y="5"/><image source="sheet.png"/>
            </tileset>
            <tileset firstgid="201" name="collection" tilewidth="30" tileheight="18" objectalignment="center">
             <tile id="0"><image source="wide.png"/></tile>
             <tile id="9"><image source="small.png"/></tile>
            </tileset>
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void paintImages() {
        Random random = new Random(1);
        blotches(64, 60, random).writePng(folder.resolve("sheet.png"));
        blotches(30, 18, random).writePng(folder.resolve("wide.png"));
        blotches(6, 4, random).writePng(folder.resolve("small.png"));
    }

    @Tag(Corpus.TAG)
    @TestFactory
    Stream<DynamicTest> corpusMapsLookAsTiledDrawsThem() throws IOException {
        Path table = Corpus.file("tiled/EXPECTED.tsv");
        // The image of the b64_zstd map is not where the map says.
        return Files.readAllLines(table).stream()
                .map(row -> row.split("\t", -1))
                .filter(row -> row[1].equals("orthogonal") && !row[0].contains("b64_zstd/"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> assertAlike(table.resolveSibling(row[0]), 0, 0)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"right-down", "right-up", "left-down", "left-up"})
    void tilesOfAnySizeOverlapInRenderOrderWithEveryFlip(String order) throws Exception {
        assertAlike(write(order, layer("", true, 1, 2, 0, 0, 0, 0, 101, 104, 201, 210)), 0, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 250, 450})
    void layersBlendWithTheirGroupsOpacityTintAndOffsetAsTheyAnimate(int millis) throws Exception {
        String layers = layer("", false, 1, 2, 3, 4, 0)
                + layer("visible='0'", false, 5)
                + "<group opacity='0.8' offsetx='7' offsety='-3' tintcolor='#ffc080'>"
                + layer("opacity='0.5' offsetx='-2' tintcolor='#80ff80'", false, 4, 6, 0, 0)
                + "<imagelayer offsetx='20' offsety='30'><image source='wide.png' trans='ff00ff'/></imagelayer></group>"
                + "<imagelayer offsetx='2' offsety='60' repeatx='1'><image source='small.png'/></imagelayer>";
        assertAlike(write("right-down", layers), millis, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"topdown", "index"})
    void tileObjectsAreAlignedStretchedFlippedAndTurned(String order) throws Exception {
        String objects = """
                <objectgroup draworder="%s" offsetx="2">
                 <object gid="101" x="20" y="60" width="40" height="52"/>
                 <object gid="2147483750" x="30" y="40"/>
                 <object gid="201" x="100" y="30" width="30" height="18" rotation="90"/>
                 <object gid="1073742034" x="100" y="70" width="24" height="24"/>
                 <object gid="536871114" x="120" y="70" visible="0"/>
                 <object gid="2" x="60" y="70" width="36" height="24" rotation="-30"/>
                </objectgroup>""".formatted(order);
        // The two rasterisers settle a few pixels on the slanted edges differently.
        assertAlike(write("right-down", objects), 0, 20);
    }

    private void assertAlike(Path file, int millis, int pixelsAllowed) throws IOException, InterruptedException {
        TiledMap map = TiledMap.read(file);
        Image expected = new Rasterizer(folder).draw(map, millis);
        Image actual;
        try (Easel easel = new Easel(map, expected.width(), expected.height())) {
            easel.renderer.setParallax(false);
            for (int step = 0; step < millis * 60 / 1000; step++) {
                easel.world.simulate();
            }
            Point corner = Rasterizer.corner(map);
            actual = easel.pictureFrom(corner.x(), corner.y());
        }
        int[] pixels = expected.pixels();
        long different = IntStream.range(0, pixels.length)
                .filter(i -> differ(pixels[i], actual.pixels()[i]))
                .count();
        String name = "target/tiled-" + Integer.toHexString(Arrays.hashCode(pixels));
        if (different > pixelsAllowed || Boolean.getBoolean("quiver.keepPictures")) {
            expected.writePng(Path.of(name + "-expected.png"));
            actual.writePng(Path.of(name + "-actual.png"));
        }
        assertThat(different)
                .as("Pixels of %s that differ; see %s-*.png", file, name)
                .isLessThanOrEqualTo(pixelsAllowed);
    }

    private static boolean differ(int first, int second) {
        return Math.abs(Colours.red(first) - Colours.red(second)) > ROUNDING
                || Math.abs(Colours.green(first) - Colours.green(second)) > ROUNDING
                || Math.abs(Colours.blue(first) - Colours.blue(second)) > ROUNDING;
    }

    private Path write(String renderOrder, String layers) throws IOException {
        String map =
                "<map orientation='orthogonal' renderorder='%s' width='12' height='12' tilewidth='12' tileheight='8'"
                        + " backgroundcolor='#204060'>%s%s</map>";
        return Files.writeString(folder.resolve("map.tmx"), map.formatted(renderOrder, TILESETS, layers));
    }

    /** A diagonal flip takes a tile out of a cell that is not square, so a layer without one is drawn as a grid. */
    private static String layer(String attributes, boolean diagonal, int... gids) {
        Random random = new Random(Arrays.hashCode(gids));
        int flips = Cell.FLIP_X | Cell.FLIP_Y | (diagonal ? Cell.FLIP_DIAGONAL : 0);
        String cells = random.ints(144, 0, gids.length)
                .mapToObj(i -> Integer.toUnsignedString(gids[i] == 0 ? 0 : gids[i] | (random.nextInt() & flips)))
                .collect(Collectors.joining(","));
        return "<layer width='12' height='12' " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

    /** Squares of 2x2 pixels, some clear and some of the colour that a map can call clear. */
    private static Image blotches(int width, int height, Random random) {
        int[] colours = random.ints((long) width * height)
                .map(colour -> colour % 7 == 0 ? 0xFFFF00FF : colour % 7 == 1 ? 0 : colour | Colours.BLACK)
                .toArray();
        Image image = new Image(width, height);
        Arrays.setAll(image.pixels(), i -> colours[i / width / 2 * width + i % width / 2]);
        return image;
    }
}
