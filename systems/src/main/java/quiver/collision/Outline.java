package quiver.collision;

import java.util.List;
import quiver.state.StateHasher;

/**
 * The edges of a simple polygon. Movers meet the real edges and never those of a decomposition, so a concave polygon
 * has no inner seams to catch on. An edge only stops what comes at it from outside.
 */
final class Outline {
    /** Area over perimeter: half the width of a long thin outline. */
    final double thickness;

    final Edge[] edges;

    Outline(List<Corner> corners) {
        edges = Edge.around(corners);
        double area = 0;
        double perimeter = 0;
        for (Edge edge : edges) {
            area -= edge.height(edges[0].fromX, edges[0].fromY) * edge.length / 2;
            perimeter += edge.length;
        }
        thickness = area / perimeter;
    }

    /** Counts the edges to the right of the point. The boundary is inside. */
    boolean contains(double x, double y) {
        boolean inside = false;
        for (Edge edge : edges) {
            double height = edge.height(x, y);
            if (height == 0 && edge.boundsContain(x, y)) {
                return true;
            }
            boolean startsPast = edge.fromY > y;
            inside ^= (startsPast != (edge.toY > y)) && (startsPast == (height > 0));
        }
        return inside;
    }

    boolean isOverlapped(QueryShape mover) {
        for (Edge edge : edges) {
            if (Math.abs(edge.height(mover.x, mover.y)) < mover.reachAlong(edge.normalX, edge.normalY)
                    && mover.obstacle.ofEdge(edge).isOverlapped()) {
                return true;
            }
        }
        return false;
    }

    /** Stops a mover whose centre is inside, if it heads away from the nearest way out. */
    void sweepFromInside(QueryShape mover, Impact impact) {
        double nearest = Double.POSITIVE_INFINITY;
        double outX = 0;
        double outY = 0;
        for (Edge edge : edges) {
            double along = edge.along(mover.x, mover.y);
            double distance = Math.abs(edge.height(mover.x, mover.y));
            double normalX = edge.normalX;
            double normalY = edge.normalY;
            if (along < 0 || along > edge.length) {
                double toCornerX = (along < 0 ? edge.fromX : edge.toX) - mover.x;
                double toCornerY = (along < 0 ? edge.fromY : edge.toY) - mover.y;
                distance = QueryShape.length(toCornerX, toCornerY);
                if (distance > 0) {
                    normalX = toCornerX / distance;
                    normalY = toCornerY / distance;
                }
            }
            if (distance < nearest
                    || (distance == nearest && mover.travelAlong(normalX, normalY) > mover.travelAlong(outX, outY))) {
                nearest = distance;
                outX = normalX;
                outY = normalY;
            }
        }
        double depth = nearest + mover.reachAlong(outX, outY);
        if (depth > 0 && mover.travelAlong(outX, outY) < 0) {
            impact.startInside(depth, outX, outY);
        }
    }

    /** Each corner is put on one side of the path once, for both of its edges, so no path slips between the two. */
    void sweepPoint(QueryShape mover, Impact impact) {
        double fromSide = mover.sideOf(edges[0].fromX, edges[0].fromY);
        for (Edge edge : edges) {
            double toSide = mover.sideOf(edge.toX, edge.toY);
            if (fromSide >= 0 && toSide <= 0) {
                if (fromSide == toSide) {
                    runAlong(edge, mover, impact);
                } else {
                    enter(edge, fromSide, toSide, mover, impact);
                }
            }
            fromSide = toSide;
        }
    }

    private static void runAlong(Edge edge, QueryShape mover, Impact impact) {
        double from = mover.timeAbreastOf(edge.fromX, edge.fromY);
        double to = mover.timeAbreastOf(edge.toX, edge.toY);
        if (from > 0 || to > 0) {
            impact.grazes.add(from < to, Math.min(from, to), Math.max(from, to), 0, 0);
        }
    }

    private static void enter(Edge edge, double fromSide, double toSide, QueryShape mover, Impact impact) {
        if (fromSide == 0 || toSide == 0) {
            double time = fromSide == 0
                    ? mover.timeAbreastOf(edge.fromX, edge.fromY)
                    : mover.timeAbreastOf(edge.toX, edge.toY);
            impact.grazes.add(toSide == 0, time, time, edge.normalX, edge.normalY);
            return;
        }
        // The next sweep computes the same height for its start as this one does for its end, so none is skipped.
        double before = edge.height(mover.x, mover.y);
        double after = edge.height(mover.endX, mover.endY);
        if (before >= 0 && after <= 0 && before > after) {
            impact.reach(before / (before - after), impact.candidate, edge.normalX, edge.normalY);
        }
    }

    void sweepArea(QueryShape mover, Impact impact) {
        double halfBreadth = mover.reachAlong(-mover.unitY, mover.unitX) * mover.length;
        for (Edge edge : edges) {
            double approach = mover.travelAlong(edge.normalX, edge.normalY);
            if (approach >= 0
                    || mover.sideOf(edge.fromX, edge.fromY) < -halfBreadth
                    || mover.sideOf(edge.toX, edge.toY) > halfBreadth) {
                continue;
            }
            double height = edge.height(mover.x, mover.y);
            double reach = mover.reachAlong(edge.normalX, edge.normalY);
            if (height + approach > reach || height < -reach) {
                continue;
            }
            Obstacle obstacle = mover.obstacle.ofEdge(edge);
            // An embedded mover may straddle the far side of a thin part, which must not hold it in.
            if (height >= 0 || !obstacle.isOverlapped()) {
                impact.meet(obstacle);
            }
        }
    }

    void hash(StateHasher hasher) {
        for (Edge edge : edges) {
            hasher.add(Double.doubleToLongBits(edge.fromX)).add(Double.doubleToLongBits(edge.fromY));
        }
        hasher.add(edges.length);
    }
}
