package quiver.tiled.level;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import quiver.collision.Shape;
import quiver.tiled.MapObject;
import quiver.tiled.Point;

/** The geometry of an object, from its position. Objects of equal figures share one collision template. */
record Figure(MapObject.Form form, double width, double height, double degrees, List<Point> points) {
    private static final int CORNERS_OF_AN_ELLIPSE = 16;

    /** In tiles. */
    private static final double HALF_WIDTH_OF_A_LINE = 1 / 64.0;

    private static final double ROUNDING = 1e-6;

    static Figure of(MapObject object) {
        return new Figure(object.form(), object.width(), object.height(), object.rotation(), object.points());
    }

    /** The corners in pixels, turned. A curve is given as a polygon. */
    List<Point> corners() {
        List<Point> corners = switch (form) {
            case POLYGON, POLYLINE -> points;
            case POINT -> List.of(Point.ZERO);
            case ELLIPSE -> rounded(width / 2, height / 2);
            case CAPSULE -> rounded(Math.min(width, height) / 2, Math.min(width, height) / 2);
            default -> List.of(Point.ZERO, new Point(width, 0), new Point(width, height), new Point(0, height));
        };
        return corners.stream().map(corner -> corner.turned(degrees)).toList();
    }

    /** Its solid shapes, given how its pixels map to tiles. A figure without length or area has none. */
    List<Shape> shapes(UnaryOperator<Point> toTiles) {
        List<Point> corners = corners().stream().map(toTiles).toList();
        if (form == MapObject.Form.POLYLINE) {
            return lines(corners, false);
        }
        Extent extent = Extent.of(corners);
        if (form == MapObject.Form.ELLIPSE && isCircle(corners, extent.centre())) {
            Point centre = extent.centre();
            return List.of(
                    Shape.circle((float) centre.x(), (float) centre.y(), (float) distance(corners.get(0), centre)));
        }
        if (extent.hasArea() && corners.size() == 4 && isAlongTheAxes(corners)) {
            return List.of(Shape.box(
                    (float) extent.minX(), (float) extent.minY(), (float) extent.maxX(), (float) extent.maxY()));
        }
        try {
            return List.of(polygon(corners));
        } catch (IllegalArgumentException notSimple) {
            // Tiled lets an outline cross itself or lie flat. Its edges still stop things.
            return lines(corners, true);
        }
    }

    /** A rectangle with corners that are quarters of an ellipse. */
    private List<Point> rounded(double radiusX, double radiusY) {
        int steps = CORNERS_OF_AN_ELLIPSE / 4;
        Set<Point> corners = new LinkedHashSet<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double x = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double y = quarter < 2 ? height - radiusY : radiusY;
            for (int step = 0; step <= steps; step++) {
                Point direction = new Point(1, 0).turned(90.0 * quarter + 90.0 * step / steps);
                corners.add(new Point(x + radiusX * direction.x(), y + radiusY * direction.y()));
            }
        }
        return List.copyOf(corners);
    }

    private static boolean isCircle(List<Point> corners, Point centre) {
        double radius = distance(corners.get(0), centre);
        return radius > ROUNDING
                && corners.size() == CORNERS_OF_AN_ELLIPSE
                && corners.stream().allMatch(corner -> Math.abs(distance(corner, centre) - radius) < ROUNDING);
    }

    private static boolean isAlongTheAxes(List<Point> corners) {
        return corners.stream().distinct().count() == 4
                && IntStream.range(0, 4).allMatch(i -> {
                    Point next = corners.get((i + 1) % 4);
                    return corners.get(i).x() == next.x() || corners.get(i).y() == next.y();
                });
    }

    private static List<Shape> lines(List<Point> corners, boolean closed) {
        List<Shape> lines = new ArrayList<>();
        for (int i = closed ? 0 : 1; i < corners.size(); i++) {
            Point from = corners.get(Math.floorMod(i - 1, corners.size()));
            Point to = corners.get(i);
            double length = distance(from, to);
            if (length > ROUNDING) {
                // Each line runs on past its ends, so that it overlaps the next.
                double scale = HALF_WIDTH_OF_A_LINE / length;
                double x = (to.x() - from.x()) * scale;
                double y = (to.y() - from.y()) * scale;
                lines.add(polygon(List.of(
                        from.plus(new Point(-x + y, -y - x)),
                        to.plus(new Point(x + y, y - x)),
                        to.plus(new Point(x - y, y + x)),
                        from.plus(new Point(-x - y, -y + x)))));
            }
        }
        return lines;
    }

    private static Shape polygon(List<Point> corners) {
        float[] coordinates = new float[2 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            coordinates[2 * i] = (float) corners.get(i).x();
            coordinates[2 * i + 1] = (float) corners.get(i).y();
        }
        return Shape.polygon(coordinates);
    }

    private static double distance(Point from, Point to) {
        return StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
    }
}
