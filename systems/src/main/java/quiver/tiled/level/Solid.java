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
}
