package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Routes under random rules, goals and edits, beside a plain Dijkstra. */
class RulesAndGoalsTest {
    private final Route route = new Route();
    private final Goal goal = new Goal();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void routesToATileAreTheCheapest(boolean prepared) {
        forRandomMaps(150, prepared, (model, finder, start, occupancy, costs) -> {
            int end = model.randomTile();
            goal.at(Tile.x(end), Tile.y(end));
            expectCheapest(model, finder, start, occupancy, costs, true, (x, y) -> Tile.of(x, y) == end);
        });
    }

    @Test
    void routesNextToATileOrWithinRangeAreTheCheapest() {
        Random random = new Random(1);
        forRandomMaps(120, true, (model, finder, start, occupancy, costs) -> {
            int place = model.randomTile();
            int range = random.nextInt(8) - 2;
            goal.at(Tile.x(place), Tile.y(place));
            near(range);
            expectCheapest(
                    model, finder, start, occupancy, costs, range == 0, (x, y) -> isNear(model, x, y, place, range));
        });
    }

    @Test
    void routesToAnyMatchAreTheCheapest() {
        Random random = new Random(2);
        forRandomMaps(40, false, (model, finder, start, occupancy, costs) -> {
            int[] matches = IntStream.generate(model::randomTile)
                    .limit(random.nextInt(4))
                    .toArray();
            int range = random.nextInt(4) - 1;
            goal.anyTile((x, y) -> IntStream.of(matches).anyMatch(tile -> tile == Tile.of(x, y)));
            near(range);
            TileTest ends = (x, y) -> IntStream.of(matches).anyMatch(tile -> isNear(model, x, y, tile, range));
            if (expectCheapest(model, finder, start, occupancy, costs, range == 0, ends)) {
                assertThat(matches).contains(finder.matchedTile());
                assertThat(isNear(model, Tile.x(endOf(start)), Tile.y(endOf(start)), finder.matchedTile(), range))
                        .isTrue();
            }
        });
    }

    @Test
    void aGoalOutOfReachIsApproachedAsNearAsPossible() {
        forRandomMaps(60, false, (model, finder, start, occupancy, costs) -> {
            int place = model.randomTile();
            goal.at(Tile.x(place), Tile.y(place)).stopNextTo().orAsNearAsPossible();
            if (finder.find(Tile.x(start), Tile.y(start), goal, occupancy, route) == Outcome.FOUND
                    || !model.canStand(Tile.x(start), Tile.y(start))) {
                return;
            }
            int[] nearest = {Integer.MAX_VALUE};
            Model.forEachTile(model.terrain, (x, y) -> {
                if (Double.isFinite(costs[x][y]) && (Tile.of(x, y) == start || !occupancy.isOccupied(x, y))) {
                    nearest[0] = Math.min(nearest[0], squaredGap(model, x, y, place));
                }
            });
            int end = endOf(start);
            assertThat(squaredGap(model, Tile.x(end), Tile.y(end), place))
                    .as("%s", model)
                    .isEqualTo(nearest[0]);
            assertThat(model.costOf(start, route)).isCloseTo(costs[Tile.x(end)][Tile.y(end)], within(1e-3));
        });
    }

    @ParameterizedTest
    @CsvSource({"350, 90, 249, 90", "20000, 7, 249, 7", "-300, -300, 0, 0"})
    void theShoreOfAWideLakeIsFoundWithoutSearchingTheLand(int goalX, int goalY, int shoreX, int shoreY) {
        Terrain terrain = new Terrain(400, 200, TerrainType.FLOOR);
        Model.forEachTile(terrain, (x, y) -> terrain.set(x, y, x < 250 ? TerrainType.FLOOR : TerrainType.WATER));
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        assertThat(finder.find(200, 50, goal.at(goalX, goalY).orAsNearAsPossible(), route))
                .isEqualTo(Outcome.UNREACHABLE);
        assertThat(endOf(Tile.NONE)).isEqualTo(Tile.of(shoreX, shoreY));
        assertThat(finder.trueWork()).isLessThan(100);
    }

    @Test
    void aRouteThroughAPortalIsFoundWithoutVisitingEveryTileOnTheWay() {
        Terrain plain = new Terrain(300, 300, TerrainType.FLOOR);
        Portals portals = new Portals(plain);
        Pathfinder finder = new Pathfinder(new WalkMap(plain, MoveRule.WALKING.withPortals(portals)));
        portals.addOneWay(10, 60, 290, 280, 1);
        Route route = new Route();
        assertThat(finder.find(10, 10, 290, 290, route)).isEqualTo(Outcome.FOUND);
        assertThat(route.cost()).isEqualTo(50 + 1 + 10);
        assertThat(finder.trueWork()).isLessThan(200);
    }

    @Test
    void anApproachThatRunsOutOfWorkSaysSo() {
        Terrain terrain = new Terrain(400, 200, TerrainType.FLOOR);
        Model.forEachTile(terrain, (x, y) -> terrain.set(x, y, x < 250 ? TerrainType.FLOOR : TerrainType.WATER));
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        finder.limitWork(20);
        assertThat(finder.find(10, 50, goal.at(390, 90).orAsNearAsPossible(), route))
                .isEqualTo(Outcome.GAVE_UP);
        assertThat(Tile.x(endOf(Tile.NONE))).isBetween(11, 248);
    }

    @Test
    void changesWhileLandmarksAreHalfFloodedChangeNoRoute() {
        Random random = new Random(3);
        Route unguided = new Route();
        for (int seed = 0; seed < 25 * Integer.getInteger("quiver.thoroughness", 1); seed++) {
            RuleModel model = new RuleModel(new Random(seed));
            Pathfinder finder = new Pathfinder(new WalkMap(model.terrain, model.rule));
            Pathfinder other = new Pathfinder(new WalkMap(model.terrain, model.rule));
            for (int round = 0; round < 40; round++) {
                int from = model.randomTile();
                int to = model.randomTile();
                finder.map().landmarks.earn(from, 1 + random.nextInt(200));
                finder.map().landmarks.advance();
                model.edit();
                finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route);
                other.map().refreshAll();
                other.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), unguided);
                assertThat(tiles(route)).as("%s", model).isEqualTo(tiles(unguided));
            }
        }
    }

    @Test
    void aRouteDoesNotDependOnThePreparation() {
        Route fresh = new Route();
        forRandomMaps(100, true, (model, finder, start, occupancy, costs) -> {
            int end = model.randomTile();
            goal.at(Tile.x(end), Tile.y(end));
            if (end % 3 == 0) {
                goal.stopWithin(2);
            }
            try (WalkMap unprepared = new WalkMap(model.terrain, model.rule)) {
                Pathfinder other = new Pathfinder(unprepared);
                other.find(Tile.x(start), Tile.y(start), goal, occupancy, fresh);
                finder.find(Tile.x(start), Tile.y(start), goal, occupancy, route);
                assertThat(tiles(route)).as("%s", model).isEqualTo(tiles(fresh));
                assertThat(finder.work()).isEqualTo(other.work());
            }
        });
    }

    @Test
    void findsTheNearestEntityThatCanBeReachedAndStopsBesideALargeOne() {
        Terrain terrain = MapFiles.parse("""
                ..#.......
                ###.......
                ..........
                ..........
                """).terrain();
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld.builder().service(terrain, tiles).build();
        tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 1, 0);
        tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 6, 3);
        int ogre = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 4, 0);
        tiles.setSize(ogre, 2);
        Pathfinder finder = new Pathfinder(terrain, Moves.FOUR_WAY);

        finder.find(1, 2, goal.anyOf(tiles, Kinds.OBJECT), route);
        assertThat(finder.matchedTile()).isEqualTo(Tile.of(6, 3));
        finder.find(9, 1, goal.at(tiles, ogre).stopNextTo(), route);
        assertThat(tiles(route)).containsExactly(Tile.of(8, 1), Tile.of(7, 1), Tile.of(6, 1));
        tiles.lift(ogre);
        assertThat(finder.find(9, 1, goal.at(tiles, ogre).stopNextTo(), route)).isEqualTo(Outcome.UNREACHABLE);
        finder.find(9, 1, goal.at(tiles, ogre).orAsNearAsPossible(), route);
        assertThat(route.steps()).isZero();
    }

    @Test
    void refusesAGoalThatMakesNoSense() {
        assertThatThrownBy(() -> goal.at(1, 1).stopWithin(-1)).hasMessageContaining("from 0 to 255");
        assertThatThrownBy(() -> goal.anyTile((x, y) -> true).orAsNearAsPossible())
                .hasMessageContaining("at()");
    }

    private interface Check {
        void run(RuleModel model, Pathfinder finder, int start, Occupancy occupancy, double[][] costs);
    }

    private static void forRandomMaps(int maps, boolean prepared, Check check) {
        for (int seed = 0; seed < maps * Integer.getInteger("quiver.thoroughness", 1); seed++) {
            RuleModel model = new RuleModel(new Random(seed));
            Pathfinder finder = new Pathfinder(new WalkMap(model.terrain, model.rule));
            for (int round = 0; round < 4; round++) {
                if (prepared && round != 2) {
                    finder.prepare();
                }
                Occupancy occupancy = (seed + round) % 4 == 0 ? Model.CROWD : Occupancy.NONE;
                int start = model.randomTile();
                double[][] costs = model.costsFrom(start, occupancy);
                for (int i = 0; i < 5; i++) {
                    check.run(model, finder, start, occupancy, costs);
                }
                model.edit();
            }
        }
    }

    /** Returns whether there is a route. */
    private boolean expectCheapest(
            RuleModel model,
            Pathfinder finder,
            int start,
            Occupancy occupancy,
            double[][] costs,
            boolean mayBeOccupied,
            TileTest ends) {
        double[] cheapest = {RuleModel.NO_WAY};
        Model.forEachTile(model.terrain, (x, y) -> {
            if (ends.matches(x, y) && (mayBeOccupied || Tile.of(x, y) == start || !occupancy.isOccupied(x, y))) {
                cheapest[0] = Math.min(cheapest[0], costs[x][y]);
            }
        });
        Outcome outcome = finder.find(Tile.x(start), Tile.y(start), goal, occupancy, route);
        assertThat(outcome)
                .as("%s", model)
                .isEqualTo(Double.isFinite(cheapest[0]) ? Outcome.FOUND : Outcome.UNREACHABLE);
        if (outcome == Outcome.FOUND) {
            assertThat(ends.matches(Tile.x(endOf(start)), Tile.y(endOf(start)))).isTrue();
            assertThat(route.cost()).as("%s", model).isCloseTo(cheapest[0], within(1e-3));
            assertThat(model.costOf(start, route)).isCloseTo(cheapest[0], within(1e-3));
            for (int step = 0; step < route.steps() - 1; step++) {
                assertThat(occupancy.isOccupied(route.x(step), route.y(step))).isFalse();
            }
        }
        return outcome == Outcome.FOUND;
    }

    /** A negative range stands for next to it. */
    private void near(int range) {
        if (range < 0) {
            goal.stopNextTo();
        } else {
            goal.stopWithin(range);
        }
    }

    private static boolean isNear(RuleModel model, int x, int y, int place, int range) {
        int gap = squaredGap(model, x, y, place);
        return range < 0 ? gap == 1 || (gap == 2 && model.moves != Moves.FOUR_WAY) : gap <= range * range;
    }

    private static int squaredGap(RuleModel model, int left, int top, int place) {
        int least = Integer.MAX_VALUE;
        for (int y = top; y < top + model.size; y++) {
            for (int x = left; x < left + model.size; x++) {
                least = Math.min(
                        least, (x - Tile.x(place)) * (x - Tile.x(place)) + (y - Tile.y(place)) * (y - Tile.y(place)));
            }
        }
        return least;
    }

    private int endOf(int start) {
        return route.steps() == 0 ? start : route.tile(route.steps() - 1);
    }

    private static int[] tiles(Route route) {
        return IntStream.range(0, route.steps()).map(route::tile).toArray();
    }
}
