package quiver.internal.atlas;

/**
 * A rectangle of an atlas image in one long, so that it is fetched at once and goes to a shader as it is. 0 is empty.
 *
 * <pre>
 * 63    48 47   32 31   16 15    0
 *   height   width     y       x
 * </pre>
 */
public final class AtlasRegions {
    private AtlasRegions() {}

    public static long of(int x, int y, int width, int height) {
        return (long) (height << 16 | width) << 32 | (y << 16 | x);
    }

    public static int x(long region) {
        return (int) region & 0xFFFF;
    }

    public static int y(long region) {
        return (int) region >>> 16;
    }

    public static int width(long region) {
        return (int) (region >>> 32) & 0xFFFF;
    }

    public static int height(long region) {
        return (int) (region >>> 48);
    }
}
