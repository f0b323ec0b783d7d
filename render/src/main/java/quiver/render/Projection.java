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

    double x(double pixelX) {
        return (pixelX + originX) / scaleX;
    }

    double y(double pixelY) {
        return (pixelY + originY) / scaleY;
    }
}
