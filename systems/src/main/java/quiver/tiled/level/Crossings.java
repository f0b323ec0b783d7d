package quiver.tiled.level;

import java.util.List;
import quiver.collision.Circle;
import quiver.collision.Shape;
import quiver.tiled.Area;
import quiver.tiled.Point;

/**
 * The steps, from the centre of a tile to that of the next, that cross a shape's outline. A fence on the edge between
 * two tiles reaches the middle of neither, so one of them has to be blocked, or creatures would walk through it.
 */
final class Crossings {
    /** Gives a shape that lies exactly between two tiles to the lower or the right one, however it was rounded. */
    private static final double TIE_BREAK = 1 / 256.0;

    /** Is shown the tile that holds more of the shape, and then the one at the other end of the step. */
    @FunctionalInterface
    interface Visitor {
        void visit(int x, int y, int otherX, int otherY);
    }

    private Crossings() {}

    /** Visits the steps within an area that cross a solid at a position. A step may be visited more than once. */
    static void visit(Solid solid, Point at, Area within, Visitor visitor) {
        Area mirrored = new Area(within.y(), within.x(), within.height(), within.width());
        for (Shape shape : solid.template().shapes()) {
            // A larger circle cannot touch a step without reaching the middle of one of its tiles.
            if (!(shape instanceof Circle circle && circle.radius() > Solid.TO_THE_MIDDLE)) {
                List<Point> corners = Footprint.cornersOf(shape);
                double[] xs = new double[corners.size()];
                double[] ys = new double[corners.size()];
                for (int i = 0; i < xs.length; i++) {
                    xs[i] = corners.get(i).x() + at.x();
                    ys[i] = corners.get(i).y() + at.y();
                }
                visitRows(xs, ys, within, visitor);
                visitRows(ys, xs, mirrored, (y, x, otherY, otherX) -> visitor.visit(x, y, otherX, otherY));
            }
        }
    }

    /** Visits the steps along rows. */
    private static void visitRows(double[] xs, double[] ys, Area within, Visitor visitor) {
        double minX = xs[0];
        double maxX = xs[0];
        for (double x : xs) {
            minX = Math.min(minX, x);
            maxX = Math.max(maxX, x);
        }
        for (int to = 0, from = xs.length - 1; to < xs.length; from = to++) {
            int top = (int) Math.max(within.y(), Math.ceil(Math.min(ys[from], ys[to]) - 0.5));
            int bottom = (int) Math.min(within.maxY(), Math.floor(Math.max(ys[from], ys[to]) - 0.5));
            for (int y = top; y <= bottom && ys[from] != ys[to]; y++) {
                double x = xs[from] + (xs[to] - xs[from]) * (y + 0.5 - ys[from]) / (ys[to] - ys[from]);
                int left = (int) Math.floor(x - 0.5);
                if (left >= within.x() && left < within.maxX()) {
                    // The two sides of a narrow shape must agree, so its middle decides.
                    boolean onRight = (maxX - minX < 1 ? (minX + maxX) / 2 : x) + TIE_BREAK >= left + 1;
                    visitor.visit(onRight ? left + 1 : left, y, onRight ? left : left + 1, y);
                }
            }
        }
    }
}
