package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jol.info.GraphLayout;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

class DistanceFieldTest {
    private static final double UNREACHED = Double.POSITIVE_INFINITY;

    @ParameterizedTest
    @EnumSource
    void equalsDijkstraAsGoalsRangeAndTilesChange(Moves moves) {
        for (int seed = 0; seed < 50; seed++) {
            Random random = new Random(seed * 7919L);
            boolean withCosts = seed % 2 == 0;
            Terrain terrain = Model.randomTerrain(random, withCosts);
            DistanceField field = new DistanceField(terrain, moves);
            for (int round = 0; round < 2; round++) {
                int[] goals = IntStream.generate(() -> Model.randomTile(terrain, random))
                        .limit(random.nextInt(5))
                        .toArray();
                int range = random.nextBoolean() ? DistanceField.MAX_RANGE : random.nextInt(30);
                field.clearGoals();
                Arrays.stream(goals).forEach(goal -> field.addGoal(Tile.x(goal), Tile.y(goal)));
                field.limitRange(range);
                for (int edits = 0; edits < 6; edits++) {
                    assertEqualsDijkstra(field, range, goals);
                    Model.edit(terrain, random, withCosts);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void mendsBehindACupboardDoorButStartsAfreshForAGreatGate(Moves moves) {
        Terrain terrain = new Terrain(60, 60, TerrainType.FLOOR);
        for (int y = 0; y < 60; y++) {
            terrain.set(10, y, TerrainType.WALL);
            terrain.set(1, y, y > 50 ? TerrainType.WALL : TerrainType.FLOOR);
        }
        DistanceField field = new DistanceField(terrain, moves);
        field.setGoal(5, 5);
        field.update();
        for (TerrainType door : List.of(TerrainType.CLOSED_DOOR, TerrainType.OPEN_DOOR)) {
            terrain.set(0, 51, door);
            assertEqualsDijkstra(field, DistanceField.MAX_RANGE, Tile.of(5, 5));
        }
        assertThat(field.solver().computations).isEqualTo(1);

        for (TerrainType gate : List.of(TerrainType.OPEN_DOOR, TerrainType.CLOSED_DOOR)) {
            terrain.set(10, 30, gate);
            assertEqualsDijkstra(field, DistanceField.MAX_RANGE, Tile.of(5, 5));
        }
        assertThat(field.solver().computations).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void followsAGoalThatWandersOverStillGround(Moves moves) {
        Terrain cave = Caves.generate(50, 40, 2);
        DistanceField field = new DistanceField(cave, moves);
        Random random = new Random(2);
        for (int move = 0; move < 30; move++) {
            int goal = Model.randomTile(cave, random);
            int range = move < 15 ? DistanceField.MAX_RANGE : 30;
            field.limitRange(range);
            field.setGoal(Tile.x(goal), Tile.y(goal));
            assertEqualsDijkstra(field, range, goal);
        }
    }

    @ParameterizedTest
    @EnumSource
    void leavesNoOldValueBehindWhenGoalsMoveBetweenEditsAndMends(Moves moves) {
        for (int seed = 0; seed < 16; seed++) {
            Random random = new Random(seed * 7919L);
            boolean withCosts = seed % 2 == 0;
            Terrain terrain = Model.randomTerrain(random, withCosts);
            DistanceField field = new DistanceField(terrain, moves);
            int range = seed % 4 < 2 ? DistanceField.MAX_RANGE : 12;
            field.limitRange(range);
            int goal = Tile.NONE;
            for (int round = 0; round < 12; round++) {
                goal = round % 3 == 1 ? goal : Model.randomTile(terrain, random);
                field.setGoal(Tile.x(goal), Tile.y(goal));
                terrain.set(Tile.x(goal), Tile.y(goal), round % 3 == 0 ? TerrainType.WALL : TerrainType.FLOOR);
                Model.edit(terrain, random, withCosts || round > 7);
                assertEqualsDijkstra(field, range, goal);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void mendsAsSomeOfManyGoalsComeAndGo(Moves moves) {
        long computations = 0;
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed * 7919L);
            boolean withCosts = seed % 2 == 0;
            Terrain terrain = Caves.generate(100, 80, seed);
            DistanceField field = new DistanceField(terrain, moves);
            int range = List.of(2, 3, 9, DistanceField.MAX_RANGE).get(seed / 2);
            field.limitRange(range);
            List<Integer> goals = new ArrayList<>();
            for (int round = 0; round < 20; round++) {
                do {
                    int goal = Model.randomTile(terrain, random);
                    goals.add(goal);
                    field.addGoal(Tile.x(goal), Tile.y(goal));
                } while (goals.size() < 100);
                int gone = goals.get(round % 5 == 0 ? goals.size() - 1 : random.nextInt(goals.size()));
                goals.removeIf(goal -> goal == gone);
                assertThat(field.removeGoal(Tile.x(gone), Tile.y(gone))).isTrue();
                assertThat(field.removeGoal(Tile.x(gone), Tile.y(gone))).isFalse();
                Model.edit(terrain, random, withCosts);
                assertEqualsDijkstra(
                        field, range, goals.stream().mapToInt(goal -> goal).toArray());
            }
            computations += field.solver().computations;
        }
        assertThat(computations).as("of 160 reads").isLessThan(60);
    }

    @Test
    void aNewGoalSeesAWallThatFellJustOutOfTheOthersRange() {
        Terrain terrain = new Terrain(200, 200, TerrainType.FLOOR);
        terrain.set(24, 20, TerrainType.WALL);
        DistanceField field = new DistanceField(terrain, Moves.FOUR_WAY);
        field.limitRange(2);
        IntStream.range(0, 40).forEach(i -> field.addGoal(20, 20 + i));
        field.addGoal(199, 199);
        field.update();
        terrain.set(24, 20, TerrainType.FLOOR);
        field.update();
        field.addGoal(23, 20);
        assertThat(field.distance(24, 20)).isEqualTo(1);
        assertThat(field.solver().computations).isOne();
    }

    @Test
    void allocatesNothingAsGoalsEbbAndFlow() {
        DistanceField field = new DistanceField(new Terrain(40, 40, TerrainType.FLOOR), Moves.EIGHT_WAY);
        Runnable tide = () -> {
            for (int i = 0; i < 400; i++) {
                if (i < 200) {
                    field.addGoal(i * 7 % 40, i / 5);
                } else {
                    field.removeGoal(i * 7 % 40, i / 5 - 40);
                }
                field.update();
            }
        };
        assertThat(Allocation.bytesOnceWarm(1, tide)).isZero();
        assertThat(field.distance(0, 0)).isEqualTo(UNREACHED);
    }

    @Test
    void aClosedRoomCostsAnEscapeFieldTheRoomAndNotTheMap() {
        Terrain terrain = new Terrain(512, 512, TerrainType.WALL);
        IntStream.range(200, 210).forEach(x -> terrain.set(x, 200, TerrainType.FLOOR));
        DistanceField field = new DistanceField(terrain, Moves.EIGHT_WAY);
        field.setGoal(200, 200);
        assertThat(field.distance(209, 200)).isEqualTo(9);
        EscapeField escape = new EscapeField(field);
        assertThat(escape.step(203, 200)).isEqualTo(Tile.of(204, 200));
        assertThat(escape.loadedTiles()).isLessThan(2000);
    }

    @Test
    void catchesUpWithMoreChangesThanTheMapRemembers() {
        Terrain terrain = new Terrain(40, 40, TerrainType.FLOOR);
        DistanceField field = new DistanceField(terrain, Moves.FOUR_WAY);
        field.setGoal(0, 0);
        field.update();
        terrain.set(1, 0, TerrainType.WALL);
        for (int i = 0; i < 2048; i++) {
            terrain.set(39, 39, i % 2 == 0 ? TerrainType.WALL : TerrainType.FLOOR);
        }
        assertThat(field.distance(2, 0)).isEqualTo(4);
    }

    @Test
    void countsAGoalOnlyWhileItsTileIsWalkable() {
        Terrain terrain = MapFiles.parse("..+.").terrain();
        DistanceField field = new DistanceField(terrain, Moves.FOUR_WAY);
        field.setGoal(2, 0);
        assertThat(field.distance(0, 0)).isEqualTo(UNREACHED);
        terrain.set(2, 0, TerrainType.OPEN_DOOR);
        assertThat(field.distance(0, 0)).isEqualTo(2);
        terrain.set(2, 0, TerrainType.CLOSED_DOOR);
        assertThat(field.distance(0, 0)).isEqualTo(UNREACHED);
    }

    @Test
    void ignoresAChangeOutOfRangeAndAGoalThatStaysPut() {
        Terrain terrain = new Terrain(100, 100, TerrainType.FLOOR);
        DistanceField field = new DistanceField(terrain, Moves.EIGHT_WAY);
        field.limitRange(5);
        field.setGoal(10, 10);
        field.update();
        long revision = field.solver().revision;
        terrain.set(60, 60, TerrainType.WALL);
        field.setGoal(10, 10);
        field.update();
        assertThat(field.solver().revision).isEqualTo(revision);
    }

    @Test
    void stepsRoundOccupiedTilesButNeverBackwards() {
        DistanceField field = new DistanceField(new Terrain(5, 3, TerrainType.FLOOR), Moves.EIGHT_WAY);
        field.setGoal(4, 1);
        assertThat(field.stepToward(1, 1)).isEqualTo(Tile.of(2, 1));
        assertThat(field.stepToward(1, 1, (x, y) -> y < 2)).isEqualTo(Tile.of(2, 2));
        assertThat(field.stepToward(1, 1, (x, y) -> x == 2)).isEqualTo(Tile.NONE);
        assertThat(field.stepToward(4, 1)).isEqualTo(Tile.NONE);
        assertThat(field.stepToward(-7, 99)).isEqualTo(Tile.NONE);
    }

    @Test
    void stepsAwayUntilOutOfRangeOrCornered() {
        DistanceField field = new DistanceField(MapFiles.parse("........").terrain(), Moves.FOUR_WAY);
        field.setGoal(1, 0);
        field.limitRange(3);
        assertThat(field.stepAway(2, 0, Occupancy.NONE)).isEqualTo(Tile.of(3, 0));
        assertThat(field.stepAway(4, 0, Occupancy.NONE)).isEqualTo(Tile.of(5, 0));
        assertThat(field.stepAway(5, 0, Occupancy.NONE)).isEqualTo(Tile.NONE);
        assertThat(field.stepAway(0, 0, Occupancy.NONE)).isEqualTo(Tile.NONE);
        assertThat(field.stepAway(2, 0, (x, y) -> x == 3)).isEqualTo(Tile.NONE);
    }

    @Test
    void takesMemoryAndWorkByItsRangeAndNotByTheMap() {
        WalkMap map = new WalkMap(new Terrain(1024, 1024, TerrainType.FLOOR), Moves.EIGHT_WAY);
        DistanceField field = new DistanceField(map);
        field.limitRange(10);
        field.setGoal(500, 500);
        field.update();
        long own = GraphLayout.parseInstance(field.window()).totalSize()
                - GraphLayout.parseInstance(map.terrain()).totalSize();
        assertThat(own).isLessThan(8_000);

        field.addGoal(3, 1000);
        field.update();
        assertThat(field.window().loadedTiles()).isLessThanOrEqualTo(2 * 32 * 32);
    }

    @Test
    void refusesBadInputAndStaysAsItWas() {
        DistanceField field = new DistanceField(new Terrain(4, 4, TerrainType.FLOOR), Moves.FOUR_WAY);
        field.setGoal(0, 0);
        assertThatThrownBy(() -> field.setGoal(4, 0)).hasMessageContaining("off the 4x4 map");
        assertThatThrownBy(() -> field.limitRange(-1)).hasMessageContaining("from 0 to");
        assertThat(field.distance(3, 3)).isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource
    void allocatesNothingOnceWarm(Moves moves) {
        Terrain terrain = new Terrain(60, 60, TerrainType.FLOOR);
        DistanceField field = new DistanceField(terrain, moves);
        EscapeField escape = new EscapeField(field);
        field.limitRange(12);
        Runnable chase = () -> {
            for (int x = 0; x < 59; x++) {
                field.setGoal(x, 30);
                field.stepToward(x, 25);
                terrain.set(x + 1, 31, x % 2 == 0 ? TerrainType.WALL : Model.MUD);
                escape.step(x, 28);
                terrain.set(x + 1, 31, TerrainType.FLOOR);
            }
        };
        assertThat(Allocation.bytesOnceWarm(3, chase)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void doesNotGrowWhenItsGoalFirstLeavesACupboardForOpenGroundOrMud(Moves moves) {
        Terrain terrain = new Terrain(200, 100, TerrainType.FLOOR);
        IntStream.range(0, 9).filter(i -> i != 4).forEach(i -> terrain.set(29 + i % 3, 49 + i / 3, TerrainType.WALL));
        terrain.set(165, 55, Model.MUD);
        WalkMap map = new WalkMap(terrain, moves);
        List<DistanceField> fields =
                Stream.generate(() -> new DistanceField(map)).limit(2).toList();
        for (DistanceField field : fields) {
            field.limitRange(20);
            field.setGoal(30, 50);
            field.update();
        }
        Iterator<DistanceField> unused = fields.iterator();
        Runnable wander = () -> {
            DistanceField field = unused.next();
            for (int x = 80; x <= 160; x += 80) {
                field.setGoal(x, 50);
                field.update();
            }
        };
        assertThat(Allocation.bytesOnceWarm(1, wander)).isZero();
    }

    private static void assertEqualsDijkstra(DistanceField field, int range, int... goals) {
        Terrain terrain = field.map().terrain();
        Moves moves = field.map().moves();
        double[][] costs = Model.costsTo(terrain, moves, Occupancy.NONE, goals);
        Model.forEachTile(terrain, (x, y) -> {
            double expected = costs[x][y] <= range ? costs[x][y] : UNREACHED;
            double tolerance = 1e-5 * Math.min(expected, range);
            if (field.distance(x, y) != expected && !(Math.abs(field.distance(x, y) - expected) <= tolerance)) {
                assertThat(field.distance(x, y)).as("%d,%d", x, y).isEqualTo(expected);
            }
            if ((x + y) % 11 == 0 && expected > 0 && expected <= range) {
                int to = field.stepToward(x, y);
                double step = Model.stepCost(terrain, moves, x, y, Tile.x(to), Tile.y(to));
                assertThat(step + costs[Tile.x(to)][Tile.y(to)]).isCloseTo(expected, within(tolerance));
            }
        });
    }
}
