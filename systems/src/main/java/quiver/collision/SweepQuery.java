package quiver.collision;

import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Moves a point, circle or box along a segment, finds what stops it first, and finds a float position to rest at. */
final class SweepQuery extends Probe {
    /** Far more than the rounding of a contact point, far less than a grain. */
    private static final double HAIR = 1e-9;

    private final QueryShape mover = new QueryShape();
    private final Impact impact = new Impact(mover);

    private @Nullable LongPredicate filter;
    private boolean running;
    private double reach;
    private double fromX;
    private double fromY;
    private double toX;
    private double toY;

    SweepQuery(Grid grid) {
        super(grid);
    }

    void checkIdle() {
        if (running) {
            throw changedDuringSweep();
        }
    }

    long grazeSteps() {
        return impact.grazes.steps;
    }

    boolean run(
            float startX,
            float startY,
            float endX,
            float endY,
            double halfX,
            double halfY,
            double radius,
            @Nullable LongPredicate solid,
            Hit hit) {
        checkIdle();
        reach = halfX + halfY + radius;
        if (!QueryShape.isValid(halfX, halfY, radius) || !Double.isFinite((double) startX + startY + endX + endY)) {
            hit.miss(0, startX, startY);
            return false;
        }
        mover.resize(halfX, halfY, radius);
        filter = solid;
        running = true;
        try {
            setPath(startX, startY, endX, endY);
            double skipped = skipToHorizon();
            if (!isBlocked()) {
                hit.miss(1, endX, endY);
                return false;
            }
            hit.strike(instances.id(impact.slot), skipped + impact.time * (1 - skipped), impact);
            if (impact.startedInside() || !findRest(hit)) {
                hit.restAt(startX, startY);
            }
            return true;
        } finally {
            running = false;
            filter = null;
        }
    }

    private void setPath(double startX, double startY, double endX, double endY) {
        fromX = startX;
        fromY = startY;
        toX = endX;
        toY = endY;
    }

    /**
     * Moves a start that is too far out for doubles to resolve a shape, and returns the part of the path skipped.
     * Products of floats are exact, so the line stays where it was.
     */
    private double skipToHorizon() {
        double dx = toX - fromX;
        double dy = toY - fromY;
        boolean steep = Math.abs(dy) > Math.abs(dx);
        double from = steep ? fromY : fromX;
        double to = steep ? toY : toX;
        double horizon = Math.copySign(Shape.HORIZON + reach, from);
        if (Math.abs(from) <= Math.abs(horizon) || (from > horizon) == (to > horizon)) {
            return 0;
        }
        double moment = fromY * toX - toY * fromX;
        fromX = steep ? (horizon * dx - moment) / dy : horizon;
        fromY = steep ? horizon : (horizon * dy + moment) / dx;
        return (horizon - from) / (to - from);
    }

    private boolean isBlocked() {
        impact.clear();
        if (fromX == toX && fromY == toY) {
            return false;
        }
        mover.aim(toX - fromX, toY - fromY);
        search(fromX, fromY, mover.dx, mover.dy, mover.halfWidth + mover.radius, mover.halfHeight + mover.radius);
        impact.grazes.finish();
        return impact.found();
    }

    @Override
    void visit(int slot, ShapeTemplate template) {
        if (filter != null && !isSolid(filter, slot)) {
            return;
        }
        double originX = instances.x(slot);
        double originY = instances.y(slot);
        mover.place(fromX - originX, fromY - originY, QueryShape.grain(originX, originY, template.reach + reach));
        mover.endX = toX - originX;
        mover.endY = toY - originY;
        impact.candidate = slot;
        List<Shape> shapes = template.shapes();
        for (int i = 0; i < shapes.size(); i++) {
            if (mayMeet(shapes.get(i).bounds, originX, originY)) {
                shapes.get(i).sweep(mover, impact);
            }
        }
        deadline = Math.min(impact.deadline(), impact.grazes.deadline());
    }

    /** A {@link Colliders} refuses a change during its own sweep, but cannot know of this one if it is another's. */
    private boolean isSolid(LongPredicate solid, int slot) {
        int edits = grid.edits;
        boolean answer = solid.test(instances.id(slot));
        if (grid.edits != edits) {
            throw changedDuringSweep();
        }
        return answer;
    }

    private static IllegalStateException changedDuringSweep() {
        return new IllegalStateException(
                "A sweep's filter may not sweep, add, move or remove. Do that after the sweep returns.");
    }

    /**
     * Rounding the contact to floats could put the mover inside the shape, or through a thin one. So each float
     * position is itself swept to, from the clear part of the path: first the one on the surface (for a point, just off
     * it), then, in a tight corner, ones ever further back.
     */
    private boolean findRest(Hit hit) {
        double startX = fromX;
        double startY = fromY;
        double unitX = mover.unitX;
        double unitY = mover.unitY;
        double distance = impact.time * mover.length;
        double grain = QueryShape.grain(startX + unitX * distance, startY + unitY * distance, reach);
        double lift = impact.depth + QueryShape.SLOP_GRAINS * grain - mover.slopAt(grain);
        double liftX = impact.normalX * lift;
        double liftY = impact.normalY * lift;
        double back = Math.min(HAIR, distance);
        do {
            double clearX = startX + unitX * (distance - back);
            double clearY = startY + unitY * (distance - back);
            hit.restAt((float) (clearX + liftX), (float) (clearY + liftY));
            setPath(clearX, clearY, hit.x(), hit.y());
            if (!isBlocked()) {
                return true;
            }
            liftX = 0;
            liftY = 0;
            back = Math.max(2 * back, grain);
        } while (back < distance);
        return false;
    }
}
