package quiver.render;

import static org.lwjgl.opengl.GL33C.*;

import quiver.render.display.Display;

/**
 * Draws a {@link GridLayer} as one triangle, whose shader works out the cell under each pixel. There are no edges
 * between tiles, so there can be no seams.
 */
final class GridPainter implements AutoCloseable {
    /**
     * Where a pixel looks, from its top left corner. It is just past the centre, so that at zooms such as 1.5, where
     * centres fall exactly between two pixels of art, rounding errors do not decide. common.glsl has the same number.
     */
    static final double SAMPLE_POINT = 0.5 + 1.0 / 64;

    private final Display display;
    private final Projection view;
    private final DrawCounts counts;
    private final Program program;
    private final int startUniform;
    private final int stepUniform;
    private final int wrapUniform;
    private final int tintUniform;
    private final int softnessUniform;

    GridPainter(String fragmentShader, Display display, Camera camera, DrawCounts counts) {
        this.display = display;
        this.counts = counts;
        view = camera.projection;
        program = new Program("grid.vert", fragmentShader);
        startUniform = program.uniform("start");
        stepUniform = program.uniform("stride");
        wrapUniform = program.uniform("wrap");
        tintUniform = program.uniform("tint");
        softnessUniform = program.uniform("softness");
    }

    void draw(GridLayer layer, CellWindow window, int tint, float softness) {
        int left = firstPixel(view.pixelX(layer.offsetX()), display.pixelWidth());
        int top = firstPixel(view.pixelY(layer.offsetY()), display.pixelHeight());
        int right = firstPixel(view.pixelX((double) layer.offsetX() + layer.width()), display.pixelWidth());
        int bottom = firstPixel(view.pixelY((double) layer.offsetY() + layer.height()), display.pixelHeight());
        if (left == right || top == bottom) {
            return;
        }
        double startX = view.x(left + SAMPLE_POINT) - layer.offsetX();
        double startY = view.y(top + SAMPLE_POINT) - layer.offsetY();
        // A cell more all round, for soft edges to blend with.
        int minX = (int) startX - 1;
        int minY = (int) startY - 1;
        window.load(
                minX,
                minY,
                Math.min((int) (view.x(right) - layer.offsetX()) + 1, layer.width()),
                Math.min((int) (view.y(bottom) - layer.offsetY()) + 1, layer.height()));

        program.use();
        // Small numbers keep a float's precision for the position within a tile.
        glUniform4f(
                startUniform,
                (float) (startX - minX),
                (float) (startY - minY),
                left + 0.5f,
                display.pixelHeight() - top - 0.5f);
        glUniform2f(stepUniform, (float) (1 / view.scaleX), (float) (-1 / view.scaleY));
        glUniform4i(wrapUniform, minX, minY, window.width() - 1, window.height() - 1);
        Program.setColour(tintUniform, tint);
        glUniform1f(softnessUniform, softness);
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, display.pixelHeight() - bottom, right - left, bottom - top);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glDisable(GL_SCISSOR_TEST);
        counts.drawCalls++;
    }

    @Override
    public void close() {
        program.close();
    }

    /** The first pixel that looks at or beyond an edge, kept on the display. */
    private static int firstPixel(float edge, int pixels) {
        return (int) Math.max(0, Math.min(Math.ceil(edge - SAMPLE_POINT), pixels));
    }
}
