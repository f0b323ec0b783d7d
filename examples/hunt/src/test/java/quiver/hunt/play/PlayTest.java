package quiver.hunt.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.audio.Audio;
import quiver.hunt.Beginning;
import quiver.hunt.Hero;
import quiver.hunt.Order;
import quiver.particles.ParticleSystem;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.render.display.Key;
import quiver.testing.Allocation;
import quiver.testing.Natives;
import quiver.testing.Pictures;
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

    private void start(Beginning beginning, boolean debug) throws IOException {
        display = Natives.offscreen(640, 360);
        play = new Play(beginning, display, audio, debug);
        play.expedition().give(Order.REAL_TIME, 0, 0);
        frames(2);
    }

    private void startOn(String map) throws IOException {
        start(Beginning.onMap(Files.writeString(folder.resolve("map.txt"), map), 1, floor -> 0), false);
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
        start(Beginning.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 0), false);
        hold(Key.LEFT, 40);
        hold(Key.R, 1);
        play.expedition().save(folder.resolve("game.sav"));
        frames(1);
        Image regenerated = display.screenshot().crop(0, 0, 640, 240);
        display.close();

        display = Natives.offscreen(640, 360);
        play = new Play(Beginning.saved(folder.resolve("game.sav")), display, audio, false);
        frames(1);
        assertThat(Pictures.differences(display.screenshot().crop(0, 0, 640, 240), regenerated))
                .isZero();
        assertThat(Pictures.count(regenerated, Stage.DARKNESS)).isLessThan(640 * 240 * 3 / 4);
    }

    @Test
    void overlaysExistOnlyInADebugRun() throws IOException {
        startOn(CORRIDOR);
        assertThat(world().systems()).noneMatch(Systems::isDebugOnly);
        display.close();

        start(Beginning.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 0), true);
        List.of(Key.F1, Key.F2, Key.F3, Key.F4).forEach(key -> hold(key, 1));
        assertThat(world().systems())
                .filteredOn(Systems::isDebugOnly)
                .hasSize(4)
                .allMatch(BaseSystem::isEnabled);
    }

    @Test
    void aDrawnFrameWithSoundAllocatesNothing() throws IOException {
        Natives.assumeOpenGl();
        audio = Audio.recordTo(folder.resolve("mix.wav"));
        start(Beginning.generated(LevelKind.OVERWORLD, 64, 48, 1, floor -> 60), false);
        display.resize(160, 90);
        display.input().moveMouse(60, 60);
        Key[] keys = {Key.W, Key.F, Key.D, Key.E, Key.S, Key.F, Key.A, Key.MOUSE_RIGHT};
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
