package quiver.hunt;

import quiver.paths.Route;
import quiver.tiles.Compass;

/**
 * A short route packed into an int, so that it fits a column: three bits a {@link Compass} direction, the next step
 * lowest, under a 1 that marks the end.
 */
final class Trail {
    static final int NONE = 0;
    /** In place of a route, for one who has stepped onto an arrow that it has room for. */
    static final int ON_ARROW = -1;

    static final int MAX_STEPS = 10;

    private static final int END = 1;
    private static final int STEP_BITS = 3;

    private Trail() {}

    /** The route from this start, or {@link #NONE} if it is too long. */
    static int of(int start, Route route) {
        if (route.steps() > MAX_STEPS) {
            return NONE;
        }
        int trail = END;
        for (int step = route.steps() - 1; step >= 0; step--) {
            trail = trail << STEP_BITS | Compass.between(step == 0 ? start : route.tile(step - 1), route.tile(step));
        }
        return trail;
    }

    static boolean hasSteps(int trail) {
        return trail > END;
    }

    static int nextDirection(int trail) {
        return trail & (Compass.DIRECTIONS - 1);
    }

    static int rest(int trail) {
        return trail >>> STEP_BITS;
    }
}
