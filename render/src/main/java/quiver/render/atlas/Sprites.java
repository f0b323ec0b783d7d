package quiver.render.atlas;

/**
 * A sprite is an int: a number that an {@link AtlasBuilder} gave out, counting from 1, with any flips or-ed in. The
 * flips have the bits and the meaning that Tiled gives them, so the diagonal one applies first.
 */
public final class Sprites {
    /** Draws nothing. */
    public static final int NONE = 0;

    /** Swaps left and right. */
    public static final int FLIP_X = 1 << 31;

    /** Swaps top and bottom. */
    public static final int FLIP_Y = 1 << 30;

    /** Swaps the top right and bottom left corners. With {@link #FLIP_X} it makes a quarter turn clockwise. */
    public static final int FLIP_DIAGONAL = 1 << 29;

    public static final int FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL;

    private Sprites() {}

    public static int unflipped(int sprite) {
        return sprite & ~FLIPS;
    }
}
