package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.parallel.Workers;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

class RouteBatchTest {
    private final WalkMap field = new WalkMap(new Terrain(600, 9, TerrainType.FLOOR), Moves.EIGHT_WAY);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void answersAsANewPathfinderDoesWithAnyNumberOfThreads(int threads) {
        try (Workers workers = new Workers(threads)) {
            for (int seed = 0; seed < 24; seed++) {
                Random random = new Random(seed * 7919L);
                Terrain terrain = Model.randomTerrain(random, seed % 3 == 0);
                WalkMap map = new WalkMap(terrain, List.of(Moves.values()).get(seed % 4));
                RouteBatch batch = new RouteBatch(map, workers);
                for (int round = 0; round < 3; round++) {
                    Model.edit(terrain, random, seed % 3 == 0);
                    Occupancy occupancy = random.nextBoolean() ? Model.CROWD : Occupancy.NONE;
                    compareWithPathfinders(batch, map, occupancy, round == 1 ? 30 : Pathfinder.UNLIMITED, random);
                }
            }
        }
    }

    @Test
    void sharesLongRequestsAndKeepsAFewShortOnes() {
        try (Workers workers = new Workers(2)) {
            RouteBatch batch = new RouteBatch(field, workers);
            Set<Thread> threads = ConcurrentHashMap.newKeySet();
            IntStream.range(0, 10).forEach(walker -> batch.add(walker, 0, 0, 8, 8));
            batch.solve((x, y) -> {
                threads.add(Thread.currentThread());
                return false;
            });
            assertThat(threads).containsExactly(Thread.currentThread());

            threads.clear();
            batch.clear();
            IntStream.range(0, 10).forEach(walker -> batch.add(walker, 0, 0, 599, 8));
            Phaser both = new Phaser(2);
            batch.solve((x, y) -> threads.add(Thread.currentThread()) && both.arriveAndAwaitAdvance() < 0);
            assertThat(threads).hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void allocatesNothingAfterItsFirstBatchWhicheverThreadGetsWhichRequest(int threads) {
        Terrain cave = Caves.generate(96, 96, 1);
        Random random = new Random(1);
        int[] ends = IntStream.generate(() -> Model.randomTile(cave, random))
                .limit(200)
                .toArray();
        Route route = new Route();
        try (Workers workers = new Workers(threads)) {
            RouteBatch batch = new RouteBatch(new WalkMap(cave, Moves.EIGHT_WAY), workers);
            Runnable frame = () -> {
                batch.clear();
                batch.add(0, Tile.x(ends[0]), Tile.y(ends[0]), 48, 48, route);
                for (int i = 1, first = random.nextInt(ends.length); i < ends.length; i++) {
                    int from = ends[(first + i) % ends.length];
                    int to = ends[(first + i + 1) % ends.length];
                    batch.add(i, Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to));
                }
                batch.solve(Model.CROWD);
            };
            assertThat(Allocation.bytesOnceWarm(3, workers, frame)).isZero();
        }
    }

    @Test
    void refusesMisuseAndNamesTheCure() {
        RouteBatch batch = new RouteBatch(field, new Workers(1));
        Route route = new Route();
        batch.add(7, 0, 0, 5, 0, route);
        assertThatThrownBy(() -> batch.add(8, 0, 0, 6, 0, route)).hasMessageContaining("Give each request its own");
        assertThatThrownBy(() -> batch.firstStep(0)).hasMessageContaining("Call solve() first");
        assertThatThrownBy(() -> batch.outcome(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> batch.solve((x, y) -> batch.add(9, 0, 0, 1, 1) > 0))
                .hasMessageContaining("A parallel loop cannot add to a RouteBatch");

        batch.solve();
        assertThat(batch.size()).isOne();
        assertThat(batch.firstStep(0)).isEqualTo(Tile.of(1, 0));
    }

    private static void compareWithPathfinders(
            RouteBatch batch, WalkMap map, Occupancy occupancy, long limit, Random random) {
        int count = random.nextInt(80);
        int[] ends = IntStream.generate(() -> Model.randomTile(map.terrain(), random))
                .limit(count + 1L)
                .toArray();
        List<Route> routes = Stream.generate(Route::new).limit(count).toList();
        batch.clear();
        batch.limitWork(limit);
        for (int i = 0; i < count; i++) {
            int from = ends[i];
            int to = ends[i + 1];
            int request = i % 2 == 0
                    ? batch.add(-i, Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), routes.get(i))
                    : batch.add(-i, Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to));
            assertThat(request).isEqualTo(i);
        }
        batch.solve(occupancy);
        for (int i = 0; i < count; i++) {
            Pathfinder finder = new Pathfinder(map);
            finder.limitWork(limit);
            Route expected = new Route();
            Outcome outcome = finder.find(
                    Tile.x(ends[i]), Tile.y(ends[i]), Tile.x(ends[i + 1]), Tile.y(ends[i + 1]), occupancy, expected);
            assertThat(List.<Object>of(
                            batch.walker(i), batch.outcome(i), batch.firstStep(i), batch.cost(i), batch.work(i)))
                    .containsExactly(-i, outcome, expected.firstStep(), expected.cost(), finder.work());
            if (i % 2 == 0) {
                assertThat(tilesOf(routes.get(i))).isEqualTo(tilesOf(expected));
            }
        }
    }

    private static int[] tilesOf(Route route) {
        return IntStream.range(0, route.steps()).map(route::tile).toArray();
    }
}
