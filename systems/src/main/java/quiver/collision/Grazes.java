package quiver.collision;

import java.util.ArrayList;
import java.util.List;

/**
 * The corners, sides and tangents that lie exactly on a point's path. A point passes what it grazes on one side, and
 * is stopped where it is pinched from both: at a corner that it meets squarely, or in the seam between two shapes.
 */
final class Grazes {
    private static final class Graze {
        double from;
        double to;
        double normalX;
        double normalY;
        int slot;

        /** Whether this surface faces the point, rather than running beside it. */
        boolean faces() {
            return normalX != 0 || normalY != 0;
        }
    }

    /** The grazes on one side of the path. Their objects are reused. */
    private static final class Side {
        final List<Graze> grazes = new ArrayList<>();
        int count;

        Graze next() {
            if (count == grazes.size()) {
                // Doubling makes a new record rare, and with it any allocation.
                for (int i = 0; i <= count; i++) {
                    grazes.add(new Graze());
                }
            }
            return grazes.get(count++);
        }
    }

    private final Mover mover;
    private final Impact impact;
    private final Side positive = new Side();
    private final Side negative = new Side();

    // The first pinch so far.
    private double time;
    private double sumX;
    private double sumY;
    private int slot;

    Grazes(Mover mover, Impact impact) {
        this.mover = mover;
        this.impact = impact;
    }

    void clear() {
        positive.count = 0;
        negative.count = 0;
        time = Obstacle.NEVER;
    }

    /** No pinch after this time can be the first. */
    double deadline() {
        return time;
    }

    /** Notes solid ground on one side between two times. The normal is zero for a surface parallel to the path. */
    void add(boolean onPositiveSide, double from, double to, double normalX, double normalY) {
        if (to < 0 || from > 1) {
            return;
        }
        Graze graze = (onPositiveSide ? positive : negative).next();
        graze.from = Math.max(from, 0);
        graze.to = to;
        graze.normalX = normalX;
        graze.normalY = normalY;
        graze.slot = impact.candidate;
        Side opposite = onPositiveSide ? negative : positive;
        for (int i = 0; i < opposite.count; i++) {
            Graze other = opposite.grazes.get(i);
            if (graze.from <= other.to && other.from <= graze.to) {
                pinch(graze, other);
            }
        }
    }

    /** Of pinches at one time, the two surfaces that agree best win: a wall's face, not a side hidden in its seam. */
    private void pinch(Graze a, Graze b) {
        double when = Math.max(a.from, b.from);
        double x = a.normalX + b.normalX;
        double y = a.normalY + b.normalY;
        int owner = a.faces() == b.faces() ? Math.min(a.slot, b.slot) : (a.faces() ? a : b).slot;
        double better = (x * x + y * y) - (sumX * sumX + sumY * sumY);
        if (when < time || (when == time && (better > 0 || (better == 0 && breaksTie(owner, x, y))))) {
            time = when;
            sumX = x;
            sumY = y;
            slot = owner;
        }
    }

    private boolean breaksTie(int owner, double x, double y) {
        return owner != slot ? owner < slot : mover.unitX * (y - sumY) > mover.unitY * (x - sumX);
    }

    /** Hands the first pinch, if there is one, to the impact. */
    void finish() {
        if (time == Obstacle.NEVER) {
            return;
        }
        double length = Mover.length(sumX, sumY);
        if (length == 0) {
            impact.reach(time, slot, -mover.unitX, -mover.unitY);
        } else {
            impact.reach(time, slot, sumX / length, sumY / length);
        }
    }
}
