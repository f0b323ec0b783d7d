package quiver.render.scene;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.world.QuiverWorld;

/**
 * Runs a world on its {@link Canvas}. Each frame takes in input, runs the fixed steps that are due, draws once between
 * the last step and the next, and presents. It allocates nothing.
 */
public final class GameLoop {
    private static final double NANOS_PER_SECOND = 1e9;

    private final Supplier<QuiverWorld> nextWorld;
    private final Canvas canvas;
    private @Nullable QuiverWorld lastWorld;

    public GameLoop(QuiverWorld world) {
        this(world.service(Canvas.class), () -> world);
    }

    /**
     * For a game whose levels share a canvas. Before each frame it asks which world to run, and the game may change
     * level. It asks again after steps that drew nothing, so that a level which was entered during them is shown.
     */
    public GameLoop(Canvas canvas, Supplier<QuiverWorld> nextWorld) {
        this.canvas = canvas;
        this.nextWorld = nextWorld;
    }

    /** Plays in real time until the display is asked to close. */
    public void run() {
        long last = System.nanoTime();
        while (!canvas.display().isCloseRequested()) {
            long now = System.nanoTime();
            frame((now - last) / NANOS_PER_SECOND);
            last = now;
        }
    }

    /** Plays one frame, as if this much time had passed since the last. */
    public void frame(double elapsedSeconds) {
        canvas.display().poll();
        QuiverWorld world = worldToRun();
        long drawCalls = canvas.counts().drawCalls();
        if (world.advance(elapsedSeconds) > 0 && canvas.counts().drawCalls() == drawCalls) {
            // A level that is left before its last due step draws nothing, and the screen would flash blank.
            QuiverWorld entered = worldToRun();
            if (entered != world) {
                entered.redraw();
            }
        }
        canvas.present();
    }

    /** Plays one frame of exactly one step, as for a screenshot, a test or a profile. */
    public void step() {
        canvas.display().poll();
        worldToRun().process();
        canvas.present();
    }

    private QuiverWorld worldToRun() {
        QuiverWorld world = nextWorld.get();
        if (lastWorld != null && world != lastWorld) {
            // Nothing should glide from where it was when this level was last shown.
            canvas.refresh();
        }
        lastWorld = world;
        return world;
    }
}
