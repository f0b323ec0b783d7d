package quiver.collision;

/**
 * The point, circle or box that a query holds against a shape, in the frame of that shape's template. Differences of
 * floats fit in doubles, so geometry in this frame is as sharp at the far corner of a map as at the origin.
 */
final class QueryShape {
    /** Two things that were each rounded to floats, on both axes, overlap by less than this many grains. */
    static final double SLOP_GRAINS = 2;

    /** Given to a box that is flat on one axis, so that it cannot pass along the seam between two shapes. */
    private static final double LEAST_HALF_SIZE = 1e-9;

    final Obstacle obstacle = new Obstacle(this);

    double x;
    double y;
    double endX;
    double endY;
    double dx;
    double dy;
    double length;
    double unitX;
    double unitY;
    double halfWidth;
    double halfHeight;
    double radius;

    /** The depth up to which an overlap is only a touch. */
    double slop;

    private double thickness;

    /** Math.hypot is slow, and may round differently from one JDK to the next. */
    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** The distance between neighbouring floats, for anything within {@code reach} of x,y. */
    static double grain(double x, double y, double reach) {
        return Math.ulp((float) (Math.max(Math.abs(x), Math.abs(y)) + reach + 1));
    }

    /** Slop stays well under the mover's own thickness, or a small mover could sink through a thin shape. */
    static double slop(double grain, double thickness) {
        return Math.min(SLOP_GRAINS * grain, thickness / 2);
    }

    static boolean isValid(double halfWidth, double halfHeight, double radius) {
        return halfWidth >= 0 && halfHeight >= 0 && radius >= 0 && Double.isFinite(halfWidth + halfHeight + radius);
    }

    /** Makes this a box (radius 0), a circle (half sizes 0) or a point (all 0). */
    void resize(double newHalfWidth, double newHalfHeight, double newRadius) {
        boolean box = newHalfWidth > 0 || newHalfHeight > 0;
        halfWidth = box ? Math.max(newHalfWidth, LEAST_HALF_SIZE) : 0;
        halfHeight = box ? Math.max(newHalfHeight, LEAST_HALF_SIZE) : 0;
        radius = newRadius;
        thickness = box ? Math.min(halfWidth, halfHeight) : radius;
    }

    void place(double startX, double startY, double grain) {
        x = startX;
        y = startY;
        slop = slopAt(grain);
    }

    double slopAt(double grain) {
        return slop(grain, thickness);
    }

    void aim(double travelX, double travelY) {
        dx = travelX;
        dy = travelY;
        length = length(dx, dy);
        unitX = dx / length;
        unitY = dy / length;
    }

    boolean isPoint() {
        return thickness == 0;
    }

    /** How far the mover extends from its centre in a unit direction. */
    double reachAlong(double directionX, double directionY) {
        return halfWidth * Math.abs(directionX) + halfHeight * Math.abs(directionY) + radius;
    }

    double travelAlong(double directionX, double directionY) {
        return dx * directionX + dy * directionY;
    }

    /** A point's signed distance from the line of travel, times the length of travel. */
    double sideOf(double pointX, double pointY) {
        return dx * (pointY - y) - dy * (pointX - x);
    }

    double timeAbreastOf(double pointX, double pointY) {
        return travelAlong(pointX - x, pointY - y) / travelAlong(dx, dy);
    }
}
