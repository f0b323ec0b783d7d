package quiver.render.tiled;

import quiver.render.Canvas;
import quiver.render.Cells;
import quiver.render.TileLayer;
import quiver.tiled.Area;

/** A tile layer whose tiles each fill their cell: one draw call, whatever is in view. */
final class GridDrawing implements Drawing {
    private final Area bounds;
    private final TileLayer grid;

    GridDrawing(Area bounds, Cells sprites) {
        this.bounds = bounds;
        grid = new TileLayer(bounds.width(), bounds.height(), (x, y) -> sprites.at(bounds.x() + x, bounds.y() + y));
    }

    @Override
    public void draw(Canvas canvas, float x, float y, int tint) {
        grid.setOffset(x + bounds.x(), y + bounds.y());
        grid.setTint(tint);
        canvas.draw(grid);
    }

    @Override
    public void release() {
        grid.close();
    }
}
