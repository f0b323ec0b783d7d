package quiver.walkers;

import quiver.paths.WalkMap;

/**
 * Works out what a step off a route would cost, with no search. The walker would take the same steps as before, shifted
 * by that step, and rejoin its route where that is cheapest. So a route that goes east and then south may go south first
 * for nothing.
 */
final class Sidesteps {
    private static final int LOOKAHEAD = 14;

    private final Routes routes;
    private final Traffic traffic;

    // The start of the route that was last read. Step i leads from tile i, and cost i is that of getting there.
    private final int[] steps = new int[LOOKAHEAD];
    private final int[] tiles = new int[LOOKAHEAD + 1];
    private final int[] costs = new int[LOOKAHEAD + 1];
    private int length;

    // The cheapest way back: so many shifted steps, and then a joining step or none, in place of so many of the route.
    private int shifted;
    private int joining;
    private int replaced;

    Sidesteps(Routes routes, Traffic traffic) {
        this.routes = routes;
        this.traffic = traffic;
    }

    /** Reads the start of a walker's route, for {@link #extraCost}. */
    void read(int walker, WalkMap map) {
        length = Math.min(routes.length(walker), LOOKAHEAD);
        tiles[0] = routes.start(walker);
        for (int i = 0; i < length; i++) {
            steps[i] = routes.step(walker, i);
            tiles[i + 1] = Steps.after(tiles[i], steps[i]);
            costs[i + 1] = costs[i] + cost(map, steps[i], tiles[i + 1]);
        }
    }

    /** How much more the route costs if it begins with this step, which the map allows. */
    int extraCost(WalkMap map, int sidestep) {
        int least = Integer.MAX_VALUE;
        int tile = Steps.after(tiles[0], sidestep);
        int cost = cost(map, sidestep, tile);
        for (int i = 0; ; i++) {
            int allowed = Steps.allowed(map, tile);
            for (int j = i; j <= Math.min(i + 2, length); j++) {
                int join = Steps.between(tile, tiles[j]);
                if (tile == tiles[j] || Steps.has(allowed, join)) {
                    int extra = cost + (tile == tiles[j] ? 0 : cost(map, join, tiles[j])) - costs[j];
                    // Of equals the later wins, so that a walker that has stepped aside stays aside.
                    if (extra <= least) {
                        least = extra;
                        shifted = i;
                        joining = join;
                        replaced = j;
                    }
                }
            }
            if (i == length || !Steps.has(allowed, steps[i])) {
                return least;
            }
            tile = Steps.after(tile, steps[i]);
            cost += cost(map, steps[i], tile);
        }
    }

    /** Changes a walker's route to start from the tile that this step leads to, or drops it if there is no room. */
    void take(int walker, WalkMap map, int sidestep) {
        if (routes.length(walker) == Routes.CAPACITY) {
            routes.clear(walker);
            return;
        }
        read(walker, map);
        extraCost(map, sidestep);
        for (int i = 0; i < replaced; i++) {
            routes.removeFirst(walker);
        }
        if (joining != Steps.STAY) {
            routes.prepend(walker, joining);
        }
        for (int i = shifted - 1; i >= 0; i--) {
            routes.prepend(walker, steps[i]);
        }
    }

    /** Traffic counts half, since it is only expected, and a wait is certain. */
    private int cost(WalkMap map, int step, int to) {
        return Steps.cost(map, step, to) + traffic.delay(step, to) / 2;
    }
}
