package quiver.worldgen;

import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * Wears dirt roads across the country. Each sets out both ways from a site and keeps its heading from region to region,
 * through forest and over rivers, until a lake, a mountain or another road stops it.
 */
final class Roads {
    private static final int REGIONS_PER_ROAD = 70;
    private static final int MOST_LEGS = 24;
    private static final float WANDER = 0.7f;

    private final Plan plan;
    private final Voronoi regions;
    private final boolean[] hasRoad;
    private final Noise bends = new Noise(9, 1, 0);
    private int x;
    private int y;

    Roads(Plan plan, Voronoi regions, int mostRegions) {
        this.plan = plan;
        this.regions = regions;
        hasRoad = new boolean[mostRegions];
    }

    void wear(LevelRandom random) {
        bends.reseed(random.bits());
        Arrays.fill(hasRoad, false);
        int roads = regions.size() / REGIONS_PER_ROAD + 1;
        // Sites come in random order.
        for (int region = 0; region < regions.size() && roads > 0; region++) {
            int site = regions.site(region);
            if (!hasRoad[region] && plan.get(Tile.x(site), Tile.y(site)) == Ground.GRASS) {
                float headingX = random.fraction() - 0.5f;
                float headingY = random.fraction() - 0.5f;
                travel(region, headingX, headingY);
                travel(region, -headingX, -headingY);
                roads--;
            }
        }
    }

    private void travel(int region, float headingX, float headingY) {
        x = Tile.x(regions.site(region));
        y = Tile.y(regions.site(region));
        plan.set(x, y, Ground.DIRT);
        for (int leg = 0; leg < MOST_LEGS; leg++) {
            hasRoad[region] = true;
            region = nextRegion(region, headingX, headingY);
            if (region == Voronoi.NONE || !walkTo(regions.site(region)) || hasRoad[region]) {
                return;
            }
        }
    }

    /** The neighbour on dry land that lies most nearly ahead. */
    private int nextRegion(int region, float headingX, float headingY) {
        int best = Voronoi.NONE;
        double bestAim = 0;
        for (int i = 0; i < regions.neighbourCount(region); i++) {
            int neighbour = regions.neighbour(region, i);
            int site = regions.site(neighbour);
            int dx = Tile.x(site) - Tile.x(regions.site(region));
            int dy = Tile.y(site) - Tile.y(regions.site(region));
            double aim = (dx * headingX + dy * headingY) / Math.sqrt(dx * dx + dy * dy);
            if (aim > bestAim && isPassable(Tile.x(site), Tile.y(site))) {
                best = neighbour;
                bestAim = aim;
            }
        }
        return best;
    }

    // It never turns back, so a bridge that overshoots the goal cannot make it cross twice.
    private boolean walkTo(int goal) {
        int dx = Integer.signum(Tile.x(goal) - x);
        int dy = Integer.signum(Tile.y(goal) - y);
        float owed = 0;
        while (true) {
            int across = Math.max(0, (Tile.x(goal) - x) * dx);
            int down = Math.max(0, (Tile.y(goal) - y) * dy);
            if (across + down == 0) {
                return true;
            }
            owed += (float) across / (across + down) + WANDER * bends.at(x, y);
            boolean goesAcross = down == 0 || (across > 0 && owed >= 0.5f);
            owed = Math.max(-0.5f, Math.min(goesAcross ? owed - 1 : owed, 0.5f));
            if (!(goesAcross ? step(dx, 0) || step(0, dy) : step(0, dy) || step(dx, 0))) {
                return false;
            }
        }
    }

    private boolean step(int dx, int dy) {
        boolean canGo = plan.get(x + dx, y + dy) == Ground.WATER
                ? Bridges.build(plan, x + dx, y + dy, dx, dy)
                : isPassable(x + dx, y + dy);
        if (!canGo || (dx == 0 && dy == 0)) {
            return false;
        }
        do {
            x += dx;
            y += dy;
        } while (plan.get(x, y) == Ground.BRIDGE && plan.isWalkable(x + dx, y + dy));
        if (plan.get(x, y) != Ground.BRIDGE) {
            plan.set(x, y, Ground.DIRT);
        }
        return true;
    }

    private boolean isPassable(int x, int y) {
        return plan.isWalkable(x, y) || plan.get(x, y) == Ground.TREE;
    }
}
