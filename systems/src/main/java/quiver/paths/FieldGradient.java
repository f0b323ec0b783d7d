package quiver.paths;

import quiver.tiles.Tile;

/**
 * Reads the way down or up a field. A neighbour may be through a portal. Ties go to the first in reading order, and to
 * steps on foot.
 */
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

    /** The least that any reached neighbour offers a loaded tile of the map. */
    static int bestOffer(WalkMap map, FieldWindow window, int x, int y) {
        int least = FieldWindow.UNREACHED;
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int toX = x + Directions.dx(direction);
            int toY = y + Directions.dy(direction);
            int value = window.getOrWall(toX, toY);
            if (FieldWindow.isReached(value)) {
                least = Math.min(
                        least, value + window.stepCost(direction, map.costs().at(toX, toY)));
            }
        }
        return map.portals == null
                ? least
                : Math.min(least, bestPortalOffer(map.portals.leaving, window, Tile.of(x, y)));
    }

    private static int bestPortalOffer(PortalList portals, FieldWindow window, int tile) {
        int least = FieldWindow.UNREACHED;
        for (int portal = portals.first(tile); portal != PortalList.NONE; portal = portals.next(portal)) {
            int value = window.getOrWall(portals.far(portal));
            if (FieldWindow.isReached(value)) {
                least = Math.min(least, value + FieldWindow.STRAIGHT * portals.cost(portal));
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
                int score =
                        down ? value + window.stepCost(direction, map.costs().at(toX, toY)) : -value;
                if (score < least && !occupancy.isOccupied(toX, toY)) {
                    least = score;
                    best = Tile.of(toX, toY);
                }
            }
        }
        if (map.portals == null) {
            return best;
        }
        PortalList portals = map.portals.leaving;
        for (int portal = portals.first(Tile.of(x, y)); portal != PortalList.NONE; portal = portals.next(portal)) {
            int toX = Tile.x(portals.far(portal));
            int toY = Tile.y(portals.far(portal));
            int value = window.isLoaded(toX, toY) ? window.get(toX, toY) : FieldWindow.UNREACHED;
            if (value != FieldWindow.WALL && map.canStand(toX, toY) && (down ? value < here : value > here)) {
                int score = down ? value + FieldWindow.STRAIGHT * portals.cost(portal) : -value;
                if (score < least && !occupancy.isOccupied(toX, toY)) {
                    least = score;
                    best = portals.far(portal);
                }
            }
        }
        return best;
    }
}
