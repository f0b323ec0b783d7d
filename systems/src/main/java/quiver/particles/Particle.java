package quiver.particles;

/**
 * How one particle looks, as filled in by {@link ParticleSystem#read}. Make one and reuse it.
 *
 * <p>To draw it, take the rectangle of the sprite's pixels, mirror it as {@link #flips} says, scale it, turn it about
 * its centre, and put that centre at {@code x, y - altitude}.
 */
public final class Particle {
    /** Mirrors left and right. */
    public static final int FLIP_X = 1;

    /** Mirrors top and bottom. */
    public static final int FLIP_Y = 2;

    /** The point on the ground under its centre, in tiles. */
    public float x;

    public float y;

    /** Above the ground, in tiles. */
    public float altitude;

    /** In radians, from east towards south, which is clockwise on the screen. */
    public float angle;

    /** From 0 to 1. */
    public float opacity;

    /** The colour that multiplies its pixels, as 0xRRGGBB. */
    public int tint;

    public float tilesPerPixel;
    public int flips;
    public int sprite;

    /** Its rectangle of the sprite, in pixels from the top left of the sprite as it is stored. */
    public int left;

    public int top;
    public int width;
    public int height;
}
