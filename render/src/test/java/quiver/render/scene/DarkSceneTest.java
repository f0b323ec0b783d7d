package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.sight.FogOfWar;
import quiver.sight.Light;
import quiver.sight.Lights;
import quiver.sight.SightSystem;
import quiver.state.Snapshot;
import quiver.testing.Natives;
import quiver.testing.Pictures;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A scene of white tiles with light and fog, whose map just fills the display. */
class DarkSceneTest {
    private static final int TILE = 32;
    private static final int RED = 0xFFFF0000;

    private final Display display = Natives.offscreen(12 * TILE, 3 * TILE);
    private final Scene scene = new Scene(display, TILE);
    private final int white = scene.art().add(Image.filled(TILE, TILE, Colours.WHITE));
    private final Terrain terrain = new Terrain(12, 3, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final FogOfWar fog = new FogOfWar(terrain);
    private final Lights lights = new Lights(terrain);
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain, tiles, fog, lights)
            .with(new SightSystem())
            .with(scene)
            .build();
    private final GameLoop loop = new GameLoop(world);
    private final int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);

    DarkSceneTest() {
        scene.ground((type, x, y) -> white);
        world.getSystem(LightRenderer.class).setTints(0, 0xFFFFFF);
        world.getSystem(FogRenderer.class).setColours(Colours.BLACK, Colours.TRANSPARENT);
        fog.addViewer(hero, 3);
    }

    @AfterEach
    void close() {
        world.dispose();
        display.close();
    }

    @Test
    void aWallShowsOnlyTheLightOfTheSideInViewAndMemoryShowsNone() {
        for (int y = 0; y < 3; y++) {
            terrain.set(3, y, TerrainType.WALL);
        }
        lights.set(tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 5, 1), new Light(RED, 4).withFalloff(0));
        Pictures.assertNear(shown(3, 1), Colours.BLACK);
        tiles.move(hero, 5, 1);
        Pictures.assertNear(shown(3, 1), RED);
        tiles.move(hero, 1, 1);
        Pictures.assertNear(shown(5, 1), Colours.WHITE);
    }

    @Test
    void anObjectTakenOutOfSightIsDrawnAsItLookedUntilItsTileIsSeen() {
        lights.setAmbient(0xFFFFFF);
        scene.layer(Kinds.OBJECT, this::paintRed).remembered();
        takeAwayUnseen();
        assertThat(shown(2, 1)).isEqualTo(RED);
        tiles.move(hero, 1, 1);
        assertThat(shown(2, 1)).isEqualTo(Colours.WHITE);
    }

    @Test
    void aSavedAppearanceIsDrawnAfterALoad() {
        fog.objects().remember(Kinds.OBJECT, entity -> RED);
        scene.layer(Kinds.OBJECT, white).remembered((appearance, look) -> look.tint = appearance);
        takeAwayUnseen();
        Snapshot snapshot = world.snapshot();
        tiles.move(hero, 1, 1);
        loop.step();
        world.restore(snapshot);
        assertThat(shown(2, 1)).isEqualTo(RED);
    }

    private void paintRed(int entity, Look look) {
        look.sprite = white;
        look.tint = RED;
    }

    private void takeAwayUnseen() {
        int gem = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 2, 1);
        loop.step();
        tiles.move(hero, 10, 1);
        world.delete(gem);
        loop.step();
    }

    private int shown(int x, int y) {
        loop.step();
        return display.screenshot().get(x * TILE + TILE / 2, y * TILE + TILE / 2);
    }
}
