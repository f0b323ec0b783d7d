package quiver.tiled.level;

import quiver.collision.Colliders;
import quiver.collision.ShapeTemplate;
import quiver.tiled.Area;
import quiver.tiled.Point;
import quiver.tiles.TileVisitor;

/**
 * A collision template, and which tiles it covers.
 *
 * @param inset how far inside a tile's edges the template must reach to cover the tile
 */
record Solid(ShapeTemplate template, Extent extent, float inset) {
    /** An area covers a tile if it reaches the middle, where a creature stands. */
    static final float TO_THE_MIDDLE = 0.25f;

    /** A line covers every tile that it touches, or creatures would step over it. */
    static final float ANYWHERE = 0;

    /** The tiles of an area that the template might cover from this position. */
    Area reach(Point at, Area within) {
        double margin = inset == ANYWHERE ? 1 : 0;
        int left = (int) Math.max(within.x(), Math.floor(at.x() + extent.minX() - margin));
        int top = (int) Math.max(within.y(), Math.floor(at.y() + extent.minY() - margin));
        int right = (int) Math.min(within.maxX(), Math.floor(at.x() + extent.maxX() + margin));
        int bottom = (int) Math.min(within.maxY(), Math.floor(at.y() + extent.maxY() + margin));
        return left > right || top > bottom ? Area.EMPTY : new Area(left, top, right - left + 1, bottom - top + 1);
    }

    /** Visits the tiles that it covers, out of those within its {@link #reach}. */
    void cover(Point at, Area reach, TileVisitor visitor) {
        Colliders alone = new Colliders();
        alone.add(template, 0, 0);
        for (int y = reach.y(); y <= reach.maxY(); y++) {
            for (int x = reach.x(); x <= reach.maxX(); x++) {
                float left = (float) (x - at.x());
                float top = (float) (y - at.y());
                if (alone.overlapBox(left + inset, top + inset, left + 1 - inset, top + 1 - inset) != Colliders.NONE) {
                    visitor.visit(x, y);
                }
            }
        }
    }
}
