package quiver.worldgen;

import java.util.ArrayList;
import java.util.List;

/** Finds the rooms of a level that has no walls to mark them: rectangles of walkable ground that do not touch. */
final class Clearings {
    /** Large squares are looked for first, so that small ones do not break up a hall. */
    private static final int[] SIDES = {12, 8, 6, 4};

    private static final int LONGEST_SIDE = 20;

    private final BitGrid unclaimed;
    private final List<Room> found = new ArrayList<>();

    private Clearings(Plan plan) {
        unclaimed = new BitGrid(plan.width, plan.height);
        plan.copyWalkableTo(unclaimed);
    }

    static List<Room> of(Plan plan) {
        Clearings clearings = new Clearings(plan);
        for (int side : SIDES) {
            clearings.claimSquares(side);
        }
        return List.copyOf(clearings.found);
    }

    private void claimSquares(int side) {
        for (int y = 0; y + side <= unclaimed.height; y++) {
            for (int x = 0; x + side <= unclaimed.width; x++) {
                if (isUnclaimed(x, y, side, side)) {
                    claim(grown(x, y, side));
                }
            }
        }
    }

    private Room grown(int x, int y, int side) {
        int width = side;
        int height = side;
        for (int step = side; step < LONGEST_SIDE; step++) {
            width += isUnclaimed(x + width, y, 1, height) ? 1 : 0;
            height += isUnclaimed(x, y + height, width, 1) ? 1 : 0;
        }
        return new Room(x, y, width, height);
    }

    private void claim(Room room) {
        found.add(room);
        int right = Math.min(room.x() + room.width(), unclaimed.width - 1);
        int bottom = Math.min(room.y() + room.height(), unclaimed.height - 1);
        for (int y = Math.max(room.y() - 1, 0); y <= bottom; y++) {
            unclaimed.clearSpan(Math.max(room.x() - 1, 0), right, y);
        }
    }

    private boolean isUnclaimed(int left, int top, int width, int height) {
        boolean all = left + width <= unclaimed.width && top + height <= unclaimed.height;
        for (int y = top; all && y < top + height; y++) {
            for (int x = left; all && x < left + width; x++) {
                all = unclaimed.get(x, y);
            }
        }
        return all;
    }
}
