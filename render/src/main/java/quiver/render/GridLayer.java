package quiver.render;

import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/**
 * A grid of cells that lies over the map and is drawn in one call, whatever its size. Only cells that come into view
 * or change in view go to the graphics card, and its memory there follows the view. Only the box around the cells that
 * show something is painted. Drawing allocates only the first time, and when the view is larger than ever before.
 */
public abstract sealed class GridLayer implements AutoCloseable permits TileLayer, ShadeLayer, LightLayer {
    private final int width;
    private final int height;
    private float offsetX;
    private float offsetY;
    private @Nullable Canvas canvas;
    private @Nullable CellWindow window;

    GridLayer(int width, int height) {
        Tile.checkMapSize(width, height);
        this.width = width;
        this.height = height;
    }

    public final int width() {
        return width;
    }

    public final int height() {
        return height;
    }

    /** Puts the layer's top left corner at this world position. */
    public final void setOffset(float x, float y) {
        offsetX = x;
        offsetY = y;
    }

    /** Has a cell looked up again before it is next shown. One off the layer is ignored. */
    public final void refresh(int x, int y) {
        refresh(x, y, 1, 1);
    }

    /** The same for a rectangle of cells, at the cost of the 32x32 chunks that it touches. */
    public final void refresh(int x, int y, int columns, int rows) {
        int maxX = (int) Math.min((long) x + columns, width) - 1;
        int maxY = (int) Math.min((long) y + rows, height) - 1;
        if (window != null && columns > 0 && rows > 0 && Math.max(x, 0) <= maxX && Math.max(y, 0) <= maxY) {
            window.markStale(Math.max(x, 0), Math.max(y, 0), maxX, maxY);
        }
    }

    /** Has every cell looked up again before it is next shown. */
    public final void refresh() {
        if (window != null) {
            window.markAllStale();
        }
    }

    /** Frees the layer's memory on the graphics card, as closing the canvas or the display also does. */
    @Override
    public void close() {
        release();
    }

    final float offsetX() {
        return offsetX;
    }

    final float offsetY() {
        return offsetY;
    }

    final CellWindow windowOn(Canvas target) {
        if (window == null || canvas != target) {
            release();
            window = new CellWindow(this, target);
            canvas = target;
            target.adopt(window);
        }
        return window;
    }

    final void release() {
        if (window != null && canvas != null) {
            canvas.unregister(window);
            window.close();
        }
        window = null;
        canvas = null;
    }

    abstract Texture.Format format();

    /**
     * Writes the texels of a rectangle, which may lie partly or wholly off the layer, in reading order. A cell that
     * shows nothing ends in an int of 0.
     */
    abstract void fill(CellBox box, Canvas canvas, int[] texels);
}
