package quiver.render.atlas;

/** Colours are ints of the form 0xAARRGGBB, not premultiplied. Nothing here allocates. */
public final class Colours {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLACK = 0xFF000000;
    public static final int TRANSPARENT = 0;

    private Colours() {}

    public static int alpha(int colour) {
        return colour >>> 24;
    }

    public static int red(int colour) {
        return colour >> 16 & 0xFF;
    }

    public static int green(int colour) {
        return colour >> 8 & 0xFF;
    }

    public static int blue(int colour) {
        return colour & 0xFF;
    }

    /** A colour under a tint, as a batch applies it: each channel times the tint's. */
    public static int multiplied(int colour, int tint) {
        return (alpha(colour) * alpha(tint) / 255) << 24
                | (red(colour) * red(tint) / 255) << 16
                | (green(colour) * green(tint) / 255) << 8
                | (blue(colour) * blue(tint) / 255);
    }

    /** What a colour looks like when it is laid over another. */
    public static int over(int upper, int lower) {
        int upperWeight = alpha(upper) * 255;
        int lowerWeight = alpha(lower) * (255 - alpha(upper));
        int weight = upperWeight + lowerWeight;
        if (upperWeight == 0) {
            return lower;
        }
        return (weight / 255) << 24
                | ((red(upper) * upperWeight + red(lower) * lowerWeight) / weight) << 16
                | ((green(upper) * upperWeight + green(lower) * lowerWeight) / weight) << 8
                | ((blue(upper) * upperWeight + blue(lower) * lowerWeight) / weight);
    }

    /** The colour with its alpha multiplied by an opacity, which is cut to lie from 0 to 1. */
    public static int faded(int colour, float opacity) {
        int alpha = Math.round(alpha(colour) * Math.max(0, Math.min(opacity, 1)));
        return alpha << 24 | (colour & 0xFFFFFF);
    }
}
