package quiver.render.scene;

import quiver.render.Canvas;
import quiver.world.Clock;
import quiver.world.QuiverSystem;
import quiver.world.SystemGroup;

/**
 * A system that draws on its world's {@link Canvas}, once for each picture. It must not change the simulation. Its
 * batch is flushed when it ends, so that statistics and profiles charge it with its own draw call.
 */
@SystemGroup(SystemGroup.RENDERING)
public abstract class RenderSystem extends QuiverSystem {
    private static final double NANOS_PER_SECOND = 1e9;

    protected abstract void draw(Canvas canvas);

    /** The world's canvas, set to the moment that the picture shows, which lies between this step and the next. */
    protected final Canvas canvas() {
        Canvas canvas = world.service(Canvas.class);
        Clock clock = world.clock();
        canvas.setNanos(clock.nanos() + (long) (clock.stepFraction() * NANOS_PER_SECOND / clock.stepsPerSecond()));
        return canvas;
    }

    @Override
    protected final void processSystem() {
        Canvas canvas = canvas();
        draw(canvas);
        canvas.flush();
    }
}
