package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.testing.Pictures;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Every glyph here is a full block, so that one pixel tells what a tile shows. */
class GlyphLookTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int GREY = 0xFF404040;

    private final Display display = Natives.offscreen(400, 200);
    private final Scene scene = new Scene(display, 8);
    private final GlyphLook glyphs = scene.glyphs();
    private final int sprite = scene.art().add(Pictures.noise(8, 8, 1));
    private final Terrain terrain = new Terrain(100, 100, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final FogOfWar fog = new FogOfWar(terrain);
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain, tiles, fog)
            .with(new SightSystem())
            .with(scene)
            .build();
    private final Canvas canvas = world.service(Canvas.class);
    private final Camera camera = canvas.camera();
    private final GameLoop loop = new GameLoop(world);
    private final int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 50, 50);

    @BeforeEach
    void describe() {
        fog.addViewer(hero, 3);
        scene.follow(hero);
        scene.ground((type, x, y) -> sprite);
        scene.layer(Kinds.CREATURE, sprite).glyph('█', RED);
        glyphs.ground(TerrainType.FLOOR, ' ', Colours.WHITE, GREY).ground(TerrainType.WALL, '█', BLUE, GREY);
        world.getSystem(FogRenderer.class).setColours(Colours.BLACK, Colours.TRANSPARENT);
    }

    @AfterEach
    void close() {
        display.close();
        world.dispose();
    }

    @Test
    void theMousePicksTheTileThatIsDrawnAtAnyZoom() {
        world.getSystem(FogRenderer.class).setEnabled(false);
        glyphs.ground((type, x, y, glyph) -> glyph.background = Colours.BLACK | x << 8 | y);
        glyphs.setShown(true);
        for (int corner : new int[] {0, 50, 99}) {
            scene.lookAt(Tile.of(corner, corner));
            camera.setZoom(1 + corner / 40f);
            Image picture = step();
            for (int i = 0; i < picture.pixels().length; i += 7) {
                int row = i / 400;
                int tile = camera.pick(i % 400, row, terrain);
                int expected = tile == tiles.tile(hero) ? RED : Colours.BLACK | Tile.x(tile) << 8 | Tile.y(tile);
                assertThat(picture.pixels()[i]).isEqualTo(expected);
            }
        }
    }

    @Test
    void switchingKeepsTheViewAndComesBackToTheSamePicture() {
        camera.setZoom(2.6f);
        Image sprites = step();
        glyphs.toggle();
        assertThat(Pictures.count(step(), RED)).isEqualTo(12 * 20);
        assertThat(camera.pick(200, 100, terrain)).isEqualTo(tiles.tile(hero));
        glyphs.toggle();
        assertThat(Pictures.differences(step(), sprites)).isZero();
    }

    @Test
    void outOfSightItShowsWhatWasLastSeenEvenAsASprite() {
        int[] colour = {GREEN};
        scene.layer(Kinds.OBJECT, (entity, look) -> look.glyph.set('█', colour[0]))
                .remembered();
        int chest = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 49, 50);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 49, 49);
        terrain.set(49, 51, TerrainType.WALL);
        step();
        tiles.move(hero, 55, 50);
        step();
        colour[0] = RED;
        world.delete(chest);
        terrain.set(49, 51, TerrainType.FLOOR);
        glyphs.setShown(true);
        Image picture = step();
        assertThat(new int[] {at(picture, 49, 49), at(picture, 49, 50), at(picture, 49, 51), at(picture, 62, 50)})
                .containsExactly(GREY, GREEN, BLUE, Colours.BLACK);
    }

    @Test
    void aLargeEntityFillsItsTilesInItsTint() {
        scene.layer(Kinds.OBJECT, (entity, look) -> {
            look.glyph.character = '█';
            look.tint = GREEN;
        });
        tiles.setSize(tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 51, 49), 2);
        world.getSystem(FogRenderer.class).setSoftness(0);
        glyphs.setShown(true);
        assertThat(Pictures.count(step(), GREEN)).isEqualTo(4 * 18 * 30);
    }

    @Test
    void theMapIsOneCallAndWalkingAllocatesNothing() {
        glyphs.setShown(true);
        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    tiles.move(hero, 101 - tiles.x(hero), 50);
                    loop.step();
                }))
                .isZero();
        world.getSystem(FogRenderer.class).setEnabled(false);
        long calls = canvas.counts().drawCalls();
        loop.step();
        assertThat(canvas.counts().drawCalls() - calls).isEqualTo(1);
    }

    private Image step() {
        loop.step();
        return display.screenshot();
    }

    private int at(Image picture, int x, int y) {
        return picture.get((int) camera.screenX(x + 0.5f), (int) camera.screenY(y + 0.5f));
    }
}
