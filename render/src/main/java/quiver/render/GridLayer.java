package quiver.render;

import org.jspecify.annotations.Nullable;
import quiver.render.atlas.Atlas;
import quiver.tiles.Tile;

/**
 * A grid of cells that lies over the map and is drawn in one call, whatever its size. Only cells that come into view
 * or change in view go to the graphics card, and its memory there follows the view. Drawing allocates only the first
 * time, and when the view is larger than ever before.
 */
public abstract sealed class GridLayer implements AutoCloseable permits TileLayer, ShadeLayer {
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
        if (window != null && Tile.isOnMap(x, y, width, height)) {
            window.markStale(x, y);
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
            window = newWindow(target);
            canvas = target;
            target.adopt(this);
        }
        return window;
    }

    final void release() {
        if (window != null && canvas != null) {
            canvas.disown(this);
            window.close();
        }
        window = null;
        canvas = null;
    }

    abstract CellWindow newWindow(Canvas target);

    /** Writes the texels of a rectangle, which may lie partly or wholly off the layer, in reading order. */
    abstract void fill(int x, int y, int wide, int high, Atlas atlas, int[] texels);
}
