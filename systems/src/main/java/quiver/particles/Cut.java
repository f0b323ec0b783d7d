package quiver.particles;

/** A rectangle of a sprite's pixels in one long: 16 bits each of left, top, width and height, from the lowest up. */
final class Cut {
    private Cut() {}

    static long of(int left, int top, int width, int height) {
        return left | (long) top << 16 | (long) width << 32 | (long) height << 48;
    }

    static int left(long cut) {
        return (char) cut;
    }

    static int top(long cut) {
        return (char) (cut >>> 16);
    }

    static int width(long cut) {
        return (char) (cut >>> 32);
    }

    static int height(long cut) {
        return (char) (cut >>> 48);
    }
}
