package quiver.render.tiled;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Sprites;
import quiver.tiled.Area;
import quiver.tiled.Cell;
import quiver.tiled.CellGrid;
import quiver.tiled.CellLayer;
import quiver.tiled.Point;
import quiver.tiled.Pose;
import quiver.tiled.TiledMap;
import quiver.tiled.TilesetTile;
import quiver.tiles.Tile;

/** A tile layer with tiles of any size: a sprite for each cell that can reach the view, in the map's render order. */
final class CellDrawing implements Drawing {
    private final CellGrid cells;
    private final Int2ObjectMap<Quad> quads = new Int2ObjectOpenHashMap<>();
    private final Area reach;
    private final boolean leftward;
    private final boolean upward;

    private CellDrawing(TiledMap map, CellGrid cells, Pictures pictures) {
        this.cells = cells;
        leftward = map.renderOrder().startsWith("left");
        upward = map.renderOrder().endsWith("up");
        IntSet seen = new IntOpenHashSet();
        cells.forEach((x, y, cell) -> {
            TilesetTile tile = seen.add(cell) ? map.tile(cell) : null;
            if (tile != null) {
                pictures.of(tile).ifPresent(picture -> {
                    Pose pose = Pose.inCell(map, tile, Cell.flips(cell), picture.width(), picture.height());
                    quads.put(cell, Quad.of(picture.sprite(), pose, Point.ZERO, map));
                });
            }
        });
        reach = quads.values().stream().map(quad -> quad.reach(map)).reduce(Area.EMPTY, Area::union);
    }

    /** The cheapest way to draw a layer. */
    static Drawing of(TiledMap map, CellLayer layer, Pictures pictures) {
        CellDrawing sprites = new CellDrawing(map, layer.cells(), pictures);
        Area bounds = layer.cells().bounds();
        boolean fitsAGrid = !bounds.isEmpty()
                && Math.max(bounds.width(), bounds.height()) <= Tile.MAX_SIDE
                && sprites.quads.values().stream().allMatch(Quad::fillsItsCell);
        return fitsAGrid ? new GridDrawing(bounds, sprites::spriteAt) : sprites;
    }

    @Override
    public void draw(Canvas canvas, float x, float y, int tint) {
        Camera camera = canvas.camera();
        Area bounds = cells.bounds();
        int left = (int) Math.max(bounds.x(), Math.floor(camera.minTileX() - x) - reach.maxX());
        int top = (int) Math.max(bounds.y(), Math.floor(camera.minTileY() - y) - reach.maxY());
        int right = (int) Math.min(bounds.maxX(), Math.ceil(camera.maxTileX() - x) - reach.x());
        int bottom = (int) Math.min(bounds.maxY(), Math.ceil(camera.maxTileY() - y) - reach.y());
        for (int i = top; i <= bottom; i++) {
            int row = upward ? top + bottom - i : i;
            for (int j = left; j <= right; j++) {
                int column = leftward ? left + right - j : j;
                Quad quad = quads.get(cells.get(column, row));
                if (quad != null) {
                    quad.draw(canvas.world(), x + column, y + row, tint);
                } else if (cells.isPageEmpty(column, row)) {
                    j += restOfPage(column);
                }
            }
        }
    }

    /** How many more columns of its page come after this one, in the order of drawing. */
    private int restOfPage(int column) {
        int before = Math.floorMod(column, CellGrid.PAGE_SIDE);
        return leftward ? before : CellGrid.PAGE_SIDE - 1 - before;
    }

    private int spriteAt(int x, int y) {
        Quad quad = quads.get(cells.get(x, y));
        return quad == null ? Sprites.NONE : quad.sprite();
    }
}
