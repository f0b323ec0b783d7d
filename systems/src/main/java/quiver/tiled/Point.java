package quiver.tiled;

/** A position in pixels, with y pointing down. Immutable. */
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    /** Turned clockwise about 0,0. Quarter turns are exact, and every JDK gives the same answer. */
    public Point turned(double degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        if (degrees % 90 == 0) {
            sin = Math.rint(sin);
            cos = Math.rint(cos);
        }
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }
}
