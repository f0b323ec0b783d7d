package quiver.collision;

/**
 * The first thing that a sweep has run into so far.
 *
 * <p>Contacts are ranked by when the mover would sink deeper than its slop, and reported at the time when it first
 * touches. So a mover that slides over the seam between two shapes never meets the side hidden in the seam.
 */
final class Impact {
    final Grazes grazes;

    /** The slot whose shapes are being tested. */
    int candidate;

    int slot;
    double time;
    double normalX;
    double normalY;

    /** How deep the mover already is at that time. */
    double depth;

    /** When the mover would sink in, or minus its depth if it starts inside, so that the deepest comes first. */
    private double rank;

    Impact(QueryShape mover) {
        grazes = new Grazes(mover, this);
    }

    void clear() {
        slot = Instances.NO_SLOT;
        rank = 1;
        grazes.clear();
    }

    boolean found() {
        return slot != Instances.NO_SLOT;
    }

    boolean startedInside() {
        return rank < 0;
    }

    /** No contact after this time can be the first. */
    double deadline() {
        return Math.max(rank, 0);
    }

    void meet(Obstacle obstacle) {
        QueryShape mover = obstacle.mover;
        double gap = obstacle.gap();
        double gapX = obstacle.normalX();
        double gapY = obstacle.normalY();
        double approach = mover.travelAlong(gapX, gapY);
        // Distance to a convex obstacle falls no faster than it does at the start.
        if (approach >= 0 || gap + approach > 0) {
            return;
        }
        if (gap < -mover.slop) {
            startInside(-gap, gapX, gapY);
            return;
        }
        double sinking = obstacle.entry(mover.slop);
        if (!claim(sinking, candidate)) {
            return;
        }
        set(sinking, obstacle.normalX(), obstacle.normalY(), 0);
        if (mover.isPoint()) {
            return;
        }
        boolean flat = obstacle.enteredFlat();
        double touching = gap <= 0 ? 0 : Math.min(obstacle.entry(0), sinking);
        if (flat) {
            time = touching;
            depth = Math.max(0, mover.slop + (sinking - touching) * mover.travelAlong(normalX, normalY));
        } else if (gap <= 0) {
            set(0, gapX, gapY, -gap);
        } else {
            set(touching, obstacle.normalX(), obstacle.normalY(), 0);
        }
    }

    void startInside(double startDepth, double outX, double outY) {
        if (claim(-startDepth, candidate)) {
            set(0, outX, outY, startDepth);
        }
    }

    /** A point reaches a surface. */
    void reach(double when, int owner, double outX, double outY) {
        if (claim(when, owner)) {
            set(when, outX, outY, 0);
        }
    }

    /** Ties go to the lowest slot, so that the answer does not depend on the order of the grid. */
    private boolean claim(double newRank, int owner) {
        if (newRank < rank || (newRank == rank && (!found() || owner < slot))) {
            rank = newRank;
            slot = owner;
            return true;
        }
        return false;
    }

    private void set(double newTime, double outX, double outY, double newDepth) {
        time = newTime;
        normalX = outX;
        normalY = outY;
        depth = newDepth;
    }
}
