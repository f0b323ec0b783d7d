package quiver.ambience;

import java.util.Arrays;

/**
 * The ways by which sound reaches the listener, in the order they were found. A route stands for all the shortest paths
 * to one cell through one number of doors. A cell has a route through more doors only if that one is shorter.
 */
final class Routes {
    static final int NONE = -1;

    /** The lengths of steps. 7/5 is within 1% of the root of 2, and whole numbers make equal paths tie exactly. */
    static final int STRAIGHT = 5;

    static final int DIAGONAL = 7;

    /** The most closed doors that a sound is heard through. */
    static final int MAX_DOORS = 2;

    /** The part of the energy that passes a closed door. */
    private static final float THROUGH_DOOR = 0.125f;

    /** The distance in tiles at which energy has halved. Further off it follows the inverse square. */
    private static final float HALVING_DISTANCE = 3;

    /** The distance in tiles at which half of a tile's sound comes from all round. */
    private static final float ENVELOPING_DISTANCE = 1.25f;

    /** Keeps the direction defined where paths from opposite sides cancel. */
    private static final float NUDGE = 1e-6f;

    final int[] cells;
    final int[] lengths;

    /** How many paths each route stands for, and the sum of their first steps from the listener. */
    final float[] paths;

    final float[] stepsX;
    final float[] stepsY;
    int count;

    private final byte[] doors;
    private final int[] longer;
    private final int[] shortestOfCell;
    private final float[] energyAtLength;
    private final float[] focusAtLength;
    private final float[] energyThroughDoors = new float[MAX_DOORS + 1];

    Routes(int cellCount, int earshot) {
        int capacity = cellCount * (MAX_DOORS + 1);
        cells = new int[capacity];
        lengths = new int[capacity];
        paths = new float[capacity];
        stepsX = new float[capacity];
        stepsY = new float[capacity];
        doors = new byte[capacity];
        longer = new int[capacity];
        shortestOfCell = new int[cellCount];
        energyAtLength = new float[earshot * STRAIGHT];
        focusAtLength = new float[earshot * STRAIGHT];
        for (int length = 0; length < energyAtLength.length; length++) {
            float tiles = (float) length / STRAIGHT;
            float fadeToEarshot = square(1 - square(tiles / earshot));
            energyAtLength[length] = fadeToEarshot / (1 + square(tiles / HALVING_DISTANCE));
            focusAtLength[length] = 1 - 1 / (1 + square(tiles / ENVELOPING_DISTANCE));
        }
        for (int passed = 0; passed <= MAX_DOORS; passed++) {
            energyThroughDoors[passed] = passed == 0 ? 1 : energyThroughDoors[passed - 1] * THROUGH_DOOR;
        }
        clear();
    }

    void clear() {
        count = 0;
        Arrays.fill(shortestOfCell, NONE);
    }

    int add(int cell, int length, int doorsPassed, float pathCount, float stepX, float stepY) {
        int route = count++;
        cells[route] = cell;
        lengths[route] = length;
        doors[route] = (byte) doorsPassed;
        paths[route] = pathCount;
        stepsX[route] = stepX;
        stepsY[route] = stepY;
        longer[route] = shortestOfCell[cell];
        shortestOfCell[cell] = route;
        return route;
    }

    boolean reach(int cell) {
        return shortestOfCell[cell] != NONE;
    }

    void mixCell(int cell, Arrival into) {
        for (int route = shortestOfCell[cell]; route != NONE; route = longer[route]) {
            mixRoute(route, into);
        }
    }

    void mixRoute(int route, Arrival into) {
        // A short cut through a door adds only what it saves, so that closing a door never makes anything louder.
        float heardAlready = longer[route] == NONE ? 0 : energyAtLength[lengths[longer[route]]];
        float energy = (energyAtLength[lengths[route]] - heardAlready) * energyThroughDoors[doors[route]];
        // In the open, the mean first step of all shortest paths points exactly at their end. Its longer component is
        // 1 while the paths agree, and less when they leave by different ways.
        float perPath = 1 / paths[route];
        float x = stepsX[route] * perPath + NUDGE;
        float y = stepsY[route] * perPath;
        float agreement = Math.min(1, Math.max(Math.abs(x), Math.abs(y)));
        float toUnit = 1 / (float) Math.sqrt(x * x + y * y + Float.MIN_NORMAL);
        into.add(energy, x * toUnit, y * toUnit, agreement * focusAtLength[lengths[route]], doors[route] > 0);
    }

    private static float square(float value) {
        return value * value;
    }
}
