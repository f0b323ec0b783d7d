package quiver.worldgen;

/** Lays short straight bridges. */
final class Bridges {
    private static final int LONGEST = 8;

    private Bridges() {}

    /** Bridges the water at a tile the shorter way, if there is walkable ground at both ends. */
    static void across(Plan plan, int x, int y) {
        if (plan.get(x, y) == Ground.WATER) {
            int eastWest = span(plan, x, y, 1, 0);
            int northSouth = span(plan, x, y, 0, 1);
            build(plan, x, y, eastWest <= northSouth ? 1 : 0, eastWest <= northSouth ? 0 : 1);
        }
    }

    /** Bridges the water at a tile along a direction if it can, and returns whether it did. */
    static boolean build(Plan plan, int x, int y, int dx, int dy) {
        if (span(plan, x, y, dx, dy) > LONGEST) {
            return false;
        }
        int ahead = waterBeyond(plan, x, y, dx, dy);
        int behind = waterBeyond(plan, x, y, -dx, -dy);
        plan.fill(x - dx * behind, y - dy * behind, x + dx * ahead, y + dy * ahead, Ground.BRIDGE);
        return true;
    }

    private static int span(Plan plan, int x, int y, int dx, int dy) {
        return waterBeyond(plan, x, y, dx, dy) + 1 + waterBeyond(plan, x, y, -dx, -dy);
    }

    /** The tiles of water before the bank, or too many if there is no bank to land on or another bridge is near. */
    private static int waterBeyond(Plan plan, int x, int y, int dx, int dy) {
        for (int tiles = 0; tiles < LONGEST; tiles++) {
            if (plan.get(x + dy, y + dx) == Ground.BRIDGE || plan.get(x - dy, y - dx) == Ground.BRIDGE) {
                break;
            }
            x += dx;
            y += dy;
            if (plan.get(x, y) != Ground.WATER) {
                return plan.isWalkable(x, y) && plan.get(x, y) != Ground.BRIDGE ? tiles : LONGEST;
            }
        }
        return LONGEST;
    }
}
