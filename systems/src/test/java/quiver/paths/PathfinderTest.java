package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

class PathfinderTest {
    private final Route route = new Route();

    @Test
    void aReservedPathfinderDoesNotGrowOnItsFirstWideSearch() {
        WalkMap map = new WalkMap(new Terrain(100, 100, TerrainType.FLOOR), Moves.EIGHT_WAY);
        Occupancy fence = (x, y) -> x == 50 && y > 0;
        List<Pathfinder> fresh =
                Stream.generate(() -> new Pathfinder(map)).limit(2).toList();
        fresh.forEach(pathfinder -> pathfinder.reserve(200));
        Iterator<Pathfinder> unused = fresh.iterator();
        assertThat(Allocation.bytesOnceWarm(1, () -> unused.next().firstStep(0, 99, 99, 99, fence)))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void findsTheShortestRouteAsTilesChange(Moves moves) {
        compareWithDijkstra(moves, false, Occupancy.NONE, 150);
    }

    @ParameterizedTest
    @EnumSource
    void findsTheCheapestRouteOverCostlyGround(Moves moves) {
        compareWithDijkstra(moves, true, Occupancy.NONE, 40);
    }

    @ParameterizedTest
    @EnumSource
    void findsTheCheapestRouteAroundOccupiedTiles(Moves moves) {
        compareWithDijkstra(moves, false, Model.CROWD, 25);
        compareWithDijkstra(moves, true, Model.CROWD, 25);
    }

    @ParameterizedTest
    @EnumSource
    void tellsSealedGoalsFromOpenOnesInAThrong(Moves moves) {
        compareWithDijkstra(moves, false, (x, y) -> HashCommon.murmurHash3(Tile.of(x, y)) % 5 > 0, 40);
    }

    @ParameterizedTest
    @EnumSource
    void refusesARingedGoalWithoutSearchingTheMap(Moves moves) {
        Pathfinder finder = new Pathfinder(new Terrain(512, 512, TerrainType.FLOOR), moves);
        Occupancy ring = (x, y) -> Math.max(Math.abs(x - 300), Math.abs(y - 300)) == 3;
        assertThat(finder.find(20, 30, 300, 300, ring, route)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(finder.trueWork()).isLessThan(500);
    }

    @ParameterizedTest
    @CsvSource({
        "FOUR_WAY, 2, false",
        "EIGHT_WAY, 2, false",
        "EIGHT_WAY_CUTTING_CORNERS, 1, false",
        "EIGHT_WAY_SQUEEZING, 1, true"
    })
    void followsItsCornerRule(Moves moves, int stepsRoundACorner, boolean squeezes) {
        Terrain terrain = MapFiles.parse(".#\n..").terrain();
        Pathfinder finder = new Pathfinder(terrain, moves);
        finder.find(0, 0, 1, 1, route);
        assertThat(route.steps()).isEqualTo(stepsRoundACorner);

        terrain.set(0, 1, TerrainType.WALL);
        assertThat(finder.find(0, 0, 1, 1, route)).isEqualTo(squeezes ? Outcome.FOUND : Outcome.UNREACHABLE);
    }

    @Test
    void refusesAWalledOffGoalWithoutSearching() {
        Terrain terrain = new Terrain(300, 300, TerrainType.FLOOR);
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        finder.find(0, 0, 299, 299, route);
        for (int y = 0; y < 300; y++) {
            terrain.set(200, y, TerrainType.WALL);
        }
        assertThat(finder.find(0, 0, 299, 299, route)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(finder.trueWork()).isZero();
        assertThat(route.steps()).isZero();
    }

    @Test
    void hasNoRouteFromOrToATileOffTheMap() {
        Pathfinder finder = new Pathfinder(new Terrain(4, 4, TerrainType.FLOOR), Moves.EIGHT_WAY);
        assertThat(finder.find(-1, 0, 2, 2, route)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(finder.find(0, 0, 2, Integer.MAX_VALUE, route)).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void givesTheFirstStepOrNone() {
        Pathfinder finder = new Pathfinder(MapFiles.parse("...#.").terrain(), Moves.FOUR_WAY);
        assertThat(finder.firstStep(0, 0, 2, 0, Occupancy.NONE)).isEqualTo(Tile.of(1, 0));
        assertThat(finder.firstStep(0, 0, 2, 0, (x, y) -> x == 1)).isEqualTo(Tile.NONE);
        assertThat(finder.firstStep(0, 0, 0, 0, Occupancy.NONE)).isEqualTo(Tile.NONE);
        assertThat(finder.firstStep(0, 0, 4, 0, Occupancy.NONE)).isEqualTo(Tile.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void givesUpAtItsWorkLimitWithAWalkThatLeadsNoFartherAway(Moves moves) {
        Random random = new Random(5);
        Terrain cave = Caves.generate(200, 200, 5);
        Pathfinder finder = new Pathfinder(cave, moves);
        int gaveUp = 0;
        int cameCloser = 0;
        for (int i = 0; i < 400; i++) {
            int from = Model.randomTile(cave, random);
            int to = Model.randomTile(cave, random);
            Occupancy occupancy = i % 2 == 0 ? Occupancy.NONE : Model.CROWD;
            int limit = 1 + random.nextInt(60);
            finder.limitWork(limit);
            Outcome outcome = finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), occupancy, route);
            assertThat(finder.work()).isLessThan(limit + 100);
            int end = Model.walk(cave, moves, occupancy, route, from, to);
            if (outcome == Outcome.GAVE_UP) {
                gaveUp++;
                cameCloser += apart(end, to) < apart(from, to) ? 1 : 0;
            }
        }
        assertThat(gaveUp).isGreaterThan(50);
        assertThat(cameCloser).isGreaterThan(gaveUp * 8 / 10);
    }

    @Test
    void refusesAWorkLimitThatAllowsNothing() {
        Pathfinder finder = new Pathfinder(new Terrain(4, 4, TerrainType.FLOOR), Moves.EIGHT_WAY);
        assertThatThrownBy(() -> finder.limitWork(0)).hasMessageContaining("Pathfinder.UNLIMITED");
    }

    @ParameterizedTest
    @EnumSource
    void doesLittleWorkForANearGoalOnAWideOpenMap(Moves moves) {
        Terrain terrain = new Terrain(1024, 1024, TerrainType.FLOOR);
        terrain.set(502, 500, TerrainType.WALL);
        terrain.set(10, 10, Model.BOG);
        Pathfinder finder = new Pathfinder(terrain, moves);
        assertThat(finder.find(500, 500, 505, 500, route)).isEqualTo(Outcome.FOUND);
        assertThat(finder.trueWork()).isLessThan(200);

        assertThat(finder.find(15, 12, 10, 10, route)).isEqualTo(Outcome.FOUND);
        assertThat(finder.trueWork()).as("into a bog").isLessThan(200);
    }

    @ParameterizedTest
    @EnumSource
    void allocatesNothingOnceWarm(Moves moves) {
        Terrain terrain = Model.randomTerrain(new Random(3), false);
        Pathfinder finder = new Pathfinder(terrain, moves);
        Random random = new Random();
        Runnable searches = () -> {
            random.setSeed(1);
            for (int i = 0; i < 50; i++) {
                int from = Model.randomTile(terrain, random);
                int to = Model.randomTile(terrain, random);
                terrain.set(0, 0, i % 3 == 0 ? TerrainType.WALL : i % 3 == 1 ? Model.MUD : TerrainType.FLOOR);
                finder.limitWork(i % 5 == 0 ? 4 : Pathfinder.UNLIMITED);
                finder.firstStep(
                        Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), i % 2 == 0 ? Model.CROWD : Occupancy.NONE);
            }
        };
        assertThat(Allocation.bytesOnceWarm(5, searches)).isZero();
    }

    private void compareWithDijkstra(Moves moves, boolean withCosts, Occupancy occupancy, int maps) {
        for (int seed = 0; seed < maps; seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = Model.randomTerrain(random, withCosts);
            Pathfinder finder = new Pathfinder(terrain, moves);
            for (int round = 0; round < 3; round++) {
                int to = Model.randomTile(terrain, random);
                double[][] costs = Model.costsTo(terrain, moves, occupancy, to);
                for (int i = 0; i < 25; i++) {
                    int from = Model.randomTile(terrain, random);
                    double cheapest = costs[Tile.x(from)][Tile.y(from)];
                    Outcome outcome = finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), occupancy, route);
                    assertThat(outcome).isEqualTo(Double.isFinite(cheapest) ? Outcome.FOUND : Outcome.UNREACHABLE);
                    if (outcome == Outcome.FOUND) {
                        assertThat(Model.walk(terrain, moves, occupancy, route, from, to))
                                .isEqualTo(to);
                        assertThat(route.cost()).as("seed %d", seed).isCloseTo(cheapest, within(1e-6));
                    }
                }
                Model.edit(terrain, random, withCosts);
            }
        }
    }

    private static double apart(int a, int b) {
        return Math.hypot(Tile.x(a) - Tile.x(b), Tile.y(a) - Tile.y(b));
    }
}
