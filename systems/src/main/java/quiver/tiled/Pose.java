package quiver.tiled;

/**
 * Where Tiled draws a tile on an orthogonal map: a box of this size about this centre, holding the flipped image, and
 * then turned about the centre. Pictures and collision shapes are both placed by it, so they agree. Immutable.
 *
 * @param centre in pixels from the cell's top left, or from the object's position
 * @param flips as {@link Cell#flips} gives them
 * @param degrees clockwise
 */
public record Pose(Point centre, double width, double height, int flips, double degrees) {
    /** A tile in a cell, where it stands on the bottom left corner. The size is that of its image. */
    public static Pose inCell(TiledMap map, TilesetTile tile, int flips, int imageWidth, int imageHeight) {
        boolean fillsGrid = tile.tileset().fillsGrid();
        Point size = fillsGrid ? new Point(map.tileWidth(), map.tileHeight()) : new Point(imageWidth, imageHeight);
        Point corner = new Point(0, map.tileHeight() - size.y());
        return inBox(tile.tileset(), corner, size, new Point(imageWidth, imageHeight), flips, 0);
    }

    /** An object's tile. The size is that of its image. */
    public static Pose ofObject(MapObject object, TilesetTile tile, int imageWidth, int imageHeight) {
        Point anchor = tile.tileset().objectAnchor();
        Point size = new Point(object.width(), object.height());
        Point corner = new Point(-anchor.x() * size.x(), -anchor.y() * size.y());
        return inBox(
                tile.tileset(), corner, size, new Point(imageWidth, imageHeight), object.flips(), object.rotation());
    }

    /** Where a point of the image lands, given from 0,0 at its top left to 1,1. */
    public Point place(double across, double down) {
        boolean swapped = (flips & Cell.FLIP_DIAGONAL) != 0;
        double x = ((swapped ? down : across) - 0.5) * ((flips & Cell.FLIP_X) != 0 ? -width : width);
        double y = ((swapped ? across : down) - 0.5) * ((flips & Cell.FLIP_Y) != 0 ? -height : height);
        return new Point(x, y).turned(degrees).plus(centre);
    }

    private static Pose inBox(Tileset tileset, Point corner, Point size, Point image, int flips, double degrees) {
        double scaleX = size.x() / image.x();
        double scaleY = size.y() / image.y();
        if (tileset.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        boolean swapped = (flips & Cell.FLIP_DIAGONAL) != 0;
        // With its sides swapped, the box keeps its bottom left corner.
        double shift = swapped ? (size.y() - size.x()) / 2 : 0;
        Point centre = new Point(
                corner.x() + size.x() / 2 + tileset.offset().x() * scaleX + shift,
                corner.y() + size.y() / 2 + tileset.offset().y() * scaleY + shift);
        double width = image.x() * scaleX;
        double height = image.y() * scaleY;
        return new Pose(centre.turned(degrees), swapped ? height : width, swapped ? width : height, flips, degrees);
    }
}
