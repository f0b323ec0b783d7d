package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** Jumps and landmarks on ground with patches, as it changes. */
class PreparationTest {
    private static final TerrainType ROAD = new TerrainType("road", true, true, true, 1);
    private static final TerrainType GRASS = new TerrainType("grass", true, true, true, 2);
    private static final List<TerrainType> TYPES = List.of(TerrainType.WALL, ROAD, GRASS, Model.MUD, Model.BOG);

    private final Route route = new Route();

    @ParameterizedTest
    @EnumSource
    void routesStayTheCheapestAndTheSameAsWithoutIt(Moves moves) {
        Route unprepared = new Route();
        for (int seed = 0; seed < 4 * Integer.getInteger("quiver.thoroughness", 1); seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = new Terrain(30 + random.nextInt(260), 40, TYPES.get(1 + seed % 4));
            Pathfinder finder = new Pathfinder(terrain, moves);
            for (int round = 0; round < 12; round++) {
                paintPatches(terrain, random, round == 0 ? 2 + random.nextInt(50) : 1);
                if (round % 4 == 0) {
                    finder.prepare();
                }
                int to = Model.randomTile(terrain, random);
                double[][] costs = Model.costsTo(terrain, moves, Occupancy.NONE, to);
                Pathfinder fresh = new Pathfinder(terrain, moves);
                for (int i = 0; i < 10; i++) {
                    int from = Model.randomTile(terrain, random);
                    Outcome outcome = finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route);
                    fresh.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), unprepared);
                    double cheapest = costs[Tile.x(from)][Tile.y(from)];
                    assertThat(outcome == Outcome.FOUND).isEqualTo(Double.isFinite(cheapest));
                    assertThat(tiles(route)).as("seed %d", seed).isEqualTo(tiles(unprepared));
                    if (outcome == Outcome.FOUND) {
                        assertThat(Model.walk(terrain, moves, Occupancy.NONE, route, from, to))
                                .isEqualTo(to);
                        assertThat(route.cost()).as("seed %d", seed).isCloseTo(cheapest, within(1e-2));
                    }
                }
                fresh.map().close();
            }
        }
    }

    @Test
    void longSearchesMakeLaterOnesCheaperAlsoAfterAChange() {
        Terrain cave = Caves.generate(200, 200, 1);
        Pathfinder finder = new Pathfinder(cave, Moves.EIGHT_WAY);
        finder.limitWork(1_000_000);
        long unguided = workOfTrips(finder);
        finder.limitWork(Pathfinder.UNLIMITED);
        for (int round = 0; round < 5; round++) {
            workOfTrips(finder);
        }
        assertThat(workOfTrips(finder)).isLessThan(unguided * 3 / 4);

        for (int x = 80; x < 120; x++) {
            cave.set(x, 100, TerrainType.FLOOR);
        }
        workOfTrips(finder);
        workOfTrips(finder);
        assertThat(workOfTrips(finder)).isLessThan(unguided * 4 / 5);
    }

    @Test
    void aWindingMapWhoseDistancesDoNotFitGetsCoarserLandmarks() {
        Terrain snake = new Terrain(200, 200, TerrainType.FLOOR);
        Model.forEachTile(snake, (x, y) -> {
            if (y % 4 == 3 && x != (y % 8 == 3 ? 0 : 199)) {
                snake.set(x, y, TerrainType.WALL);
            }
        });
        Pathfinder finder = new Pathfinder(snake, Moves.EIGHT_WAY);
        finder.prepare();
        finder.find(100, 100, 100, 120, route);
        long onward = finder.trueWork();
        finder.limitWork(1_000_000);
        finder.find(100, 100, 100, 120, route);
        assertThat(onward).isLessThan(finder.trueWork() * 2 / 3);
    }

    @Test
    void shortRoutesAndLimitedSearchesPrepareNothing() {
        Terrain terrain = new Terrain(512, 512, TerrainType.FLOOR);
        terrain.set(20, 20, TerrainType.WALL);
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        finder.find(10, 20, 30, 20, route);
        finder.limitWork(100_000);
        finder.find(10, 20, 500, 20, route);
        assertThat(finder.map().jumps.cache()).isEmpty();
        assertThat(finder.map().landmarks.tryBorrow()).isNull();
    }

    @Test
    void itTakesAtMostSixteenBytesATile() {
        Terrain terrain = Caves.generate(512, 512, 1);
        Iterator<Pathfinder> unused = Stream.generate(() -> new Pathfinder(terrain, Moves.EIGHT_WAY))
                .limit(2)
                .toList()
                .iterator();
        assertThat(Allocation.bytesOnceWarm(1, () -> unused.next().prepare()))
                .isBetween(14L * 512 * 512, 16L * 512 * 512);
    }

    @Test
    void theCountOfCornersFollowsChanges() {
        Terrain terrain = new Terrain(70, 30, TerrainType.FLOOR);
        WalkMap map = new WalkMap(terrain, Moves.FOUR_WAY);
        Random random = new Random(1);
        Set<Boolean> seen = new HashSet<>();
        for (int edit = 0; edit < 80; edit++) {
            Model.edit(terrain, random, false);
            assertThat(map.clutter.isDense()).isEqualTo(new Clutter(map).isDense());
            seen.add(map.clutter.isDense());
        }
        assertThat(seen).hasSize(2);
    }

    private long workOfTrips(Pathfinder finder) {
        Random random = new Random(2);
        Terrain terrain = finder.map().terrain();
        long work = 0;
        for (int trip = 0; trip < 200; trip++) {
            int from = Model.randomTile(terrain, random);
            int to = Model.randomTile(terrain, random);
            finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route);
            work += finder.trueWork();
        }
        return work;
    }

    private static void paintPatches(Terrain terrain, Random random, int count) {
        for (int patch = 0; patch < count; patch++) {
            TerrainType type = TYPES.get(random.nextInt(TYPES.size()));
            int middle = Model.randomTile(terrain, random);
            double width = 0.6 + Math.pow(random.nextDouble(), 3) * 40;
            double height = 0.6 + Math.pow(random.nextDouble(), 3) * 15;
            Model.forEachTile(terrain, (x, y) -> {
                if (Math.hypot((x - Tile.x(middle)) / width, (y - Tile.y(middle)) / height) <= 1) {
                    terrain.set(x, y, type);
                }
            });
        }
    }

    private static int[] tiles(Route route) {
        return IntStream.range(0, route.steps()).map(route::tile).toArray();
    }
}
