package quiver.tiled.level;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import quiver.collision.Box;
import quiver.collision.Circle;
import quiver.collision.Colliders;
import quiver.collision.Polygon;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.tiled.Area;
import quiver.tiled.Point;
import quiver.tiles.TileVisitor;

/**
 * The tiles that one shape covers, found row by row. Only those near its outline are tested singly. Between them, a run
 * of tiles is all inside or all outside, so one test settles it.
 */
final class Footprint {
    /** In tiles. It is more than the rounding of any coordinate as a float. */
    private static final double SLACK = 1 / 32.0;

    private final Colliders alone = new Colliders(1);
    private final Point[] corners;
    private final boolean curved;
    private final Point at;
    private final float inset;
    private final Area reach;

    /** The columns of the row in hand that the outline comes near, from the left of the reach. */
    private final BitSet nearOutline = new BitSet();

    private Footprint(Shape shape, float inset, Point at, Area within) {
        this.at = at;
        alone.add(ShapeTemplate.of(shape), 0, 0);
        corners = cornersOf(shape).stream().map(at::plus).toArray(Point[]::new);
        curved = shape instanceof Circle;
        Extent extent = Extent.of(Arrays.asList(corners));
        this.inset = Math.max(inset, Solid.leastInsetOf(extent));
        int left = (int) Math.max(within.x(), Math.floor(extent.minX() - SLACK));
        int top = (int) Math.max(within.y(), Math.floor(extent.minY() - SLACK));
        int right = (int) Math.min(within.maxX(), Math.floor(extent.maxX() + SLACK));
        int bottom = (int) Math.min(within.maxY(), Math.floor(extent.maxY() + SLACK));
        reach = left > right || top > bottom ? Area.EMPTY : new Area(left, top, right - left + 1, bottom - top + 1);
    }

    /**
     * Visits the tiles of an area that a solid covers from a position, once for each of its shapes that does.
     *
     * @param work receives how many tiles each step has tested or visited, and may throw to end it
     */
    static void visit(Solid solid, Point at, Area within, LongConsumer work, TileVisitor visitor) {
        for (Shape shape : solid.template().shapes()) {
            Footprint footprint = new Footprint(shape, solid.inset(), at, within);
            work.accept(1);
            for (int y = footprint.reach.y(); y <= footprint.reach.maxY(); y++) {
                work.accept(footprint.visitRow(y, visitor));
            }
        }
    }

    private int visitRow(int y, TileVisitor visitor) {
        markOutline(y);
        int work = 0;
        for (int from = 0, to; from < reach.width(); from = to) {
            int next = nearOutline.nextSetBit(from);
            to = next < 0 ? reach.width() : Math.max(next, from + 1);
            boolean covered = covers(reach.x() + from, y);
            for (int column = from; covered && column < to; column++) {
                visitor.visit(reach.x() + column, y);
            }
            work += covered ? to - from : 1;
        }
        return work;
    }

    private void markOutline(int y) {
        nearOutline.set(0, reach.width(), curved);
        for (int to = 0, from = corners.length - 1; to < corners.length; from = to++) {
            markEdge(corners[from], corners[to], y - SLACK, y + 1 + SLACK);
        }
    }

    /** Marks the columns of the part of an edge that lies between two heights. */
    private void markEdge(Point from, Point to, double top, double bottom) {
        if ((from.y() < top && to.y() < top) || (from.y() > bottom && to.y() > bottom)) {
            return;
        }
        double start = clippedX(from, to, top, bottom);
        double end = clippedX(to, from, top, bottom);
        int first = (int) Math.max(Math.floor(Math.min(start, end) - SLACK) - reach.x(), 0);
        int last = (int) Math.min(Math.floor(Math.max(start, end) + SLACK) - reach.x(), reach.width() - 1);
        if (first <= last) {
            nearOutline.set(first, last + 1);
        }
    }

    /** Where an edge that reaches a band enters it, coming from one end. */
    private static double clippedX(Point end, Point other, double top, double bottom) {
        double y = Math.max(top, Math.min(end.y(), bottom));
        return y == end.y() ? end.x() : end.x() + (other.x() - end.x()) * (y - end.y()) / (other.y() - end.y());
    }

    private boolean covers(int x, int y) {
        float left = (float) (x - at.x());
        float top = (float) (y - at.y());
        return alone.overlapBox(left + inset, top + inset, left + 1 - inset, top + 1 - inset) != Colliders.NONE;
    }

    /** For a circle, those of the box around it. */
    static List<Point> cornersOf(Shape shape) {
        if (shape instanceof Polygon polygon) {
            return IntStream.range(0, polygon.cornerCount())
                    .mapToObj(corner -> new Point(polygon.x(corner), polygon.y(corner)))
                    .toList();
        }
        if (shape instanceof Circle circle) {
            double radius = circle.radius();
            return rectangle(circle.x() - radius, circle.y() - radius, circle.x() + radius, circle.y() + radius);
        }
        Box box = (Box) shape;
        return rectangle(box.minX(), box.minY(), box.maxX(), box.maxY());
    }

    private static List<Point> rectangle(double left, double top, double right, double bottom) {
        return List.of(new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom));
    }
}
