package quiver.worldgen;

import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/**
 * Connects all the walkable ground of a plan. A pocket that is worth it gets the shortest straight way out, which is a
 * bridge over water and a cutting through anything else. The others are filled in. Each round joins every pocket to
 * some other, so it at least halves their number.
 */
final class Joiner {
    private static final int SMALLEST_POCKET = 9;

    private final Plan plan;
    private final Ground underRock;
    private final BitGrid open;
    private final Pockets pockets;
    private final TileVisitor filler = this::fillIn;
    private final TileVisitor surveyor = this::lookAround;

    // The shortest way out so far: from a tile of the pocket to an open tile outside it, with so many between.
    private int wayFrom;
    private int wayTo;
    private int wayLength;

    /** @param underRock what digging through rock leaves */
    Joiner(Plan plan, Ground underRock) {
        this.plan = plan;
        this.underRock = underRock;
        open = new BitGrid(plan.width, plan.height);
        pockets = new Pockets(plan.width, plan.height);
    }

    void join() {
        plan.copyWalkableTo(open);
        int mainland = pockets.findLargest(open, SMALLEST_POCKET, filler);
        if (mainland == Tile.NONE) {
            // Chance can leave a tiny map with nowhere to stand.
            int x = plan.width / 2;
            int y = plan.height / 2;
            plan.fill(x - 1, y - 1, x + 1, y + 1, underRock);
            return;
        }
        boolean changed = true;
        while (changed) {
            changed = joinPockets(mainland);
        }
    }

    private boolean joinPockets(int mainland) {
        pockets.begin(open);
        pockets.take(mainland);
        boolean any = pockets.next() != Tile.NONE;
        for (int tile = pockets.next(); tile != Tile.NONE; tile = pockets.next()) {
            if (findWayOut(longestWayFor(pockets.take(tile)))) {
                dig();
                // The pocket at the far end has its link for this round too.
                pockets.take(wayTo);
            } else {
                pockets.forEachTile(filler);
            }
        }
        return any;
    }

    /** About as long as the pocket is wide, or more on a thin map, where each lake cuts it in two. */
    private int longestWayFor(int pocketSize) {
        return Math.max((int) Math.sqrt(pocketSize), 3 * pocketSize / Math.min(plan.width, plan.height));
    }

    // Most ways are short, so looking nearby first saves sending long rays from every tile.
    private boolean findWayOut(int longest) {
        wayTo = Tile.NONE;
        for (int limit = 0; wayTo == Tile.NONE && limit < longest; ) {
            limit = Math.min(limit * 4 + 4, longest);
            wayLength = limit + 1;
            pockets.forEachTile(surveyor);
        }
        return wayTo != Tile.NONE;
    }

    private void lookAround(int x, int y) {
        look(x, y, 1, 0);
        look(x, y, -1, 0);
        look(x, y, 0, 1);
        look(x, y, 0, -1);
    }

    private void look(int fromX, int fromY, int dx, int dy) {
        int x = fromX + dx;
        int y = fromY + dy;
        for (int length = 0; length < wayLength && plan.contains(x, y); length++, x += dx, y += dy) {
            if (open.get(x, y)) {
                if (!pockets.pocket.get(x, y)) {
                    wayFrom = Tile.of(fromX, fromY);
                    wayTo = Tile.of(x, y);
                    wayLength = length;
                }
                return;
            }
        }
    }

    private void dig() {
        int dx = Integer.signum(Tile.x(wayTo) - Tile.x(wayFrom));
        int dy = Integer.signum(Tile.y(wayTo) - Tile.y(wayFrom));
        for (int step = 1; step <= wayLength; step++) {
            int x = Tile.x(wayFrom) + dx * step;
            int y = Tile.y(wayFrom) + dy * step;
            open.set(x, y);
            plan.set(
                    x,
                    y,
                    switch (plan.get(x, y)) {
                        case WATER -> Ground.BRIDGE;
                        case TREE -> Ground.GRASS;
                        default -> underRock;
                    });
        }
    }

    private void fillIn(int x, int y) {
        open.clear(x, y);
        plan.set(
                x,
                y,
                switch (plan.get(x, y)) {
                    case BRIDGE, SAND -> Ground.WATER;
                    case GRASS -> Ground.TREE;
                    default -> Ground.ROCK;
                });
    }
}
