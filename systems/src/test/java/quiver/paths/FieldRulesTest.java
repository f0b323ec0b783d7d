package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class FieldRulesTest {
    private static final int SEEDS = 120;

    @Test
    void distancesStepsAndNearestGoalsEqualDijkstrasUnderRandomRulesGoalsAndEdits() {
        int reads = 0;
        long computations = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Trial trial = new Trial(random, seed);
            for (int round = 0; round < 8; round++, reads++) {
                trial.assertDistances();
                trial.change();
            }
            computations += trial.field.solver().computations;
        }
        assertThat(computations).as("most reads should be repairs").isLessThan(reads * 2L / 3);
    }

    @Test
    void escapesTakeTheWayToTheBestRefugeUnderRandomRulesAndEdits() {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            Trial trial = new Trial(new Random(-seed), -seed);
            EscapeField escape = new EscapeField(trial.field);
            for (int round = 0; round < 3; round++) {
                trial.assertEscapes(escape);
                trial.change();
            }
        }
    }

    @Test
    void aWalkerPassesACostlyGoalForABetterOneButStaysOnOneThatIsWorthIt() {
        DistanceField field = new DistanceField(MapFiles.parse("..........").terrain(), Moves.FOUR_WAY);
        field.addGoal(9, 0);
        field.addGoal(2, 0, 8);
        assertThat(field.nearestGoal(0, 0)).isEqualTo(Tile.of(9, 0));
        field.addGoal(2, 0, 6);
        assertThat(field.nearestGoal(0, 0)).isEqualTo(Tile.of(2, 0));
        assertThat(field.distance(0, 0)).isEqualTo(8);
        assertThat(field.stepToward(2, 0)).isEqualTo(Tile.NONE);

        assertThatThrownBy(() -> field.addGoal(0, 0, -1)).hasMessageContaining("give the others a higher cost");
        assertThat(field.distance(0, 0)).isEqualTo(8);
        field.removeGoal(9, 0);
        field.setGoal(2, 0);
        assertThat(field.distance(0, 0)).isEqualTo(2);
    }

    @Test
    void aRangeTakesInTheTilesBeyondAPortalAndNoOthersWithoutGarbage() {
        Terrain terrain = new Terrain(400, 400, TerrainType.FLOOR);
        Portals portals = new Portals(terrain);
        portals.addOneWay(350, 350, 20, 20, 2);
        DistanceField field = new DistanceField(new WalkMap(terrain, MoveRule.WALKING.withPortals(portals)));
        EscapeField escape = new EscapeField(field);
        field.limitRange(10);
        Runnable approach = () -> {
            for (int x = 60; x >= 23; x--) {
                field.setGoal(x, 20);
                escape.step(x, 22);
                field.nearestGoal(355, 350);
            }
        };
        assertThat(Allocation.bytesOnceWarm(3, approach)).isZero();
        assertThat(field.distance(355, 350)).isEqualTo(10);
        assertThat(field.distance(356, 350)).isInfinite();
        assertThat(field.stepToward(350, 350)).isEqualTo(Tile.of(20, 20));
        assertThat(field.window().loadedTiles()).isLessThanOrEqualTo(2 * 32 * 32);

        field.setGoal(350, 350);
        assertThat(field.distance(20, 20)).isInfinite();
    }

    @Test
    void stepsAwayThroughAPortalThatLeadsOutOfRange() {
        Terrain terrain = new Terrain(100, 1, TerrainType.FLOOR);
        Portals portals = new Portals(terrain);
        portals.addOneWay(1, 0, 90, 0, 1);
        DistanceField field = new DistanceField(new WalkMap(terrain, MoveRule.WALKING.withPortals(portals)));
        field.limitRange(5);
        field.setGoal(0, 0);
        assertThat(field.stepAway(1, 0, Occupancy.NONE)).isEqualTo(Tile.of(90, 0));
        assertThat(field.stepAway(1, 0, (x, y) -> x == 90)).isEqualTo(Tile.of(2, 0));
        terrain.set(90, 0, TerrainType.WALL);
        assertThat(field.stepAway(1, 0, Occupancy.NONE)).isEqualTo(Tile.of(2, 0));
    }

    /** A field with few or many goals, beside its model. */
    private static final class Trial {
        final DistanceField field;

        private final Random random;
        private final RuleModel model;
        private final String name;
        private final Map<Integer, Integer> goalCosts = new TreeMap<>();
        private final boolean weighted;
        private final int range;

        Trial(Random random, int seed) {
            this.random = random;
            model = new RuleModel(random);
            name = "seed " + seed + ": " + model;
            field = new DistanceField(new WalkMap(model.terrain, model.rule));
            weighted = random.nextInt(3) == 0;
            range = random.nextInt(3) == 0 ? DistanceField.MAX_RANGE : random.nextInt(25);
            field.limitRange(range);
            for (int goals = random.nextInt(3) == 0 ? 70 : 1 + random.nextInt(3); goals > 0; goals--) {
                addGoal(model.randomTile());
            }
        }

        void change() {
            model.edit();
            if (random.nextInt(goalCosts.size() > 10 ? 1 : 6) == 0) {
                int goal = List.copyOf(goalCosts.keySet()).get(random.nextInt(goalCosts.size()));
                if (random.nextInt(4) > 0) {
                    goalCosts.remove(goal);
                    field.removeGoal(Tile.x(goal), Tile.y(goal));
                }
                addGoal(random.nextBoolean() ? goal : model.randomTile());
            }
        }

        void assertDistances() {
            double[][] starts = model.zeroAt(
                    goalCosts.keySet().stream().mapToInt(goal -> goal).toArray());
            goalCosts.forEach((goal, cost) -> starts[Tile.x(goal)][Tile.y(goal)] += cost);
            double[][] costs = model.lowerTo(starts);
            List<String> wrong = new ArrayList<>();
            Model.forEachTile(model.terrain, (x, y) -> {
                double expected = costs[x][y] <= range ? costs[x][y] : RuleModel.NO_WAY;
                double found = field.distance(x, y);
                if (found != expected && !(Math.abs(found - expected) <= 1e-5 * Math.min(expected, range))) {
                    wrong.add(x + "," + y + " is " + found + ", not " + expected);
                }
            });
            assertThat(wrong).as(name).isEmpty();
            for (int walks = 0; walks < 10; walks++) {
                assertWalk(model.randomTile());
            }
        }

        private void assertWalk(int start) {
            double distance = field.distance(Tile.x(start), Tile.y(start));
            int goal = field.nearestGoal(Tile.x(start), Tile.y(start));
            if (Double.isInfinite(distance)) {
                assertThat(goal).isEqualTo(Tile.NONE);
                return;
            }
            double walked = 0;
            int at = start;
            for (int next; (next = field.stepToward(Tile.x(at), Tile.y(at))) != Tile.NONE; at = next) {
                walked += model.stepCost(at, next);
            }
            assertThat(at).as(name).isEqualTo(goal);
            assertThat(walked + goalCosts.get(goal)).as(name).isCloseTo(distance, within(1e-5 * distance));
        }

        void assertEscapes(EscapeField escape) {
            double[][] danger = model.zeroAt();
            Occupancy outOfRange = (x, y) -> Double.isInfinite(field.distance(x, y));
            Model.forEachTile(model.terrain, (x, y) -> {
                if (!outOfRange.isOccupied(x, y)) {
                    danger[x][y] = -EscapeField.DEFAULT_BOLDNESS * field.distance(x, y);
                }
            });
            model.lowerTo(danger, outOfRange);
            Model.forEachTile(model.terrain, (x, y) -> {
                int to = escape.step(x, y);
                if (outOfRange.isOccupied(x, y)) {
                    assertThat(to).as(name).isEqualTo(Tile.NONE);
                } else if (danger[x][y] < -EscapeField.DEFAULT_BOLDNESS * field.distance(x, y) - 0.02) {
                    double found = model.stepCost(Tile.of(x, y), to) + danger[Tile.x(to)][Tile.y(to)];
                    assertThat(found).as(name).isCloseTo(danger[x][y], within(0.02));
                }
            });
        }

        private void addGoal(int tile) {
            int cost = weighted ? random.nextInt(12) : 0;
            goalCosts.merge(tile, cost, Math::min);
            field.addGoal(Tile.x(tile), Tile.y(tile), cost);
        }
    }
}
