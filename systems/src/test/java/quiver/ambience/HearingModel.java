package quiver.ambience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/** The slow, obvious hearing: it relaxes every tile of the map, once for each number of doors, until nothing changes. */
final class HearingModel {
    private static final int FAR = 1_000_000;
    private static final int LAYERS = 3;

    private final Terrain terrain;
    private final int listenerX;
    private final int listenerY;
    private final int earshot;
    private final int[][][] lengths;
    private final Map<List<Integer>, double[]> tallies = new HashMap<>();

    private record Step(int doors, int x, int y, int length) {}

    /** Energy, the muffled part of it, and its sum along x and y. */
    record Heard(double energy, double muffled, double x, double y) {
        static final Heard NOTHING = new Heard(0, 0, 0, 0);

        Heard plus(Heard other) {
            return new Heard(energy + other.energy, muffled + other.muffled, x + other.x, y + other.y);
        }
    }

    HearingModel(Terrain terrain, int listenerX, int listenerY, int earshot) {
        this.terrain = terrain;
        this.listenerX = listenerX;
        this.listenerY = listenerY;
        this.earshot = earshot;
        lengths = new int[LAYERS][terrain.width()][terrain.height()];
        Stream.of(lengths).flatMap(Stream::of).forEach(column -> Arrays.fill(column, FAR));
        lengths[0][listenerX][listenerY] = 0;
        for (int doors = 0; doors < LAYERS; doors++) {
            boolean changed = true;
            while (changed) {
                changed = relax(doors);
            }
        }
    }

    Heard hear(int x, int y) {
        Heard heard = Heard.NOTHING;
        int shortest = FAR;
        for (int doors = 0; doors < LAYERS; doors++) {
            int length = lengths[doors][x][y];
            if (length < shortest) {
                double energy = (energyAt(length) - energyAt(shortest)) * Math.pow(0.125, doors);
                double[] tally = tally(doors, x, y);
                double meanX = tally[1] / tally[0];
                double meanY = tally[2] / tally[0];
                double tiles = length / 5.0;
                double focus =
                        Math.max(Math.abs(meanX), Math.abs(meanY)) * tiles * tiles / (tiles * tiles + 1.25 * 1.25);
                double aimed = focus == 0 ? 0 : energy * focus / Math.hypot(meanX, meanY);
                heard = heard.plus(new Heard(energy, doors > 0 ? energy : 0, aimed * meanX, aimed * meanY));
                shortest = length;
            }
        }
        return heard;
    }

    private double energyAt(int length) {
        double tiles = length / 5.0;
        return tiles >= earshot ? 0 : Math.pow(1 - Math.pow(tiles / earshot, 2), 2) / (1 + tiles * tiles / 9);
    }

    private boolean relax(int doors) {
        boolean changed = false;
        for (int x = 0; x < terrain.width(); x++) {
            for (int y = 0; y < terrain.height(); y++) {
                for (Step step : stepsInto(doors, x, y)) {
                    if (step.length < lengths[doors][x][y]) {
                        lengths[doors][x][y] = step.length;
                        changed = true;
                    }
                }
            }
        }
        return changed;
    }

    /** The number of shortest paths, and the sum of their first steps. */
    private double[] tally(int doors, int x, int y) {
        if (isListener(x, y)) {
            return new double[] {1, 0, 0};
        }
        double[] sum = tallies.get(List.of(doors, x, y));
        if (sum == null) {
            sum = new double[3];
            for (Step step : stepsInto(doors, x, y)) {
                if (step.length == lengths[doors][x][y]) {
                    double[] before = isListener(step.x, step.y)
                            ? new double[] {1, x - listenerX, y - listenerY}
                            : tally(step.doors, step.x, step.y);
                    for (int i = 0; i < 3; i++) {
                        sum[i] += before[i];
                    }
                }
            }
            tallies.put(List.of(doors, x, y), sum);
        }
        return sum;
    }

    private List<Step> stepsInto(int doors, int x, int y) {
        List<Step> steps = new ArrayList<>();
        for (int fromX = x - 1; fromX <= x + 1; fromX++) {
            for (int fromY = y - 1; fromY <= y + 1; fromY++) {
                boolean diagonal = fromX != x && fromY != y;
                boolean squeezed = diagonal && !isOpen(fromX, y) && !isOpen(x, fromY);
                boolean door =
                        !isOpen(fromX, fromY) && terrain.get(fromX, fromY).equals(TerrainType.CLOSED_DOOR);
                int before = door ? doors - 1 : doors;
                if ((fromX != x || fromY != y) && !squeezed && before >= 0 && (door || isOpen(fromX, fromY))) {
                    steps.add(new Step(before, fromX, fromY, lengths[before][fromX][fromY] + (diagonal ? 7 : 5)));
                }
            }
        }
        return steps;
    }

    private boolean isOpen(int x, int y) {
        return terrain.carriesSound(x, y) || isListener(x, y);
    }

    private boolean isListener(int x, int y) {
        return x == listenerX && y == listenerY;
    }
}
