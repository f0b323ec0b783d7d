package quiver.hunt;

import quiver.worldgen.LevelGenerator;

/** Picks the tiles for the stairs of a generator's last level. Call each once for a level, {@link #pickUp} first. */
public final class Stairs {
    private static final int UP_DISTANCE = 3;

    /** On a large map, stairs at the far end would never be found. */
    private static final int FURTHEST_DOWN = 64;

    private Stairs() {}

    public static int pickUp(LevelGenerator generator) {
        return generator.nextPlace(UP_DISTANCE, UP_DISTANCE);
    }

    public static int pickDown(LevelGenerator generator) {
        return generator.nextPlace(distanceDown(generator.width()), distanceDown(generator.height()));
    }

    private static int distanceDown(int side) {
        return Math.min(side * 2 / 5, FURTHEST_DOWN);
    }
}
