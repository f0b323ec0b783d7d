package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static quiver.render.scene.InScene.BLUE;
import static quiver.render.scene.InScene.FLOOR;
import static quiver.render.scene.InScene.RED;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.levels.Levels;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.render.particles.AtlasPixels;
import quiver.render.particles.ParticleRenderer;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.state.SaveFile;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

class SceneTest {
    private final Display display = Natives.offscreen(320, 160);
    private final Scene scene = new Scene(display, 8);
    private final int floor = scene.art().add(Image.filled(8, 8, FLOOR));
    private final int red = scene.art().add(Image.filled(8, 8, RED));
    private final int blue = scene.art().add(Image.filled(8, 8, BLUE));
    private final Terrain terrain = new Terrain(100, 100, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(100, 100);
    private final WorldBuilder builder = QuiverWorld.builder().service(terrain, tiles);

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void aCameraMustMoveBeforeTheSceneIsDrawn() {
        assertThatThrownBy(builder.with(scene).with(new MouseCamera())::build)
                .hasMessageStartingWith("TerrainRenderer must run after MouseCamera");
    }

    @Test
    void itStartsAtTheMiddleOfTheMapWithTilesOf32Points() {
        scene.ground((type, x, y) -> x == 50 && y == 50 ? red : floor);
        Image picture = pictureOf(builder.with(scene).build());
        assertThat(List.of(picture.get(160, 80), picture.get(191, 111))).containsOnly(RED);
        assertThat(List.of(picture.get(159, 80), picture.get(192, 111))).containsOnly(FLOOR);
    }

    @Test
    void theCameraCanLeaveTheMapToKeepAnEntityInTheMiddle() {
        scene.layer(Kinds.CREATURE, red);
        scene.setKeptOnMap(false);
        QuiverWorld world = builder.with(scene).build();
        scene.follow(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 0, 0));
        assertThat(pictureOf(world).get(160, 80)).isEqualTo(RED);
        scene.setKeptOnMap(true);
        assertThat(pictureOf(world).get(16, 16)).isEqualTo(RED);
    }

    @Test
    void otherRenderersLieUnderTheGroundOrBetweenTheEntitiesAndTheFog() {
        FogOfWar fog = new FogOfWar(terrain);
        ParticleSystem particles = new ParticleSystem(new AtlasPixels(scene), 8, 16);
        scene.beneath(new HudRenderer(canvas -> canvas.world().fill(0, 0, 100, 100, Colours.WHITE)));
        scene.ground((type, x, y) -> x == 49 ? Sprites.NONE : floor);
        scene.layer(Kinds.CREATURE, red);
        scene.overhead(new ParticleRenderer());
        QuiverWorld world = builder.service(fog)
                .with(new SightSystem(), particles)
                .with(scene)
                .build();
        fog.addViewer(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 50, 50), 2);
        world.simulate();
        particles.burst(ParticleStyle.DEBRIS.withSpin(0), blue, 1, 50.5f, 50.5f, 0, 0);
        Image picture = pictureOf(world);
        assertThat(IntStream.of(46, 49, 50, 51).map(x -> picture.get(176 + 32 * (x - 50), 96)))
                .containsExactly(Colours.BLACK, Colours.WHITE, BLUE, FLOOR);
    }

    @Test
    void aSystemCanSetItUpAsItInitialisesAndTheFogOfWarIsDrawn() {
        FogOfWar fog = new FogOfWar(terrain);
        QuiverSystem game = new QuiverSystem() {
            private SpriteRenderer sprites;

            @Override
            protected void initialize() {
                int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 20, 20);
                fog.addViewer(hero, 2);
                scene.ground((type, x, y) -> floor);
                scene.layer(Kinds.CREATURE, red);
                scene.follow(hero);
                sprites.setSprite(hero, blue);
            }
        };
        Image picture = pictureOf(
                builder.service(fog).with(game, new SightSystem()).with(scene).build());
        assertThat(List.of(picture.get(160, 80), picture.get(192, 80), picture.get(300, 80)))
                .containsExactly(BLUE, FLOOR, Colours.BLACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"layer", "looks", "own"})
    void aTallSpriteShowsWhenItsTileIsFarBelowTheScreen(String givenBy) {
        int tower = scene.art().add(Image.filled(8, 80, BLUE));
        QuiverWorld world = builder.with(scene).build();
        scene.lookAt(Tile.of(10, 5));
        int entity = world.service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.OBJECT, 10, 14);
        if (givenBy.equals("looks")) {
            scene.layer(Kinds.OBJECT, (each, look) -> look.sprite = tower);
        } else if (givenBy.equals("own")) {
            scene.layer(Kinds.OBJECT, red);
            world.getSystem(SpriteRenderer.class).setSprite(entity, tower);
        } else {
            scene.layer(Kinds.OBJECT, tower);
        }
        assertThat(pictureOf(world).get(160, 150)).isEqualTo(BLUE);
    }

    @Test
    void artCanBeAddedUntilTheWorldIsBuilt() {
        builder.with(scene);
        int late = scene.art().add(Image.filled(8, 8, Colours.WHITE));
        scene.ground((type, x, y) -> late);
        assertThat(pictureOf(builder.build()).get(3, 3)).isEqualTo(Colours.WHITE);
    }

    @Test
    void lookingAtATileEndsFollowing() {
        scene.ground((type, x, y) -> x == 70 && y == 30 ? red : floor);
        QuiverWorld world = builder.with(scene).build();
        scene.follow(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 20, 20));
        scene.lookAt(Tile.of(70, 30));
        assertThat(pictureOf(world).get(160, 80)).isEqualTo(RED);
    }

    @Test
    void theMouseDragsTheViewAndZoomsIt() {
        QuiverWorld world = builder.with(new MouseCamera()).with(scene).build();
        Camera camera = world.service(Canvas.class).camera();
        GameLoop loop = new GameLoop(world);
        Input input = display.input();
        input.moveMouse(100, 100);
        input.press(Key.MOUSE_RIGHT);
        loop.step();
        input.moveMouse(164, 68);
        input.release(Key.MOUSE_RIGHT);
        loop.step();
        input.moveMouse(10, 10);
        loop.step();
        assertThat(List.of(camera.x(), camera.y())).containsExactly(48f, 51f);
        float underMouse = camera.worldX(10);
        input.scroll(1);
        loop.step();
        assertThat(camera.zoom()).isEqualTo(5);
        assertThat(camera.worldX(10)).isCloseTo(underMouse, within(0.05f));
        assertThat(Allocation.bytesOnceWarm(50, loop::step)).isZero();
    }

    @Test
    void oppositeKeysMakeAnAxisWhileHeldAndAStepWhenStruck() {
        GameLoop loop = new GameLoop(builder.with(scene).build());
        Input input = display.input();
        input.press(Key.LEFT);
        assertThat(input.step(Key.LEFT, Key.RIGHT)).isEqualTo(-1);
        loop.step();
        assertThat(input.step(Key.LEFT, Key.RIGHT)).isZero();
        assertThat(input.axis(Key.LEFT, Key.RIGHT)).isEqualTo(-1);
        input.press(Key.RIGHT);
        assertThat(input.axis(Key.LEFT, Key.RIGHT)).isZero();
    }

    @Test
    void playingEndsByDisposingOfTheWorldAndTheDisplay() {
        List<String> heard = new ArrayList<>();
        QuiverSystem quitter = new QuiverSystem() {
            @Override
            protected void processSystem() {
                display.requestClose();
            }

            @Override
            protected void dispose() {
                heard.add("disposed");
            }
        };
        scene.ground((type, x, y) -> floor);
        builder.with(quitter).with(scene).build();
        scene.play();
        assertThat(heard).containsExactly("disposed");
        assertThatThrownBy(display::poll).hasMessageContaining("closed");
    }

    @Test
    void disposingOfTheWorldClosesTheCanvasAndLeavesTheDisplay() {
        QuiverWorld world = builder.with(scene).build();
        Canvas canvas = world.service(Canvas.class);
        world.dispose();
        assertThatThrownBy(canvas::present).hasMessageContaining("canvas has been closed");
        int firstColumn = canvas.camera().minTileX();
        display.resize(1000, 1000);
        assertThat(canvas.camera().minTileX()).as("a closed canvas is let go").isEqualTo(firstColumn);
    }

    @Test
    void oneSceneShowsWhicheverLevelIsCurrentAndFollowsTheHeroThroughAFreezeAndALoad() {
        scene.ground((type, x, y) -> type.walkable() ? floor : blue);
        Levels levels = Levels.builder()
                .keepAwake(1)
                .build(level -> QuiverWorld.builder()
                        .with(level)
                        .service(
                                new Terrain(60, 60, level.name().equals("town") ? TerrainType.FLOOR : TerrainType.WALL))
                        .service(new TileIndex(60, 60))
                        .with(scene)
                        .build());
        levels.enter("town");
        scene.layer(Kinds.CREATURE, red);
        int entity = levels.world().service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 20, 20);
        long hero = levels.world().handle(entity);
        scene.follow(entity);
        GameLoop loop = scene.loop();
        Supplier<List<Integer>> heroAndGround = () -> {
            loop.step();
            Image picture = display.screenshot();
            return List.of(picture.get(160, 80), picture.get(250, 80));
        };

        assertThat(heroAndGround.get()).containsExactly(RED, FLOOR);
        levels.travel("cave", Arrival.at(40, 30), hero);
        assertThat(heroAndGround.get()).containsExactly(RED, BLUE);
        SaveFile inTheCave = levels.snapshot();
        levels.travel("town", Arrival.at(10, 45), hero);
        assertThat(heroAndGround.get()).containsExactly(RED, FLOOR);
        levels.restore(inTheCave);
        assertThat(heroAndGround.get()).containsExactly(RED, BLUE);
        assertThat(Allocation.bytesOnceWarm(50, loop::step)).isZero();
        assertThatThrownBy(builder.with(scene)::build).hasMessageContaining("another world");
        display.requestClose();
        scene.play();
        assertThat(levels.all()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aTripInAStepThatCatchesUpShowsTheNewLevelAndNotTheOld(int levelsAwake) {
        List<String> drawn = new ArrayList<>();
        scene.ground((type, x, y) -> type.walkable() ? floor : blue);
        Levels levels = Levels.builder()
                .keepAwake(levelsAwake)
                .build(level -> QuiverWorld.builder()
                        .with(level)
                        .service(
                                new Terrain(60, 60, level.name().equals("town") ? TerrainType.FLOOR : TerrainType.WALL))
                        .service(new TileIndex(60, 60))
                        .with(scene)
                        .with(new HudRenderer(canvas -> drawn.add(level.name())))
                        .build());
        levels.enter("town");
        QuiverWorld town = levels.world();
        long hero = town.handle(town.service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 20, 20));
        town.afterFrame(() -> levels.travel("cave", Arrival.at(40, 30), hero));

        scene.loop().frame(3.5 / 60);

        assertThat(drawn).containsExactly("cave");
        assertThat(display.screenshot().get(250, 80)).isEqualTo(BLUE);
    }

    @Test
    void misuseIsRefusedWithTheFix() {
        assertThatThrownBy(scene::play).hasMessageContaining("no world");
        assertThatThrownBy(() -> scene.follow(0)).hasMessageContaining("once the world is built");
        assertThatThrownBy(QuiverWorld.builder().service(scene)::build).hasMessageContaining("with()");
        assertThatThrownBy(scene::atlas).hasMessageContaining("once the world is built");
        builder.with(scene).build();
        assertThatThrownBy(() -> scene.overhead(new ParticleRenderer())).hasMessageContaining("before with(scene)");
        assertThatThrownBy(scene::art).hasMessageContaining("before building");
        assertThatThrownBy(() -> QuiverWorld.builder().with(scene)).hasMessageContaining("another world");
    }

    private Image pictureOf(QuiverWorld world) {
        new GameLoop(world).step();
        return display.screenshot();
    }
}
