package quiver.adoption.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.index.TileIndex;
import quiver.world.QuiverWorld;

class FlockApplicationTest {
    private Path saveFile;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        saveFile = folder.resolve("flock.sav");
    }

    @Test
    void framesOfAnyLengthGiveTheStateOfFixedSteps() throws Exception {
        QuiverWorld played = run((application, picture) -> steps(application) >= 20);
        assertThat(played.stateHash()).isEqualTo(hashAfter(played.clock().frames()));
    }

    @Test
    void theClockStandsStillFromPauseToResume() throws Exception {
        List<Long> steps = new ArrayList<>();
        run((application, picture) -> {
            steps.add(steps(application));
            if (picture == 5) {
                application.pause();
            } else if (picture == 15) {
                application.resume();
            }
            return picture > 15 && steps.get(picture) > steps.get(15);
        });
        assertThat(steps.subList(5, 16)).containsOnly(steps.get(5));
    }

    @Test
    void theNextLaunchGoesOnWhereTheLastEnded() throws Exception {
        long first =
                run((application, picture) -> steps(application) >= 20).clock().frames();
        QuiverWorld second = run((application, picture) -> true);
        assertThat(second.clock().frames()).isGreaterThanOrEqualTo(first);
        assertThat(second.stateHash()).isEqualTo(hashAfter(second.clock().frames()));
    }

    @Test
    void aRenderingSystemDrawsWithLibGdxAndIsDisposedOf() throws Exception {
        QuiverWorld played = run((application, picture) -> {
            Pixmap pixels = application.world().getSystem(Minimap.class).pixels;
            TileIndex tiles = application.world().service(TileIndex.class);
            for (int bat = 0; bat < Flock.BATS; bat++) {
                assertThat(pixels.getPixel(tiles.x(bat), tiles.y(bat))).isEqualTo(Color.rgba8888(Color.WHITE));
            }
            return picture == 10;
        });
        assertThat(played.getSystem(Minimap.class).pixels.isDisposed()).isTrue();
    }

    @Test
    void noLwjglIsOnTheClassPath() {
        assertThatThrownBy(() -> Class.forName("org.lwjgl.Version")).isInstanceOf(ClassNotFoundException.class);
    }

    /** Runs the application on libGDX's thread until the script, which is called after each picture, returns true. */
    private QuiverWorld run(BiPredicate<FlockApplication, Integer> script) throws Exception {
        CompletableFuture<QuiverWorld> ended = new CompletableFuture<>();
        new HeadlessApplication(new FlockApplication(saveFile) {
            private int picture;

            @Override
            public void create() {
                Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> ended.completeExceptionally(e));
                super.create();
            }

            @Override
            public void render() {
                super.render();
                if (script.test(this, picture++)) {
                    Gdx.app.exit();
                }
            }

            @Override
            public void dispose() {
                super.dispose();
                ended.complete(world());
            }
        });
        return ended.get(2, TimeUnit.MINUTES);
    }

    private static long steps(FlockApplication application) {
        return application.world().clock().frames();
    }

    private static long hashAfter(long steps) {
        QuiverWorld world = Flock.builder().build();
        for (long step = 0; step < steps; step++) {
            world.process();
        }
        return world.stateHash();
    }
}
