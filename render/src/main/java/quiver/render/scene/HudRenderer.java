package quiver.render.scene;

import java.util.function.Consumer;
import quiver.render.Canvas;

/** Has a function draw text, icons and panels for each picture. Add it last, so that they lie on top. */
public final class HudRenderer extends RenderSystem {
    private final Consumer<Canvas> painter;

    public HudRenderer(Consumer<Canvas> painter) {
        this.painter = painter;
    }

    @Override
    protected void draw(Canvas canvas) {
        painter.accept(canvas);
    }
}
