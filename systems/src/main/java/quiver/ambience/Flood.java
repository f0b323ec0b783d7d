package quiver.ambience;

import java.util.Arrays;

/**
 * Finds the {@link Routes} from the centre of a {@link Window}: Dijkstra's search on buckets, which also counts the
 * shortest paths. It floods once through the open, then again from the doors that it met, and so on. Solid cells and
 * doors are reached, so that they can be heard themselves. A diagonal step needs an open cell beside it.
 */
final class Flood {
    private static final int DOOR_BITS = 2;
    private static final int END = 0;

    private final Window window;
    private final Routes routes;
    private final int lengthLimit;

    /** For each cell, the best way so far: its {@link #key}, how many paths tie for it, and their first steps. */
    private final int[] keys;

    private final float[] paths;
    private final float[] stepsX;
    private final float[] stepsY;

    /** A linked list of waiting cells for each length. Entries count from 1. */
    private final int[] firstEntries;

    private final int[] nextEntries;
    private final int[] entryCells;
    private int entries;

    Flood(Window window, Routes routes, int earshot) {
        this.window = window;
        this.routes = routes;
        lengthLimit = earshot * Routes.STRAIGHT;
        int cells = window.passages.length;
        keys = new int[cells];
        paths = new float[cells];
        stepsX = new float[cells];
        stepsY = new float[cells];
        firstEntries = new int[lengthLimit];
        // In one flood a cell waits at most twice: after a diagonal step, and after a straight one that beats it.
        nextEntries = new int[2 * cells + 1];
        entryCells = new int[2 * cells + 1];
    }

    void run() {
        routes.clear();
        // No way has this key, and just those within earshot are less.
        Arrays.fill(keys, key(lengthLimit, 0) - 1);
        leaveCentre();
        int from = 0;
        int to = 0;
        boolean metDoor = true;
        for (int doors = 0; doors <= Routes.MAX_DOORS && metDoor; doors++) {
            metDoor = flood(doors, from, to);
            from = to;
            to = routes.count;
            entries = 0;
        }
    }

    private void leaveCentre() {
        keys[window.centre] = key(0, 0);
        spread(routes.add(window.centre, 0, 0, 1, 0, 0), 0);
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                stepsX[window.centre + dy * window.side + dx] = dx;
                stepsY[window.centre + dy * window.side + dx] = dy;
            }
        }
    }

    /** Goes on from the doors among the last flood's routes, and returns whether it met more. */
    private boolean flood(int doors, int lastFrom, int lastTo) {
        byte[] passages = window.passages;
        boolean metDoor = false;
        int earlier = lastFrom;
        for (int length = 0; length < lengthLimit; length++) {
            for (; earlier < lastTo && routes.lengths[earlier] == length; earlier++) {
                if (passages[routes.cells[earlier]] == Window.DOOR) {
                    spread(earlier, doors);
                }
            }
            for (int entry = firstEntries[length]; entry != END; entry = nextEntries[entry]) {
                int cell = entryCells[entry];
                if (keys[cell] == key(length, doors)) {
                    int route = routes.add(cell, length, doors, paths[cell], stepsX[cell], stepsY[cell]);
                    metDoor |= passages[cell] == Window.DOOR;
                    if (passages[cell] == Window.OPEN) {
                        spread(route, doors);
                    }
                }
            }
            firstEntries[length] = END;
        }
        return metDoor;
    }

    private void spread(int route, int doors) {
        int cell = routes.cells[route];
        int above = cell - window.side;
        int below = cell + window.side;
        int straight = key(routes.lengths[route] + Routes.STRAIGHT, doors);
        int diagonal = key(routes.lengths[route] + Routes.DIAGONAL, doors);
        offer(above, straight, route);
        offer(cell - 1, straight, route);
        offer(cell + 1, straight, route);
        offer(below, straight, route);
        if (eitherIsOpen(above, cell - 1)) {
            offer(above - 1, diagonal, route);
        }
        if (eitherIsOpen(above, cell + 1)) {
            offer(above + 1, diagonal, route);
        }
        if (eitherIsOpen(below, cell - 1)) {
            offer(below - 1, diagonal, route);
        }
        if (eitherIsOpen(below, cell + 1)) {
            offer(below + 1, diagonal, route);
        }
    }

    private boolean eitherIsOpen(int cell, int other) {
        return ((window.passages[cell] | window.passages[other]) & Window.OPEN) != 0;
    }

    private void offer(int cell, int key, int from) {
        if (key <= keys[cell]) {
            accept(cell, key, from);
        }
    }

    private void accept(int cell, int key, int from) {
        if (key == keys[cell]) {
            paths[cell] += routes.paths[from];
            stepsX[cell] += routes.stepsX[from];
            stepsY[cell] += routes.stepsY[from];
            return;
        }
        keys[cell] = key;
        paths[cell] = routes.paths[from];
        stepsX[cell] = routes.stepsX[from];
        stepsY[cell] = routes.stepsY[from];
        int entry = ++entries;
        entryCells[entry] = cell;
        nextEntries[entry] = firstEntries[lengthOf(key)];
        firstEntries[lengthOf(key)] = entry;
    }

    /** Orders ways by length, and equal ones by their doors. */
    private static int key(int length, int doors) {
        return length << DOOR_BITS | doors;
    }

    private static int lengthOf(int key) {
        return key >> DOOR_BITS;
    }
}
