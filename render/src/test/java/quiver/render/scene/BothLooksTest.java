package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.testing.Pictures.assertNear;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.areas.AmountLayer;
import quiver.areas.Areas;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.levels.Level;
import quiver.levels.Levels;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.sight.FogOfWar;
import quiver.sight.Light;
import quiver.sight.Lights;
import quiver.sight.SightSystem;
import quiver.state.SaveFile;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Sprites and glyphs are plain blocks here, so both looks must give a tile one colour under light, fog, tints and levels. */
class BothLooksTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int YELLOW = 0xFFFFFF00;

    private final Display display = Natives.offscreen(640, 320);
    private final Scene scene = new Scene(display, 8);
    private final int white = scene.art().add(Image.filled(8, 8, Colours.WHITE));
    private final int blue = scene.art().add(Image.filled(8, 8, BLUE));
    private final int yellow = scene.art().add(Image.filled(8, 8, YELLOW));
    private final Levels levels = Levels.builder().keepAwake(1).build(this::build);
    private GameLoop loop;
    private long hero;

    private QuiverWorld build(Level level) {
        int width = level.name().equals("hall") ? 16 : 70;
        Terrain terrain = new Terrain(width, width / 2, TerrainType.FLOOR);
        Lights lights = new Lights(terrain);
        lights.setAmbient(Colours.WHITE);
        QuiverWorld world = QuiverWorld.builder()
                .with(level)
                .service(terrain, new TileIndex(terrain), new FogOfWar(terrain), lights, new AmountLayer(terrain))
                .with(new SightSystem())
                .with(scene)
                .build();
        world.getSystem(LightRenderer.class).setTints(0, 0xFFFFFF);
        world.getSystem(FogRenderer.class).setColours(Colours.BLACK, Colours.TRANSPARENT);
        return world;
    }

    private void start(boolean glyphs) {
        scene.ground((type, x, y) -> type.walkable() ? white : blue);
        scene.layer(Kinds.OBJECT, yellow).glyph('█', YELLOW).remembered();
        scene.glyphs()
                .ground(TerrainType.FLOOR, ' ', Colours.BLACK, Colours.WHITE)
                .ground(TerrainType.WATER, '█', BLUE, Colours.BLACK)
                .setShown(glyphs);
        levels.enter("hall");
        int entity = service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 4);
        service(FogOfWar.class).addViewer(entity, 3);
        scene.follow(entity);
        hero = levels.world().handle(entity);
        loop = scene.loop();
    }

    @AfterEach
    void close() {
        levels.dispose();
        display.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void lightColoursWhatIsInViewAndNotWhatIsRemembered(boolean glyphs) {
        start(glyphs);
        int lamp = service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.OBJECT, 2, 4);
        service(Lights.class).setAmbient(0);
        assertNear(shown(2, 4), Colours.BLACK);
        service(Lights.class).set(lamp, new Light(GREEN, 3).withFalloff(0));
        assertNear(shown(2, 4), GREEN);
        assertNear(shown(3, 3), GREEN);
        walkTo(10, 4);
        assertNear(shown(2, 4), YELLOW);
        assertNear(shown(10, 3), Colours.BLACK);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachLevelKeepsItsMemoryThroughAFreezeAndALoad(boolean glyphs) {
        start(glyphs);
        int chest = service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.OBJECT, 2, 4);
        service(Terrain.class).set(3, 3, TerrainType.WATER);
        loop.step();
        walkTo(10, 4);
        levels.world().delete(chest);
        service(Terrain.class).set(3, 3, TerrainType.FLOOR);
        assertRemembersTheHall();
        SaveFile saved = levels.snapshot();

        levels.travel("cave", Arrival.at(60, 30), hero);
        assertNear(shown(61, 30), Colours.WHITE);
        assertNear(shown(55, 30), Colours.BLACK);
        levels.travel("hall", Arrival.at(10, 4), hero);
        assertRemembersTheHall();
        walkTo(3, 4);
        assertNear(shown(2, 4), Colours.WHITE);
        assertNear(shown(3, 3), Colours.WHITE);
        levels.restore(saved);
        assertRemembersTheHall();
        scene.glyphs().toggle();
        assertRemembersTheHall();
    }

    private void assertRemembersTheHall() {
        assertNear(shown(2, 4), YELLOW);
        assertNear(shown(3, 3), BLUE);
        assertNear(shown(15, 1), Colours.BLACK);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTintIsLitAndShowsOnlyInView(boolean glyphs) {
        start(glyphs);
        scene.tint((x, y) -> Colours.faded(RED, service(AmountLayer.class).get(x, y) / 100f));
        service(AmountLayer.class).set(2, 4, 50);
        assertNear(shown(2, 4), 0xFFFF8080);
        assertNear(shown(4, 4), Colours.WHITE);
        service(Lights.class).setAmbient(BLUE);
        assertNear(shown(2, 4), 0xFF000080);
        walkTo(10, 4);
        assertNear(shown(2, 4), Colours.WHITE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHighlightFollowsItsSetInTheDarkButNotIntoTheUnknown(boolean glyphs) {
        start(glyphs);
        service(Lights.class).setAmbient(0);
        TileSet area = new TileSet();
        scene.highlight(area, GREEN);
        scene.highlight(area, RED);
        new Areas(service(Terrain.class)).beam(3, 4, 4, 4, 9, area);
        assertNear(shown(5, 4), 0xFF4D0000);
        assertNear(pixel(5.5f, 4.02f), RED);
        assertNear(pixel(5.02f, 4.5f), 0xFF4D0000);
        assertNear(shown(9, 4), Colours.BLACK);
        scene.tint((x, y) -> 0x40000000);
        assertThat(Allocation.bytesOnceWarm(20, loop::step)).isZero();
        area.clear();
        assertNear(shown(5, 4), Colours.BLACK);
    }

    private void walkTo(int x, int y) {
        service(TileIndex.class).move(levels.world().resolve(hero), x, y);
        loop.step();
    }

    private <T> T service(Class<T> type) {
        return levels.world().service(type);
    }

    private int shown(int x, int y) {
        return pixel(x + 0.5f, y + 0.5f);
    }

    private int pixel(float x, float y) {
        loop.step();
        Camera camera = service(Canvas.class).camera();
        return display.screenshot().get((int) camera.screenX(x), (int) camera.screenY(y));
    }
}
