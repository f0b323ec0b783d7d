package quiver.render.scene;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.render.Console;
import quiver.render.atlas.Font;

/**
 * Has a function print on a console that lies over the whole display, for each picture. The console is cleared first,
 * and has as many cells as fit. Add it last, so that it lies on top. It costs one draw call.
 */
public final class ConsoleRenderer extends RenderSystem {
    private final Console console = new Console(1, 1);
    private final @Nullable Font font;
    private final float size;
    private final Consumer<Console> painter;

    /** In the built-in font, with so many points to each of its pixels. */
    public ConsoleRenderer(float size, Consumer<Console> painter) {
        this(null, size, painter);
    }

    /** In a font of the canvas's atlas, or with null the built-in one. */
    public ConsoleRenderer(@Nullable Font font, float size, Consumer<Console> painter) {
        this.font = font;
        this.size = size;
        this.painter = painter;
    }

    @Override
    protected void draw(Canvas canvas) {
        console.setFont(font == null ? canvas.atlas().font() : font);
        canvas.fit(console, size);
        painter.accept(console);
        canvas.draw(console, 0, 0, size);
    }
}
