package quiver.paths;

import quiver.tiles.Tile;

/** Reads the way down or up a field. Ties go to the first neighbour in reading order. */
final class FieldGradient {
    private FieldGradient() {}

    /** The free neighbour, lower than x,y, through which the bottom is cheapest to reach; or {@link Tile#NONE}. */
    static int down(WalkMap map, FieldWindow window, int x, int y, Occupancy occupancy) {
        return best(map, window, x, y, occupancy, true);
    }

    /** The highest free neighbour that is higher than x,y; or {@link Tile#NONE}. */
    static int up(WalkMap map, FieldWindow window, int x, int y, Occupancy occupancy) {
        return best(map, window, x, y, occupancy, false);
    }

    /** The least that any reached neighbour offers a loaded tile. */
    static int bestOffer(WalkMap map, FieldWindow window, int x, int y) {
        int least = FieldWindow.UNREACHED;
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int toX = x + Directions.dx(direction);
            int toY = y + Directions.dy(direction);
            int value = window.getOrWall(toX, toY);
            if (FieldWindow.isReached(value)) {
                least = Math.min(
                        least,
                        value + FieldWindow.stepCost(direction, map.costs().at(toX, toY)));
            }
        }
        return least;
    }

    private static int best(WalkMap map, FieldWindow window, int x, int y, Occupancy occupancy, boolean down) {
        int here = window.getOrWall(x, y);
        if (!FieldWindow.isReached(here)) {
            return Tile.NONE;
        }
        int best = Tile.NONE;
        int least = Integer.MAX_VALUE;
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int toX = x + Directions.dx(direction);
            int toY = y + Directions.dy(direction);
            int value = window.get(toX, toY);
            if (value != FieldWindow.WALL && (down ? value < here : value > here)) {
                int score = down
                        ? value + FieldWindow.stepCost(direction, map.costs().at(toX, toY))
                        : -value;
                if (score < least && !occupancy.isOccupied(toX, toY)) {
                    least = score;
                    best = Tile.of(toX, toY);
                }
            }
        }
        return best;
    }
}
