package colony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.budget.Budget;
import quiver.index.TileIndex;
import quiver.render.display.Display;
import quiver.render.display.DisplayException;
import quiver.render.display.Key;
import quiver.render.scene.GameLoop;
import quiver.render.scene.Scene;
import quiver.world.QuiverWorld;

/** Plays with real OpenGL and no window. */
class PlayTest {
    private final Display display = openDisplay();
    private QuiverWorld world;
    private GameLoop loop;

    @BeforeEach
    void start(@TempDir Path folder) {
        world = Play.build(new Scene(display, Sprite.SIZE), folder.resolve("colony.sav"));
        loop = new GameLoop(world);
    }

    @AfterEach
    void close() {
        display.close();
    }

    @Test
    void loadingTakesBackAFlagThatWasPlantedAfterSaving() {
        TileIndex tiles = world.service(TileIndex.class);
        tap(Key.F5);
        display.input().moveMouse(display.width() / 2, display.height() / 2);
        tap(Key.MOUSE_LEFT);
        assertThat(tiles.count(Colony.FLAG)).isOne();
        tap(Key.F9);
        assertThat(tiles.count(Colony.FLAG)).isZero();
    }

    @Test
    void loadingWithoutASaveTellsThePlayer() {
        tap(Key.F9);
        assertThat(world.getSystem(Controls.class).notice()).contains("no saved game");
    }

    @Test
    void drawingMakesNoGarbage() {
        Budget.parse("groups.rendering.allocatedBytes = 0").assertHolds(world, 60, 60, loop::step);
    }

    private void tap(Key key) {
        display.input().press(key);
        display.input().release(key);
        loop.step();
    }

    private static Display openDisplay() {
        try {
            return Display.offscreen(480, 270);
        } catch (DisplayException e) {
            return abort(e.getMessage());
        }
    }
}
