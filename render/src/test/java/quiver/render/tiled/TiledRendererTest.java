package quiver.render.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.scene.FogRenderer;
import quiver.render.scene.GameLoop;
import quiver.render.scene.RenderSystem;
import quiver.render.scene.Scene;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.tiled.TiledMap;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** What tmxrasterizer cannot show, or in its older versions cannot read. */
class TiledRendererTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final int GREEN = 0xFF00FF00;
    private static final String TILESET = """
            <tileset firstgid='1' %s>
             <tile id='0' x='0' y='0' width='4' height='4'><image source='pair.png'/></tile>
             <tile id='1' x='4' y='0' width='4' height='4'><image source='pair.png'/></tile>
             <tile id='2'><image source='pair.png'/></tile>
             <tile id='3'><image source='lost.png'/></tile>
            </tileset>""";

    @TempDir
    Path folder;

    @BeforeEach
    void paintARedSquareBesideABlueOne() {
        Image pair = new Image(8, 4);
        Arrays.setAll(pair.pixels(), i -> i % 8 < 4 ? RED : BLUE);
        pair.writePng(folder.resolve("pair.png"));
    }

    @Test
    void aChangeDrawnOverTheArtShowsOnlyOnceItIsSeen() throws IOException {
        TiledMap map = map("", layer("", "1,1,1,1"));
        TiledLevel level = TiledLevel.of(map);
        Terrain terrain = level.terrain();
        TileIndex tiles = new TileIndex(terrain);
        FogOfWar fog = new FogOfWar(terrain);
        try (Display display = Natives.offscreen(16, 4)) {
            Scene scene = new Scene(display, 4);
            int door = scene.art().add(Image.filled(4, 4, GREEN));
            scene.beneath(new TiledRenderer(TiledArt.load(map, scene.art())));
            scene.ground((type, x, y) -> type.equals(level.savedType(x, y)) ? Sprites.NONE : door);
            QuiverWorld world = QuiverWorld.builder()
                    .service(terrain, tiles, fog)
                    .with(new SightSystem())
                    .with(scene)
                    .build();
            world.getSystem(FogRenderer.class).setColours(Colours.BLACK, Colours.TRANSPARENT);
            world.service(Canvas.class).camera().setZoom(1);
            GameLoop loop = new GameLoop(world);
            int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 2, 0);
            fog.addViewer(hero, 2);
            loop.step();

            tiles.move(hero, 0, 0);
            terrain.set(3, 0, TerrainType.OPEN_DOOR);
            loop.step();
            assertThat(cells(display.screenshot())).containsExactly(RED, RED, RED, RED);
            tiles.move(hero, 1, 0);
            loop.step();
            assertThat(cells(display.screenshot())).containsExactly(RED, RED, RED, GREEN);
            world.dispose();
        }
    }

    @Test
    void overheadLayersCoverWhatTheGameDraws() throws IOException {
        String overhead = "<properties><property name='overhead' type='bool' value='true'/></properties>";
        RenderSystem game = new RenderSystem() {
            @Override
            protected void draw(Canvas canvas) {
                canvas.world().fill(1, 0, 3, 1, GREEN);
            }
        };
        TiledMap map = map(
                "",
                layer("", "1,1,1,1") + "<group>" + overhead + layer("", "0,0,2,0") + "</group>" + layer("", "0,0,0,2"));

        try (Easel easel = new Easel(map, 16, 4, game)) {
            assertThat(cells(easel.pictureFrom(0, 0))).containsExactly(RED, GREEN, BLUE, BLUE);
        }
    }

    @Test
    void aLayerWithParallaxMovesAtItsOwnRate() throws IOException {
        try (Easel easel = new Easel(map("", layer("parallaxx='0.5'", "1,2,0,0")), 16, 4)) {
            assertThat(cells(easel.pictureFrom(-8, 0))).containsExactly(Colours.BLACK, Colours.BLACK, RED, BLUE);
            assertThat(cells(easel.pictureFrom(8, 0))).containsExactly(RED, BLUE, Colours.BLACK, Colours.BLACK);
        }
    }

    @Test
    void layersBlendByTheirOwnModeAndObjectsHaveAnOpacity() throws IOException {
        TiledMap map = map(
                "",
                layer("", "1,1,1,1")
                        + layer("mode='add'", "2,0,0,0") + layer("mode='multiply'", "0,2,0,0")
                        + "<group mode='add'>" + layer("", "0,0,2,0") + "</group>"
                        + layer("mode='hard-light'", "0,0,0,1")
                        + "<objectgroup><object gid='2' x='12' y='4' opacity='0.2'/></objectgroup>");
        try (Easel easel = new Easel(map, 16, 4)) {
            assertThat(cells(easel.pictureFrom(0, 0))).containsExactly(RED | BLUE, Colours.BLACK, BLUE, 0xFFCC0033);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"right-down", "left-up"})
    void looseTilesAtTheEdgesOfPagesAreDrawnBeyondEmptyOnes(String order) throws IOException {
        int[] columns = {-33, -1, 0, 47, 80};
        String chunks = Arrays.stream(columns)
                .mapToObj("<chunk x='%d' y='0' width='1' height='1'>3</chunk>"::formatted)
                .collect(Collectors.joining());
        String map = "<map orientation='orthogonal' infinite='1' renderorder='" + order
                + "' tilewidth='4' tileheight='4'>" + TILESET.formatted("") + layer("", chunks) + "</map>";
        try (Easel easel = new Easel(TiledMap.read(Files.writeString(folder.resolve("map.tmx"), map)), 512, 4)) {
            easel.pictureFrom(-140, 0);
            assertThat(easel.canvas.counts().sprites()).isEqualTo(columns.length);
        }
    }

    @Test
    void objectsKeepTheOrderOfTheFileWhereverTheyLie() throws IOException {
        Random random = new Random(2);
        int[] topmost = new int[20 * 20];
        Arrays.fill(topmost, Colours.BLACK);
        StringBuilder objects = new StringBuilder("<objectgroup draworder='index'>");
        for (int i = 0; i < 2000; i++) {
            int cell = random.nextInt(topmost.length);
            topmost[cell] = i % 2 == 0 ? RED : BLUE;
            objects.append("<object gid='%d' x='%d' y='%d'/>".formatted(1 + i % 2, cell % 20 * 4, cell / 20 * 4 + 4));
        }
        try (Easel easel = new Easel(map("", objects + "</objectgroup>"), 4, 4)) {
            for (int cell = 0; cell < topmost.length; cell++) {
                int row = cell / 20;
                assertThat(easel.pictureFrom(cell % 20 * 4, row * 4).get(2, 2)).isEqualTo(topmost[cell]);
            }
        }
    }

    @Test
    void aTilesetCanFitItsTilesToTheGrid() throws IOException {
        try (Easel easel =
                new Easel(map("tilerendersize='grid' fillmode='preserve-aspect-fit'", layer("", "3,0,0,0")), 16, 4)) {
            Image picture = easel.pictureFrom(0, 0);

            assertThat(List.of(picture.get(0, 0), picture.get(0, 1), picture.get(3, 2), picture.get(4, 2)))
                    .containsExactly(Colours.BLACK, RED, BLUE, Colours.BLACK);
        }
    }

    @Test
    void anImageCanBeEmbeddedAndObjectsThatTheGameSpawnsAreLeftOut() throws IOException {
        String png = Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve("pair.png")));
        TiledMap map = map(
                "",
                "<imagelayer><image format='png'><data encoding='base64'>" + png + "</data></image></imagelayer>"
                        + "<objectgroup><object gid='1' x='8' y='4'/><object name='spawned' gid='1' x='12' y='4'/></objectgroup>");

        try (Easel easel = new Easel(map, 16, 4)) {
            assertThat(cells(easel.pictureFrom(0, 0))).containsExactly(RED, BLUE, RED, Colours.BLACK);
        }
    }

    @Test
    void layersOfOneImageShareItsSprite() throws IOException {
        String layer = "<imagelayer><image source='pair.png'/></imagelayer>";
        AtlasBuilder atlas = Atlas.builder();
        TiledArt.load(map("", layer.repeat(3)), atlas);
        assertThat(atlas.build().size()).isEqualTo(Atlas.builder().build().size() + 1);
    }

    @Test
    void aViewShowsWhatReachesIntoItFromOutside() throws IOException {
        Random random = new Random(1);
        String objects = IntStream.range(0, 300)
                .mapToObj(i -> "<object gid='3' x='%d' y='%d' rotation='%d'/>"
                        .formatted(random.nextInt(40), random.nextInt(400), 90 * random.nextInt(4)))
                .collect(Collectors.joining());
        TiledMap map = map(
                "",
                layer("offsetx='3' offsety='9'", "3,0,536870915,3") + "<objectgroup offsety='30'>" + objects
                        + "</objectgroup>");
        Image whole;
        try (Easel easel = new Easel(map, 64, 448)) {
            whole = easel.pictureFrom(0, 0);
        }

        try (Easel easel = new Easel(map, 16, 4)) {
            for (int y = 0; y < 444; y++) {
                int x = random.nextInt(24);
                assertThat(easel.pictureFrom(x, y).pixels())
                        .as("From %d,%d", x, y)
                        .isEqualTo(whole.crop(x, y, 16, 4).pixels());
            }
        }
    }

    @Test
    void onlyAnImageThatIsShownMustExist() throws IOException {
        AtlasBuilder atlas = Atlas.builder();
        TiledArt.load(map("", layer("", "1,1,0,0") + layer("visible='0'", "4,0,0,0")), atlas);

        assertThat(atlas.add(new Image(1, 1)))
                .as("The sprite after the one tile in use")
                .isEqualTo(2);
        assertThatThrownBy(() -> TiledArt.load(map("", layer("", "4,0,0,0")), atlas))
                .hasMessageEndingWith("map.tmx, line 5: there is no image file " + folder.resolve("lost.png") + ".");
    }

    @Test
    void drawingAllocatesNothing() throws IOException {
        TiledMap map = map(
                "",
                layer("", "1,2,1,2") + layer("", "3,0,3,0") + "<objectgroup><object gid='1' y='4'/></objectgroup>"
                        + "<imagelayer repeatx='1'><image source='pair.png'/></imagelayer>");
        try (Easel easel = new Easel(map, 16, 4)) {
            assertThat(Allocation.bytesOnceWarm(200, () -> {
                        easel.canvas.camera().lookAt((easel.canvas.camera().x() + 1) % 7, 0.5f);
                        easel.world.redraw();
                        easel.canvas.present();
                    }))
                    .isZero();
        }
    }

    private static String layer(String attributes, String cells) {
        return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
    }

    private TiledMap map(String tilesetAttributes, String layers) throws IOException {
        String map = "<map orientation='orthogonal' width='4' height='1' tilewidth='4' tileheight='4'>"
                + TILESET.formatted(tilesetAttributes) + layers + "</map>";
        return TiledMap.read(Files.writeString(folder.resolve("map.tmx"), map));
    }

    private static List<Integer> cells(Image picture) {
        return IntStream.range(0, 4)
                .mapToObj(cell -> picture.get(4 * cell + 2, 2))
                .toList();
    }
}
