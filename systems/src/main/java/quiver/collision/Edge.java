package quiver.collision;

import java.util.Arrays;
import java.util.List;

/** One side of an outline, with its outward unit normal. */
final class Edge {
    final double fromX;
    final double fromY;
    final double toX;
    final double toY;
    final double length;
    final double normalX;
    final double normalY;
    private final double perLength;

    private Edge(Corner from, Corner to) {
        fromX = from.x();
        fromY = from.y();
        toX = to.x();
        toY = to.y();
        length = QueryShape.length(toX - fromX, toY - fromY);
        perLength = 1 / length;
        normalX = (toY - fromY) / length;
        normalY = (fromX - toX) / length;
    }

    static Edge[] around(List<Corner> corners) {
        Edge[] edges = new Edge[corners.size()];
        Arrays.setAll(edges, i -> new Edge(corners.get(i), Corners.around(corners, i + 1)));
        return edges;
    }

    /** How far outside the edge's line a point is. It avoids the rounded normal, so a point on the line gives 0. */
    double height(double x, double y) {
        return ((toY - fromY) * (x - fromX) - (toX - fromX) * (y - fromY)) * perLength;
    }

    /** How far along the edge a point is, from its start. */
    double along(double x, double y) {
        return (y - fromY) * normalX - (x - fromX) * normalY;
    }

    boolean boundsContain(double x, double y) {
        return (x - fromX) * (x - toX) <= 0 && (y - fromY) * (y - toY) <= 0;
    }
}
