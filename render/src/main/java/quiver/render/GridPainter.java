package quiver.render;

import static org.lwjgl.opengl.GL33C.*;
import static quiver.render.ScreenTriangle.firstPixel;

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

    private final Canvas canvas;
    private final Display display;
    private final Projection view;
    private final Program program;
    private final ScreenTriangle triangle;
    private final int cellsUniform;
    private final int windowUniform;
    private final int tintUniform;
    private final int backdropUniform;
    private final int softnessUniform;

    GridPainter(String fragmentShader, Canvas canvas, Backdrop backdrop) {
        this.canvas = canvas;
        display = canvas.display();
        view = canvas.camera().projection;
        triangle = new ScreenTriangle(canvas, backdrop);
        program = new Program("grid.vert", fragmentShader, "", canvas.atlas());
        cellsUniform = program.uniform("cells");
        windowUniform = program.uniform("window");
        tintUniform = program.uniform("tint");
        backdropUniform = program.uniform("backdrop");
        softnessUniform = program.uniform("softness");
    }

    void draw(GridLayer layer, CellWindow window, int tint, float softness) {
        int width = display.pixelWidth();
        int height = display.pixelHeight();
        int left = firstPixel(view.pixelX(layer.offsetX()), width);
        int top = firstPixel(view.pixelY(layer.offsetY()), height);
        int right = firstPixel(view.pixelX((double) layer.offsetX() + layer.width()), width);
        int bottom = firstPixel(view.pixelY((double) layer.offsetY() + layer.height()), height);
        if (left == right || top == bottom) {
            return;
        }
        // A cell more all round, for soft edges to blend with.
        int minX = (int) (view.x(left + SAMPLE_POINT) - layer.offsetX()) - 1;
        int minY = (int) (view.y(top + SAMPLE_POINT) - layer.offsetY()) - 1;
        int maxX = Math.min((int) (view.x(right) - layer.offsetX()) + 1, layer.width());
        int maxY = Math.min((int) (view.y(bottom) - layer.offsetY()) + 1, layer.height());
        CellBox filled = window.load(minX, minY, maxX, maxY);
        if (filled.isEmpty()) {
            return;
        }
        left = Math.max(left, firstPixel(view.pixelX((double) layer.offsetX() + filled.minX - 1), width));
        top = Math.max(top, firstPixel(view.pixelY((double) layer.offsetY() + filled.minY - 1), height));
        right = Math.min(right, firstPixel(view.pixelX((double) layer.offsetX() + filled.maxX + 2), width));
        bottom = Math.min(bottom, firstPixel(view.pixelY((double) layer.offsetY() + filled.maxY + 2), height));
        if (left >= right || top >= bottom) {
            return;
        }
        canvas.bindAtlas();

        program.use();
        placeCells(layer, window, minX, minY);
        Program.setColour(tintUniform, tint);
        glUniform1f(softnessUniform, softness);
        triangle.draw(left, top, right, bottom, backdropUniform);
    }

    @Override
    public void close() {
        triangle.close();
        program.close();
    }

    /**
     * Positions count from a cell near the view, so that a float has precision to spare for the place within a cell.
     */
    private void placeCells(GridLayer layer, CellWindow window, int originX, int originY) {
        double halfWidth = display.pixelWidth() / 2.0;
        double halfHeight = display.pixelHeight() / 2.0;
        glUniform4f(
                cellsUniform,
                (float) (view.x(halfWidth + SAMPLE_POINT - 0.5) - layer.offsetX() - originX),
                (float) (view.y(halfHeight + SAMPLE_POINT - 0.5) - layer.offsetY() - originY),
                (float) (halfWidth / view.scaleX),
                (float) (-halfHeight / view.scaleY));
        glUniform4f(
                windowUniform,
                1f / window.width(),
                1f / window.height(),
                (Math.floorMod(originX, window.width()) + 0.5f) / window.width(),
                (Math.floorMod(originY, window.height()) + 0.5f) / window.height());
    }
}
