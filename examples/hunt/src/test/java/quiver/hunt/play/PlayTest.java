package quiver.hunt.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.audio.Audio;
import quiver.hunt.GameStart;
import quiver.hunt.Hero;
import quiver.hunt.Order;
import quiver.hunt.Things;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.particles.ParticleSystem;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.render.display.Key;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.testing.Pictures;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;
import quiver.world.Systems;
import quiver.worldgen.LevelKind;

class PlayTest {
    private static final String CORRIDOR = "##########\n#@.+....~#\n##########";

    @TempDir
    Path folder;

    private Display display;
    private Audio audio = Audio.silent();
    private Play play;

    private void start(GameStart beginning, boolean debug) throws IOException {
        display = Natives.offscreen(640, 360);
        play = new Play(beginning, display, audio, debug);
        play.expedition().give(Order.REAL_TIME, 0, 0);
        frames(2);
    }

    private void startOn(String map) throws IOException {
        start(GameStart.onMap(Files.writeString(folder.resolve("map.txt"), map), 1, floor -> 0), false);
    }

    @AfterEach
    void close() {
        if (display != null) {
            display.close();
        }
        audio.close();
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            play.loop().step();
        }
    }

    private void hold(Key key, int frames) {
        display.input().press(key);
        frames(frames);
        display.input().release(key);
        frames(12);
    }

    private void tap(Key... keys) {
        for (Key key : keys) {
            display.input().press(key);
            display.input().release(key);
        }
    }

    private void type(Key key, char character) {
        display.input().press(key);
        display.input().type(character);
        display.input().release(key);
        frames(1);
    }

    private void click(Key button, int x, int y) {
        Camera camera = world().service(Canvas.class).camera();
        display.input().moveMouse(camera.screenX(x + 0.5f), camera.screenY(y + 0.5f));
        hold(button, 1);
    }

    private QuiverWorld world() {
        return play.expedition().level().world();
    }

    private Hero hero() {
        return play.expedition().level().hero();
    }

    @Test
    void aTapIsOneStepAndAHeldKeyRunsUntilItIsLetGo() throws IOException {
        startOn("@" + ".".repeat(30));
        hold(Key.D, 6);
        assertThat(hero().x()).isEqualTo(1);
        hold(Key.RIGHT, 60);
        int stopped = hero().x();
        assertThat(stopped).isBetween(7, 10);
        frames(30);
        assertThat(hero().x()).isEqualTo(stopped);
    }

    @Test
    void everyTapOfASlowFrameIsObeyedInTurnStairsIncluded() throws IOException {
        start(GameStart.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 0), false);
        List<Order> orders = new ArrayList<>();
        play.expedition().setWitness((order, x, y) -> orders.add(order));
        tap(Key.W, Key.W, Key.W, Key.W, Key.W, Key.W, Key.W, Key.D, Key.D, Key.ENTER, Key.SPACE, Key.ENTER);
        play.loop().frame(0.1);
        frames(120);
        assertThat(orders).hasSize(12).endsWith(Order.STEP, Order.CLIMB, Order.WAIT, Order.CLIMB);
        assertThat(play.messages()).contains("You go down the stairs.");
        assertThat(play.expedition().depth()).isZero();
    }

    @Test
    void aKeyThatRepeatsInTheFrameOfItsPressIsOneStep() throws IOException {
        startOn("@" + ".".repeat(30));
        display.input().press(Key.D);
        tap(Key.D);
        frames(30);
        assertThat(hero().x()).isEqualTo(1);
    }

    @Test
    void tapsDuringARunAndAtItsEndAreObeyed() throws IOException {
        startOn("@" + ".".repeat(30) + ("\n" + ".".repeat(31)).repeat(3));
        display.input().press(Key.D);
        frames(30);
        tap(Key.S);
        frames(20);
        assertThat(hero().y()).isEqualTo(1);
        display.input().release(Key.D);
        tap(Key.S);
        frames(20);
        assertThat(hero().y()).isEqualTo(2);
    }

    @Test
    void plusAndMinusZoomWhereverTheLayoutPutsThem() throws IOException {
        startOn(CORRIDOR);
        Camera camera = world().service(Canvas.class).camera();
        float zoom = camera.zoom();
        // On a German keyboard.
        type(Key.MINUS, 'ß');
        assertThat(camera.zoom()).isEqualTo(zoom);
        type(Key.RIGHT_BRACKET, '+');
        assertThat(camera.zoom()).isCloseTo(zoom * 1.2f, within(0.001f));
        type(Key.SLASH, '-');
        assertThat(camera.zoom()).isCloseTo(zoom, within(0.001f));
    }

    @Test
    void theMouseWalksOpensAndShoots() throws IOException {
        startOn(CORRIDOR);
        click(Key.MOUSE_LEFT, 6, 1);
        assertThat(hero().x())
                .as("he does not set out for what he has never seen")
                .isEqualTo(1);
        click(Key.MOUSE_LEFT, 3, 1);
        frames(10);
        assertThat(play.messages()).first().isEqualTo("You open the door.");
        click(Key.MOUSE_RIGHT, 8, 1);
        frames(20);
        assertThat(play.messages()).first().isEqualTo("Your arrow is lost.");
        assertThat(world().getSystem(ParticleSystem.class).count()).isGreaterThan(1);
    }

    @Test
    void theWheelZoomsAndEscapeLeaves() throws IOException {
        startOn(CORRIDOR);
        display.input().scroll(2);
        hold(Key.ESCAPE, 1);
        assertThat(world().service(Canvas.class).camera().zoom()).isBetween(4.3f, 4.4f);
        assertThat(display.isCloseRequested()).isTrue();
    }

    @Test
    void aRegeneratedLevelLooksLikeTheSameLevelLoadedAfresh() throws IOException {
        start(GameStart.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 0), false);
        hold(Key.LEFT, 40);
        hold(Key.R, 1);
        play.expedition().save(folder.resolve("game.sav"));
        frames(1);
        Image regenerated = display.screenshot().crop(0, 0, 640, 240);
        display.close();

        display = Natives.offscreen(640, 360);
        play = new Play(GameStart.saved(folder.resolve("game.sav")), display, audio, false);
        frames(1);
        assertThat(Pictures.differences(display.screenshot().crop(0, 0, 640, 240), regenerated))
                .isZero();
        assertThat(Pictures.count(regenerated, Stage.DARKNESS)).isLessThan(640 * 240 * 3 / 4);
    }

    @Test
    void oneKeyPressRegeneratesOnceEvenOnTheFirstStep() throws IOException {
        start(GameStart.generated(LevelKind.ROOMS, 30, 20, 1, floor -> 0), false);
        List<Order> orders = new ArrayList<>();
        play.expedition().setWitness((order, x, y) -> orders.add(order));
        for (int press = 0; press < 2; press++) {
            display.input().press(Key.R);
            display.input().release(Key.R);
            frames(1);
        }
        frames(10);
        assertThat(orders).containsExactly(Order.REGENERATE, Order.REGENERATE);
    }

    @Test
    void stairsLeadToALevelThatIsDrawnAndHeard() throws IOException {
        Natives.assumeOpenGl();
        audio = Audio.recordTo(folder.resolve("mix.wav"));
        start(GameStart.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 0), false);
        for (Key key : List.of(Key.W, Key.W, Key.W, Key.W, Key.W, Key.W, Key.W, Key.D, Key.D, Key.ENTER)) {
            hold(key, 1);
        }
        assertThat(play.messages()).contains("You go down the stairs.");
        assertThat(Pictures.count(display.screenshot(), Stage.DARKNESS)).isLessThan(640 * 360 * 3 / 4);
        hold(Key.ENTER, 1);
        assertThat(play.expedition().depth()).isZero();
    }

    @Test
    void aTiledMapPlacesThingsItsDoorsLetArrowsThroughAndItsSavesMoveWithIt() throws IOException {
        Path here = Files.createDirectory(folder.resolve("here"));
        Image.filled(32, 32, 0xFF123456).writePng(here.resolve("floor.png"));
        Path map = Files.writeString(here.resolve("hall.tmx"), """
            <map version="1.10" orientation="orthogonal" width="6" height="1" tilewidth="32" tileheight="32">
             <tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="1" columns="1">
              <image source="floor.png" width="32" height="32"/>
             </tileset>
             <layer id="1" name="ground" width="6" height="1"><data encoding="csv">1,1,1,1,1,1</data></layer>
             <objectgroup id="2" name="things">
              <object id="1" name="start" x="16" y="16"><point/></object>
              <object id="2" type="closed door" x="32" y="0" width="32" height="32"/>
              <object id="3" type="goblin" x="176" y="16"><point/></object>
              <object id="4" type="arrow" x="112" y="16"><point/></object>
             </objectgroup>
            </map>
            """);
        start(GameStart.onMap(map, 1, floor -> 0), false);
        TileIndex tiles = world().service(TileIndex.class);
        assertThat(tiles.count(Kinds.CREATURE)).isEqualTo(2);
        assertThat(tiles.isOccupied(3, 0, Things.LYING_ARROW)).isTrue();
        hold(Key.E, 1);
        for (int shot = 0; shot < 4; shot++) {
            hold(Key.F, 20);
        }
        assertThat(hero().adventurer().kills).isPositive();
        play.expedition().save(here.resolve("game.sav"));
        display.close();

        start(GameStart.saved(Files.move(here, folder.resolve("there")).resolve("game.sav")), false);
        assertThat(Pictures.count(display.screenshot(), 0xFF123456)).isGreaterThan(48 * 48);
    }

    @Test
    void aTiledDoorThatWasSavedOpenIsDrawnOverOnlyWhileItIsClosed() throws IOException {
        int painted = 0xFF123456;
        Image.filled(32, 32, painted).writePng(folder.resolve("floor.png"));
        Path map = Files.writeString(folder.resolve("hall.tmx"), """
        <map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
         <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="floor.png"/></tileset>
         <layer><data encoding="csv">1,1</data></layer>
         <objectgroup>
          <object name="start" x="16" y="16"><point/></object>
          <object type="open door" x="32" y="0" width="32" height="32"/>
         </objectgroup>
        </map>
        """);
        start(GameStart.onMap(map, 1, floor -> 0), false);
        Camera camera = world().service(Canvas.class).camera();
        for (TerrainType door : List.of(TerrainType.OPEN_DOOR, TerrainType.CLOSED_DOOR, TerrainType.OPEN_DOOR)) {
            world().service(Terrain.class).set(1, 0, door);
            hold(Key.F1, 2);
            int shown = display.screenshot().get((int) camera.screenX(1.5f), (int) camera.screenY(0.5f));
            assertThat(shown == painted).as(door.name()).isEqualTo(door.walkable());
        }
    }

    @Test
    void overlaysExistOnlyInADebugRun() throws IOException {
        startOn(CORRIDOR);
        assertThat(world().systems()).noneMatch(Systems::isDebugOnly);
        display.close();

        start(GameStart.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 0), true);
        List.of(Key.F1, Key.F2, Key.F3, Key.F4, Key.F5).forEach(key -> hold(key, 1));
        assertThat(world().systems())
                .filteredOn(Systems::isDebugOnly)
                .hasSize(5)
                .allMatch(BaseSystem::isEnabled);
    }

    @Test
    void aDrawnFrameWithSoundAllocatesNothing() throws IOException {
        Natives.assumeOpenGl();
        audio = Audio.recordTo(folder.resolve("mix.wav"));
        start(GameStart.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 60), false);
        display.resize(160, 90);
        display.input().moveMouse(60, 60);
        Key[] keys = {Key.W, Key.F, Key.D, Key.E, Key.S, Key.F, Key.A, Key.MOUSE_RIGHT, Key.MOUSE_LEFT};
        int[] frame = {0};
        Runnable playOneFrame = () -> {
            Key key = keys[frame[0] / 30 % keys.length];
            if (frame[0] % 30 == 0) {
                display.input().press(key);
            } else if (frame[0] % 30 == 25) {
                display.input().release(key);
            }
            frame[0]++;
            play.loop().step();
        };
        assertThat(Allocation.bytesOnceWarm(480, playOneFrame)).isZero();
        assertThat(play.expedition().counters().deaths()).isPositive();
    }
}
