package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Component;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.parallel.Workers;
import quiver.testing.Allocation;
import quiver.testing.Together;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
import quiver.worldgen.Caves;

class WaypointFinderTest {
    private final Waypoints waypoints = new Waypoints();
    private final Route route = new Route();

    public static class Journey extends Component {
        public Waypoints waypoints = new Waypoints();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void walksLegallyAndNearlyCheapestWheneverThereIsAWayUnderRandomRulesAndEdits(boolean onAllLevels) {
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        for (int seed = 0; seed < 150; seed++) {
            RuleModel model = new RuleModel(new Random(seed));
            WalkMap map = new WalkMap(model.terrain, model.rule);
            WaypointFinder finder = onAllLevels ? onAllLevels(map) : new WaypointFinder(map);
            for (int round = 0; round < 3; round++, model.edit()) {
                int from = model.randomTile();
                double[][] costs = model.costsFrom(from);
                for (int trip = 0; trip < 12; trip++) {
                    int to = model.randomTile();
                    double best = costs[Tile.x(to)][Tile.y(to)];
                    assertThat(find(finder, from, to, waypoints))
                            .as("seed %d: %s", seed, model)
                            .isEqualTo(Double.isFinite(best) ? Outcome.FOUND : Outcome.UNREACHABLE);
                    if (Double.isFinite(best) && from != to) {
                        checkSpacing(model, from, to);
                        ratios.accept(walk(finder, model, from, to) / best);
                    }
                }
            }
        }
        assertThat(ratios.getCount()).isGreaterThan(2000);
        assertThat(ratios.getAverage()).isLessThan(1.003);
        assertThat(ratios.getMax()).isLessThan(1.05);
    }

    /** Near the density at which a map falls apart, ways wind across the borders of large cells and few are to spare. */
    @ParameterizedTest
    @CsvSource({"FOUR_WAY, 0.39", "EIGHT_WAY, 0.38", "EIGHT_WAY_CUTTING_CORNERS, 0.2", "EIGHT_WAY_SQUEEZING, 0.57"})
    void largeCellsLoseNoWayThroughRubble(Moves moves, double walls) {
        Random random = new Random(4);
        Terrain rubble = new Terrain(600, 290, TerrainType.FLOOR);
        Model.forEachTile(rubble, (x, y) -> {
            if (random.nextDouble() < walls) {
                rubble.set(x, y, TerrainType.WALL);
            }
        });
        Portals portals = new Portals(rubble);
        portals.addOneWay(20, 20, 21, 280, 9);
        rubble.set(20, 20, TerrainType.FLOOR);
        rubble.set(21, 280, TerrainType.FLOOR);
        WalkMap map = new WalkMap(rubble, MoveRule.WALKING.withMoves(moves).withPortals(portals));
        WaypointFinder onLevels = onAllLevels(map);
        WaypointFinder flat = new WaypointFinder(new CellGraph(map, Integer.MAX_VALUE), 0);
        Waypoints best = new Waypoints();
        for (int found = 0; found < 100; ) {
            int from = Model.randomTile(rubble, random);
            int to = Model.randomTile(rubble, random);
            Outcome outcome = find(flat, from, to, best);
            assertThat(find(onLevels, from, to, waypoints)).isEqualTo(outcome);
            assertThat(waypoints.cost()).isBetween(0.99 * best.cost(), 1.08 * best.cost());
            found += outcome == Outcome.FOUND ? 1 : 0;
        }
    }

    @Test
    void answersAndWorkDoNotDependOnWhatWasBuiltBefore() {
        Random random = new Random(1);
        Terrain cave = muddyCave(200);
        WalkMap map = new WalkMap(cave, Moves.EIGHT_WAY);
        WaypointFinder mended = onAllLevels(map);
        mended.prepare();
        for (int round = 0; round < 25; round++) {
            // One round has more changes than the map remembers.
            for (int edits = round == 10 ? 2000 : 40; edits > 0; edits--) {
                Model.edit(cave, random, true);
            }
            assertThat(answers(mended, round)).isEqualTo(answers(onAllLevels(map), round));
        }
    }

    @Test
    void threadsThatFindTheGraphOutOfDateAllAnswerAsOneThreadWould() {
        Random random = new Random(2);
        Terrain cave = muddyCave(160);
        WalkMap map = new WalkMap(cave, Moves.EIGHT_WAY);
        CellGraph shared = new CellGraph(map, 1);
        WaypointFinder alone = onAllLevels(map);
        try (Workers workers = new Workers(4)) {
            List<WaypointFinder> finders = IntStream.range(0, workers.count())
                    .mapToObj(worker -> new WaypointFinder(shared, 0))
                    .toList();
            int[] hashes = new int[workers.count()];
            for (int frame = 0; frame < 20; frame++) {
                int seed = frame;
                Model.edit(cave, random, true);
                Together.run(
                        workers,
                        (worker, from, to) ->
                                hashes[from] = answers(finders.get(from), seed).hashCode());
                assertThat(Arrays.stream(hashes))
                        .containsOnly(answers(alone, seed).hashCode());
            }
        }
    }

    @Test
    void aWalkerArrivesOrLearnsThatItCannotThoughItIsPushedAndTheMapChanges() {
        int arrivals = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            RuleModel model = new RuleModel(random);
            WalkMap map = new WalkMap(model.terrain, model.rule);
            WaypointFinder finder = new WaypointFinder(map);
            int at = model.randomTile();
            int goal = model.randomTile();
            Outcome outcome = find(finder, at, goal, waypoints);
            for (int stretch = 0; outcome == Outcome.FOUND && at != goal; stretch++) {
                assertThat(stretch).isLessThan(200);
                model.edit();
                outcome = finder.refine(Tile.x(at), Tile.y(at), waypoints, route);
                assertThat(outcome == Outcome.FOUND)
                        .isEqualTo(map.connected(Tile.x(at), Tile.y(at), Tile.x(goal), Tile.y(goal)));
                assertThat(model.costOf(at, route)).isFinite();
                if (outcome == Outcome.FOUND) {
                    boolean isThrown = stretch < 20 && random.nextInt(8) == 0;
                    at = isThrown ? model.randomTile() : route.tile(random.nextInt(route.steps()));
                }
            }
            arrivals += at == goal ? 1 : 0;
        }
        assertThat(arrivals).isGreaterThan(50);
    }

    @Test
    void waypointsThatAreSavedOnTheWayLeadOnAsTheyWouldHave(@TempDir Path folder) throws IOException {
        WaypointFinder finder = new WaypointFinder(new WalkMap(new Terrain(300, 90, Model.MUD), Moves.EIGHT_WAY));
        QuiverWorld world = QuiverWorld.builder().build();
        int walker = world.create();
        Waypoints saved = world.getMapper(Journey.class).create(walker).waypoints;
        finder.find(1, 1, 290, 80, saved);
        finder.refine(1, 1, saved, route);
        int at = route.tile(route.steps() - 1);
        world.save(folder.resolve("game.sav"));
        QuiverWorld loading = QuiverWorld.builder().build();
        loading.load(folder.resolve("game.sav"));
        Waypoints loaded = loading.getMapper(Journey.class).get(walker).waypoints;

        Route other = new Route();
        finder.refine(Tile.x(at), Tile.y(at), saved, route);
        finder.refine(Tile.x(at), Tile.y(at), loaded, other);
        assertThat(loaded).usingRecursiveComparison().isEqualTo(saved);
        assertThat(other).usingRecursiveComparison().isEqualTo(route);
    }

    @Test
    void aRouteOfNoStepsIsFoundAndOneThatWasNeverPlannedIsNot() {
        WaypointFinder finder = new WaypointFinder(new WalkMap(new Terrain(9, 9, TerrainType.FLOOR), Moves.FOUR_WAY));
        assertThat(finder.refine(1, 1, waypoints, route)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(finder.find(1, 1, 1, 1, waypoints)).isEqualTo(Outcome.FOUND);
        assertThat(waypoints.size()).isZero();
        assertThat(finder.refine(1, 1, waypoints, route)).isEqualTo(Outcome.FOUND);
        assertThat(route.steps()).isZero();
        assertThat(finder.refine(1, 3, waypoints, route)).isEqualTo(Outcome.FOUND);
        assertThat(route.steps()).isEqualTo(2);
        assertThat(finder.refine(-1, 3, waypoints, route)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(finder.find(1, 1, 9, 1, waypoints)).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void aCellsCostsHoldOnItsLongestWindingWalkOverTheCostliestTiles() {
        Terrain snake = new Terrain(17, 17, Model.BOG);
        Model.forEachTile(snake, (x, y) -> {
            if (y % 2 == 1 && x != (y % 4 == 1 ? 16 : 0)) {
                snake.set(x, y, TerrainType.WALL);
            }
        });
        WalkMap map = new WalkMap(snake, Moves.FOUR_WAY);
        CellFlood flood = new CellFlood(map, new Metric(map.rule()));
        flood.load(0, 0);
        flood.setSource(0, 16, 16);
        flood.setSource(1, 8, 8);
        flood.setSource(2, 0, 0);
        flood.spread(3);
        int step = TerrainType.MAX_COST * Metric.STRAIGHT;
        assertThat(IntStream.range(0, 3).map(source -> flood.costTo(source, 16, 16)))
                .containsExactly(0, 80 * step, 160 * step);
    }

    @Test
    void workGrowsWithTheLengthOfALongTripAndNotWithTheAreaAroundIt() {
        Terrain swamp = new Terrain(1024, 1024, Model.MUD);
        swamp.set(500, 0, TerrainType.FLOOR); // One cheap tile makes every estimate poor.
        WaypointFinder finder = new WaypointFinder(new WalkMap(swamp, Moves.EIGHT_WAY));
        assertThat(finder.find(0, 0, 1023, 1023, waypoints)).isEqualTo(Outcome.FOUND);
        assertThat(waypoints.cost()).isCloseTo(3 * 1023 * Math.sqrt(2), within(40.0));
        assertThat(finder.work()).isLessThan(10_000); // The smallest cells have 24,000 entrances.
    }

    @Test
    void allocatesNothingOncePreparedThoughWallsComeAndGo() {
        Terrain cave = muddyCave(200);
        WaypointFinder finder = new WaypointFinder(new CellGraph(new WalkMap(cave, Moves.EIGHT_WAY), 20), 100);
        finder.prepare();
        waypoints.reserve(200);
        route.reserve(1000);
        Random random = new Random(3);
        Runnable frames = () -> {
            for (int frame = 0; frame < 40; frame++) {
                int wall = Model.randomTile(cave, random);
                boolean isOpen = cave.isWalkable(Tile.x(wall), Tile.y(wall));
                cave.set(Tile.x(wall), Tile.y(wall), isOpen ? TerrainType.WALL : TerrainType.FLOOR);
                int from = Model.randomTile(cave, random);
                find(finder, from, Model.randomTile(cave, random), waypoints);
                finder.refine(Tile.x(from), Tile.y(from), waypoints, route);
            }
        };
        assertThat(Allocation.bytesOnceWarm(5, frames)).isZero();
    }

    /** Has levels up to a single cell, and uses them for every trip. */
    private static WaypointFinder onAllLevels(WalkMap map) {
        return new WaypointFinder(new CellGraph(map, 1), 0);
    }

    private static Outcome find(WaypointFinder finder, int from, int to, Waypoints out) {
        return finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), out);
    }

    private static Terrain muddyCave(int side) {
        Terrain cave = Caves.generate(side, side, 1);
        Model.forEachTile(cave, (x, y) -> {
            if (cave.isWalkable(x, y) && (x / 5 * 7 + y / 6 * 3) % 5 == 0) {
                cave.set(x, y, Model.MUD);
            }
        });
        return cave;
    }

    private static List<Number> answers(WaypointFinder finder, int seed) {
        Random random = new Random(seed);
        Terrain terrain = finder.map().terrain();
        Waypoints found = new Waypoints();
        List<Number> answers = new ArrayList<>();
        for (int trip = 0; trip < 30; trip++) {
            find(finder, Model.randomTile(terrain, random), Model.randomTile(terrain, random), found);
            answers.add(finder.work());
            answers.add(found.cost());
            IntStream.range(0, found.size()).map(found::tile).forEach(answers::add);
        }
        return answers;
    }

    private void checkSpacing(RuleModel model, int from, int to) {
        int before = from;
        for (int i = 0; i < waypoints.size(); i++) {
            int tile = waypoints.tile(i);
            int apart = Math.max(Math.abs(Tile.x(tile) - Tile.x(before)), Math.abs(Tile.y(tile) - Tile.y(before)));
            assertThat(apart <= 16 || Double.isFinite(model.stepCost(before, tile)))
                    .isTrue();
            before = tile;
        }
        assertThat(before).isEqualTo(to);
    }

    /** Walks to the goal, which must need no second plan, and returns what the model says that costs. */
    private double walk(WaypointFinder finder, RuleModel model, int from, int to) {
        double planned = waypoints.cost();
        double cost = 0;
        for (int at = from; at != to; at = route.tile(route.steps() - 1)) {
            assertThat(finder.refine(Tile.x(at), Tile.y(at), waypoints, route)).isEqualTo(Outcome.FOUND);
            assertThat(route.cost()).isCloseTo(model.costOf(at, route), within(1e-6));
            assertThat(waypoints.cost()).isEqualTo(planned);
            cost += route.cost();
            assertThat(cost).isLessThan(2 * planned);
        }
        return cost;
    }
}
