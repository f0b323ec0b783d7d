package quiver.render;

import quiver.render.atlas.Sprites;

/**
 * What a shader needs to know of a sprite: its {@linkplain quiver.internal.atlas.AtlasRegions region}, with its flips in
 * the spare top bit of three of the four fields. common.glsl takes it apart.
 */
final class Sources {
    private Sources() {}

    /** The low int: x and y, with the flips of each. */
    static int corner(long region, int sprite) {
        return (int) region | (sprite & Sprites.FLIP_X) >>> 16 | (sprite & Sprites.FLIP_Y) << 1;
    }

    /** The high int: width and height, with the diagonal flip. */
    static int size(long region, int sprite) {
        return (int) (region >>> 32) | (sprite & Sprites.FLIP_DIAGONAL) << 2;
    }
}
