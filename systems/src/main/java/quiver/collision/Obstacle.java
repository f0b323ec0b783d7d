package quiver.collision;

import org.jspecify.annotations.Nullable;

/**
 * Where a mover's centre may not go: a convex piece of a shape, grown by the mover. Every pairing gives a box that
 * has either rounded corners or two bevelled ones.
 *
 * <pre>
 * box or circle + any mover   rounded box
 * edge + circle               rounded box of no height, turned to lie along the edge
 * edge + box                  box cut by a slab that lies along the edge
 * </pre>
 *
 * One instance is set up again for each piece.
 */
final class Obstacle {
    static final double NEVER = Double.POSITIVE_INFINITY;

    final QueryShape mover;

    // The obstacle's own x axis, and the mover's start and travel in that frame, from the obstacle's centre.
    private double axisX;
    private double axisY;
    private double x;
    private double y;
    private double dx;
    private double dy;

    private double halfWidth;
    private double halfHeight;
    private double radius;
    private @Nullable Edge bevel;

    // What the last call of gap or entry found.
    private double outX;
    private double outY;
    private boolean flat;
    private double gap;
    private double enter;
    private double leave;

    Obstacle(QueryShape mover) {
        this.mover = mover;
    }

    Obstacle ofRoundedBox(double centerX, double centerY, double halfX, double halfY, double rounding) {
        setFrame(centerX, centerY, 1, 0);
        halfWidth = halfX + mover.halfWidth;
        halfHeight = halfY + mover.halfHeight;
        radius = rounding + mover.radius;
        bevel = null;
        return this;
    }

    Obstacle ofEdge(Edge edge) {
        double centerX = (edge.fromX + edge.toX) / 2;
        double centerY = (edge.fromY + edge.toY) / 2;
        if (mover.radius > 0) {
            ofRoundedBox(centerX, centerY, edge.length / 2, 0, 0);
            setFrame(centerX, centerY, -edge.normalY, edge.normalX);
        } else {
            ofRoundedBox(centerX, centerY, Math.abs(edge.toX - centerX), Math.abs(edge.toY - centerY), 0);
            bevel = edge;
        }
        return this;
    }

    private void setFrame(double centerX, double centerY, double newAxisX, double newAxisY) {
        axisX = newAxisX;
        axisY = newAxisY;
        x = (mover.x - centerX) * axisX + (mover.y - centerY) * axisY;
        y = (mover.y - centerY) * axisX - (mover.x - centerX) * axisY;
        dx = mover.travelAlong(axisX, axisY);
        dy = mover.travelAlong(-axisY, axisX);
    }

    double normalX() {
        return outX * axisX - outY * axisY;
    }

    double normalY() {
        return outX * axisY + outY * axisX;
    }

    /** Whether the last entry was through a side rather than a rounded corner. */
    boolean enteredFlat() {
        return flat;
    }

    boolean isOverlapped() {
        return gap() < -mover.slop;
    }

    /** The clearance at the mover's start along the normal, which this sets. Inside, it is minus the depth. */
    double gap() {
        double pastX = Math.abs(x) - halfWidth;
        double pastY = Math.abs(y) - halfHeight;
        if (radius > 0 && pastX > 0 && pastY > 0) {
            double distance = QueryShape.length(pastX, pastY);
            setNormal(Math.copySign(pastX / distance, x), Math.copySign(pastY / distance, y));
            return distance - radius;
        }
        gap = Double.NEGATIVE_INFINITY;
        widenGap(1, 0, halfWidth);
        widenGap(0, 1, halfHeight);
        if (bevel != null) {
            widenGap(bevel.normalX, bevel.normalY, mover.reachAlong(bevel.normalX, bevel.normalY));
        }
        return gap - radius;
    }

    /** Of equally short ways out, the one that the mover is heading for wins. */
    private void widenGap(double slabX, double slabY, double halfSize) {
        double offset = x * slabX + y * slabY;
        double travel = dx * slabX + dy * slabY;
        double sign = Math.copySign(1, offset == 0 ? travel : offset);
        double clearance = Math.abs(offset) - halfSize;
        if (clearance > gap || (clearance == gap && sign * travel > dx * outX + dy * outY)) {
            gap = clearance;
            setNormal(sign * slabX, sign * slabY);
        }
    }

    /** When a mover that starts shallower than {@code depth} gets that deep, or NEVER. Sets the normal. */
    double entry(double depth) {
        double rounding = radius - depth;
        if (halfWidth == 0 && halfHeight == 0) {
            return enterCircle(x, y, rounding);
        }
        enter = -NEVER;
        leave = NEVER;
        clip(1, 0, halfWidth + rounding);
        clip(0, 1, halfHeight + rounding);
        if (bevel != null) {
            clip(bevel.normalX, bevel.normalY, mover.reachAlong(bevel.normalX, bevel.normalY) - depth);
        }
        double time = Math.max(enter, 0);
        if (time >= leave) {
            return NEVER;
        }
        double atX = x + dx * time;
        double atY = y + dy * time;
        if (rounding > 0 && Math.abs(atX) > halfWidth && Math.abs(atY) > halfHeight) {
            return enterCircle(x - Math.copySign(halfWidth, atX), y - Math.copySign(halfHeight, atY), rounding);
        }
        flat = true;
        return time;
    }

    private void clip(double slabX, double slabY, double halfSize) {
        double offset = x * slabX + y * slabY;
        double travel = dx * slabX + dy * slabY;
        if (travel == 0) {
            if (Math.abs(offset) >= halfSize) {
                leave = -NEVER;
            }
            return;
        }
        double sign = Math.copySign(1, travel);
        double near = (-sign * halfSize - offset) / travel;
        if (near > enter) {
            enter = near;
            setNormal(-sign * slabX, -sign * slabY);
        }
        leave = Math.min(leave, (sign * halfSize - offset) / travel);
    }

    /** Works from the point of closest approach: the quadratic formula loses a small circle far from the start. */
    private double enterCircle(double fromX, double fromY, double circleRadius) {
        double unitX = mover.unitX * axisX + mover.unitY * axisY;
        double unitY = mover.unitY * axisX - mover.unitX * axisY;
        double ahead = -(fromX * unitX + fromY * unitY);
        double aside = unitX * fromY - unitY * fromX;
        if (ahead <= 0 || Math.abs(aside) >= circleRadius) {
            return NEVER;
        }
        double halfChord = Math.sqrt((circleRadius - aside) * (circleRadius + aside));
        setNormal(
                (-halfChord * unitX - aside * unitY) / circleRadius,
                (-halfChord * unitY + aside * unitX) / circleRadius);
        flat = false;
        return Math.max(ahead - halfChord, 0) / mover.length;
    }

    private void setNormal(double normalX, double normalY) {
        outX = normalX;
        outY = normalY;
    }
}
