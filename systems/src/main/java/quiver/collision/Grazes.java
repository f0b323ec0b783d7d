package quiver.collision;

import quiver.collision.GrazeList.Graze;

/**
 * The corners, sides and tangents that lie exactly on a point's path. A point passes what it grazes on one side, and
 * is stopped where it is pinched from both: at a corner that it meets squarely, or in the seam between two shapes.
 */
final class Grazes {
    private static final int FEW = 8;
    /** Grazes looked at since this was made: the measure of cost that tests use. */
    long steps;

    private final QueryShape mover;
    private final Impact impact;
    private final GrazeList positive = new GrazeList();
    private final GrazeList negative = new GrazeList();
    private int nextLook;

    /** When the point is first pinched, of the grazes that have been looked at. */
    private double time;

    // The best two surfaces that pinch it then: the sum of their normals, and the instance to report.
    private double sumX;
    private double sumY;
    private int slot;

    Grazes(QueryShape mover, Impact impact) {
        this.mover = mover;
        this.impact = impact;
    }

    void clear() {
        positive.clear();
        negative.clear();
        nextLook = 0;
        time = Obstacle.NEVER;
    }

    /** No pinch after this time can be the first. */
    double deadline() {
        return time;
    }

    /** Records solid ground on one side between two times. The normal is zero for a surface parallel to the path. */
    void add(boolean onPositiveSide, double from, double to, double normalX, double normalY) {
        if (to < 0 || from > Math.min(time, 1)) {
            return;
        }
        Graze graze = (onPositiveSide ? positive : negative).add();
        graze.from = Math.max(from, 0);
        graze.to = to;
        // Adding zero turns -0 into 0, so that equal normals sort together.
        graze.normalX = normalX + 0.0;
        graze.normalY = normalY + 0.0;
        graze.slot = impact.candidate;
        // An early pinch cuts the sweep short, but a look costs all the grazes, so looks grow ever rarer.
        int count = positive.size() + negative.size();
        if (count >= nextLook && isFlanked()) {
            findFirstPinch();
            nextLook = count < FEW ? count + 1 : 2 * count;
        }
    }

    /** Hands the first pinch, if there is one, to the impact. */
    void finish() {
        if (isFlanked()) {
            findFirstPinch();
        }
        if (time == Obstacle.NEVER) {
            return;
        }
        chooseSurfaces();
        double length = QueryShape.length(sumX, sumY);
        if (length == 0) {
            impact.reach(time, slot, -mover.unitX, -mover.unitY);
        } else {
            impact.reach(time, slot, sumX / length, sumY / length);
        }
    }

    private boolean isFlanked() {
        return positive.size() > 0 && negative.size() > 0;
    }

    private void findFirstPinch() {
        steps += positive.size() + negative.size();
        positive.sortByStart();
        negative.sortByStart();
        int i = 0;
        int j = 0;
        while (i < positive.size() && j < negative.size()) {
            Graze a = positive.get(i);
            Graze b = negative.get(j);
            if (a.to < b.from) {
                i++;
            } else if (b.to < a.from) {
                j++;
            } else {
                time = Math.max(a.from, b.from);
                return;
            }
        }
    }

    private void chooseSurfaces() {
        positive.keepDistinctAt(time);
        negative.keepDistinctAt(time);
        slot = Instances.NO_SLOT;
        for (int i = 0; i < positive.size(); i++) {
            for (int j = 0; j < negative.size(); j++) {
                consider(positive.get(i), negative.get(j));
            }
        }
    }

    /** The two surfaces that agree best win: a wall's face, not a side hidden in its seam. */
    private void consider(Graze a, Graze b) {
        steps++;
        double x = a.normalX + b.normalX;
        double y = a.normalY + b.normalY;
        int owner = a.faces() == b.faces() ? Math.min(a.slot, b.slot) : (a.faces() ? a : b).slot;
        double better = (x * x + y * y) - (sumX * sumX + sumY * sumY);
        if (slot == Instances.NO_SLOT || better > 0 || (better == 0 && breaksTie(owner, x, y))) {
            sumX = x;
            sumY = y;
            slot = owner;
        }
    }

    private boolean breaksTie(int owner, double x, double y) {
        return owner != slot ? owner < slot : mover.unitX * (y - sumY) > mover.unitY * (x - sumX);
    }
}
