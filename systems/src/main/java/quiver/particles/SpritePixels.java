package quiver.particles;

/**
 * What breaking needs to know of the game's pictures. A sprite is a small number, and its pixels are counted from the
 * top left. The methods are called for each break, so they should be quick and not allocate.
 */
public interface SpritePixels {
    /** The greatest width and height of a sprite. */
    int MAX_SIDE = 0xFFFF;

    int width(int sprite);

    int height(int sprite);

    /** Whether the pixel shows at all, however faintly. */
    boolean isOpaque(int sprite, int x, int y);
}
