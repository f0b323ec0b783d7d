package quiver.worldgen;

import java.util.EnumSet;

/**
 * Caves with wide halls and tight warrens. The lowest are flooded, and streams with bridges wind down to them. The
 * level is walled in. Costs are those of any {@link LevelGenerator}, with about 4 bytes of memory a tile.
 * It is made of {@link Ground} {@code FLOOR}, {@code BRIDGE}, {@code ROCK} and {@code WATER}.
 */
public final class Caverns extends PlannedLevel {
    private static final float MEAN_ROCK = 0.485f;
    private static final float ROCK_SWING = 0.17f;
    private static final float ROOMY_SIDE = 20;
    private static final int HALL_SIZE = 36;
    private static final int SMOOTHING_PASSES = 6;
    private static final float FLOODED_SHARE = 0.06f;
    private static final float WIDEST_SPACING = 22;
    private static final float LARGEST_HILL = 130;

    private final Noise halls = new Noise(HALL_SIZE, 2, 0);
    private final float[] row;
    private final BitGrid open;
    private final BitGrid scratch;
    private final Landscape landscape;
    private final Rivers streams;
    private final Joiner joiner;

    public Caverns(int width, int height) {
        super(width, height, true);
        open = new BitGrid(width, height);
        scratch = new BitGrid(width, height);
        landscape = new Landscape(width, height, WIDEST_SPACING, LARGEST_HILL);
        row = rowFor(halls, landscape.heights.noise);
        streams = new Rivers(plan, landscape, Ground.FLOOR, EnumSet.of(Ground.ROCK));
        joiner = new Joiner(plan, Ground.FLOOR);
    }

    @Override
    void draw() {
        speckle();
        Automaton.smooth(open, scratch, SMOOTHING_PASSES);
        plan.copyFloorFrom(open);
        landscape.reseed(random);
        float waterLevel = landscape.heights.quantile(FLOODED_SHARE);
        flood(waterLevel);
        streams.survey(random, waterLevel);
        streams.paint(random);
        wallIn();
        streams.bridge(random);
        joiner.join();
    }

    private void speckle() {
        halls.reseed(random.bits());
        open.clear();
        // The walls of a thin map would close it, unless it starts with less rock.
        float roominess = Math.min(1, (Math.min(width(), height()) - 3) / ROOMY_SIDE);
        for (int y = 1; y < height() - 1; y++) {
            halls.fillRow(row, 0, y);
            for (int x = 1; x < width() - 1; x++) {
                open.setIf(x, y, !random.chance(roominess * (MEAN_ROCK + ROCK_SWING * row[x])));
            }
        }
    }

    private void flood(float waterLevel) {
        for (int y = 0; y < height(); y++) {
            landscape.heights.noise.fillRow(row, 0, y);
            for (int x = 0; x < row.length; x++) {
                if (row[x] < waterLevel && open.get(x, y)) {
                    plan.set(x, y, Ground.WATER);
                }
            }
        }
    }

    private void wallIn() {
        int right = width() - 1;
        int bottom = height() - 1;
        plan.fill(0, 0, right, 0, Ground.ROCK);
        plan.fill(0, bottom, right, bottom, Ground.ROCK);
        plan.fill(0, 0, 0, bottom, Ground.ROCK);
        plan.fill(right, 0, right, bottom, Ground.ROCK);
    }
}
