package quiver.render;

/** Takes coordinates to pixels from the display's top left: pixel = coordinate * scale - origin. */
final class Projection {
    double scaleX = 1;
    double scaleY = 1;
    double originX;
    double originY;

    float pixelX(double x) {
        return (float) (x * scaleX - originX);
    }

    float pixelY(double y) {
        return (float) (y * scaleY - originY);
    }

    /** A width, rounded to a whole number of pixels and at least one. */
    float inWholePixels(float width) {
        return (float) (wholePixels(width) / scaleX);
    }

    double wholePixels(float width) {
        return Math.max(1, Math.floor(width * scaleX + 0.5));
    }

    double x(double pixelX) {
        return (pixelX + originX) / scaleX;
    }

    double y(double pixelY) {
        return (pixelY + originY) / scaleY;
    }
}
