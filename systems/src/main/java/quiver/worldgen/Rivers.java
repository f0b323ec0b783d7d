package quiver.worldgen;

import java.util.EnumSet;
import quiver.tiles.Tile;

/**
 * Paints a river wherever enough regions drain together. It runs from midway between two sites to midway between the
 * next two, bending round the site between, so that tributaries join at a slant. It widens with its flow.
 */
final class Rivers {
    private static final float NARROWEST = 0.8f;
    private static final float RADIUS_PER_SPACING = 0.12f;
    private static final int LEAST_FLOW = 4;
    private static final float SHORTEST_BEND = 13;
    private static final float RADIUS_PER_ROOT_FLOW = 0.2f;
    private static final float BRIDGE_CHANCE = 0.3f;
    private static final float TARN_CHANCE = 0.5f;

    final Drainage drainage;

    private final Plan plan;
    private final Voronoi regions;
    private final Waters waters;
    private final float spacing;
    private final Noise heights;
    private int leastFlow;

    /** @param underBank the grounds that turn into bank beside a river */
    Rivers(Plan plan, Landscape landscape, Ground bank, EnumSet<Ground> underBank) {
        this.plan = plan;
        regions = landscape.regions;
        spacing = landscape.spacing;
        heights = landscape.heights.noise;
        drainage = new Drainage(regions, landscape.mostRegions, (int) (spacing / 2));
        waters = new Waters(plan, Math.max(SHORTEST_BEND, spacing * 0.8f), bank, underBank);
    }

    /** Computes the flows. */
    void survey(LevelRandom random, float waterLevel) {
        waters.reseed(random);
        for (int region = 0; region < regions.size(); region++) {
            float x = x(region);
            float y = y(region);
            drainage.heights[region] = heights.at(waters.pushedX(x, y), waters.pushedY(x, y));
        }
        drainage.drain(waterLevel);
        // A small map has its one river, however little drains into it.
        leastFlow = 1;
        for (int region = 0; region < regions.size() && leastFlow < LEAST_FLOW; region++) {
            if (runsThrough(region)) {
                leastFlow = Math.min(drainage.flow(region), LEAST_FLOW);
            }
        }
    }

    boolean runsThrough(int region) {
        return drainage.flow(region) >= leastFlow && drainage.downstream(region) != Voronoi.NONE;
    }

    void paint(LevelRandom random) {
        for (int region = 0; region < regions.size(); region++) {
            if (runsThrough(region)) {
                paintFrom(region, random);
            }
        }
    }

    void bridge(LevelRandom random) {
        for (int region = 0; region < regions.size(); region++) {
            if (runsThrough(region) && (isLastBeforeLake(region) || random.chance(BRIDGE_CHANCE))) {
                float x = outletX(region);
                float y = outletY(region);
                Bridges.across(plan, Math.round(waters.pushedX(x, y)), Math.round(waters.pushedY(x, y)));
            }
        }
    }

    private void paintFrom(int region, LevelRandom random) {
        int next = drainage.downstream(region);
        if (isSource(region)) {
            paintThrough(x(region), y(region), region, NARROWEST);
        }
        paintThrough(outletX(region), outletY(region), next, radius(region));
        if (isLastBeforeLake(region)) {
            // The lake may be no more than a puddle at the site.
            waters.pool(x(next), y(next), 2 * radius(region) + 1);
        } else if (drainage.heights[next] > drainage.heights[region] && random.chance(TARN_CHANCE)) {
            // The river has to climb out of a hollow, so it fills it first.
            waters.pool(outletX(region), outletY(region), spacing * (0.2f + 0.2f * random.fraction()));
        }
    }

    private void paintThrough(float fromX, float fromY, int region, float fromRadius) {
        float toRadius = runsThrough(region) ? radius(region) : fromRadius * 1.3f;
        waters.stream(fromX, fromY, x(region), y(region), outletX(region), outletY(region), fromRadius, toRadius);
    }

    private boolean isLastBeforeLake(int region) {
        return drainage.downstream(drainage.downstream(region)) == Voronoi.NONE;
    }

    private boolean isSource(int region) {
        for (int i = 0; i < regions.neighbourCount(region); i++) {
            int neighbour = regions.neighbour(region, i);
            if (drainage.downstream(neighbour) == region && runsThrough(neighbour)) {
                return false;
            }
        }
        return true;
    }

    private float radius(int region) {
        float radius = NARROWEST + RADIUS_PER_ROOT_FLOW * (float) Math.sqrt(drainage.flow(region) - leastFlow);
        return Math.min(radius, Math.max(NARROWEST, spacing * RADIUS_PER_SPACING));
    }

    private float outletX(int region) {
        return (x(region) + x(drainsTo(region))) / 2;
    }

    private float outletY(int region) {
        return (y(region) + y(drainsTo(region))) / 2;
    }

    private int drainsTo(int region) {
        return drainage.downstream(region) == Voronoi.NONE ? region : drainage.downstream(region);
    }

    private float x(int region) {
        return Tile.x(regions.site(region));
    }

    private float y(int region) {
        return Tile.y(regions.site(region));
    }
}
