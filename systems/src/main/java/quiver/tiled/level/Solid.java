package quiver.tiled.level;

import quiver.collision.ShapeTemplate;

/**
 * A collision template, and how it covers tiles.
 *
 * @param inset how far inside a tile's edges the template must reach to cover the tile
 */
record Solid(ShapeTemplate template, float inset) {
    /** An area covers a tile if it reaches the middle, where a creature stands. */
    static final float TO_THE_MIDDLE = 0.25f;

    /** A line covers every tile that it touches, or creatures would step over it. */
    static final float ANYWHERE = 0;

    /** The width of a line, which is in tiles, with a little for rounding. */
    private static final float ALONG_AN_EDGE = 1 / 30f;

    /** A level or upright line does not cover a tile that it only runs beside, or ends at. */
    static float leastInsetOf(Extent shape) {
        return Math.min(shape.maxX() - shape.minX(), shape.maxY() - shape.minY()) < ALONG_AN_EDGE ? ALONG_AN_EDGE : 0;
    }
}
