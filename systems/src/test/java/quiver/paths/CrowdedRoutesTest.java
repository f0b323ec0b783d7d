package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.worldgen.Caves;

/** Long routes with no work limit that must keep off occupied tiles. */
class CrowdedRoutesTest {
    private final Route route = new Route();

    @ParameterizedTest
    @EnumSource
    void theyAreTheCheapestAndDoNotDependOnThePreparation(Moves moves) {
        Route unprepared = new Route();
        for (int seed = 0; seed < 24 * Integer.getInteger("quiver.thoroughness", 1); seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = ground(random, seed % 3 == 0);
            TileSet crowd = crowd(terrain, random, 3 + random.nextInt(2 << (seed % 7)));
            Occupancy occupancy = (x, y) -> {
                assertThat(terrain.isWalkable(x, y)).isTrue();
                return crowd.contains(x, y);
            };
            Pathfinder finder = new Pathfinder(terrain, moves);
            finder.prepare();
            int to = Model.randomTile(terrain, random);
            double[][] costs = Model.costsTo(terrain, moves, crowd::contains, to);
            for (int i = 0; i < 8; i++) {
                int from = Model.randomTile(terrain, random);
                Outcome outcome = find(finder, from, to, occupancy, route);
                find(new Pathfinder(terrain, moves), from, to, crowd::contains, unprepared);
                double cheapest = costs[Tile.x(from)][Tile.y(from)];
                assertThat(outcome == Outcome.FOUND).as("seed %d", seed).isEqualTo(Double.isFinite(cheapest));
                assertThat(tiles(route)).as("seed %d", seed).isEqualTo(tiles(unprepared));
                if (outcome == Outcome.FOUND) {
                    assertThat(Model.walk(terrain, moves, crowd::contains, route, from, to))
                            .isEqualTo(to);
                    assertThat(route.cost()).as("seed %d", seed).isCloseTo(cheapest, within(1e-2));
                }
            }
        }
    }

    /** A work limit makes a search go step by step. */
    @ParameterizedTest
    @EnumSource
    void theyCostWhatSteppingFindsUnderAnyRuleAndForAnyGoal(Moves moves) {
        Route stepped = new Route();
        for (int seed = 0; seed < 30 * Integer.getInteger("quiver.thoroughness", 1); seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = ground(random, seed % 3 == 0);
            Portals portals = new Portals(terrain);
            for (int i = seed % 5 == 0 ? 3 : 0; i > 0; i--) {
                int exit = Model.randomTile(terrain, random);
                portals.addOneWay(random.nextInt(40), random.nextInt(30), Tile.x(exit), Tile.y(exit), 9);
            }
            MoveRule rule = MoveRule.WALKING
                    .withMoves(moves)
                    .withSize(seed % 7 == 0 ? 2 : 1)
                    .withPortals(portals);
            WalkMap map = new WalkMap(terrain, seed % 2 == 0 ? rule.withEqualDiagonals() : rule);
            Pathfinder finder = new Pathfinder(map);
            Pathfinder stepping = new Pathfinder(map);
            stepping.limitWork(1_000_000);
            Occupancy crowd = crowd(terrain, random, 3 + random.nextInt(30))::contains;
            for (int i = 0; i < 20; i++) {
                int from = Model.randomTile(terrain, random);
                int to = Model.randomTile(terrain, random);
                Goal goal = new Goal().at(Tile.x(to), Tile.y(to)).stopWithin(i % 2 * random.nextInt(12));
                Outcome outcome = finder.find(Tile.x(from), Tile.y(from), goal, crowd, route);
                assertThat(outcome).isEqualTo(stepping.find(Tile.x(from), Tile.y(from), goal, crowd, stepped));
                assertThat(route.cost()).as("seed %d", seed).isCloseTo(stepped.cost(), within(1e-2));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFarGoalThatIsRingedIsRefusedWithoutSearchingTheMap(Moves moves) {
        Pathfinder finder = new Pathfinder(new Terrain(1024, 1024, TerrainType.FLOOR), moves);
        Occupancy ring = (x, y) -> Math.max(Math.abs(x - 600), Math.abs(y - 500)) == 8;

        assertThat(finder.find(560, 480, 600, 500, ring, route)).isEqualTo(Outcome.UNREACHABLE);
        assertThat(route.steps()).isZero();
        assertThat(finder.trueWork()).isLessThan(10 * 15 * 15);
    }

    @ParameterizedTest
    @EnumSource
    void theyTakeAFractionOfTheWorkOfSteppingAndNoMemory(Moves moves) {
        Terrain cave = Caves.generate(200, 200, 1);
        Occupancy crowd = crowd(cave, new Random(1), 30)::contains;
        Pathfinder stepping = new Pathfinder(cave, moves);
        stepping.limitWork(1_000_000);
        Pathfinder finder = new Pathfinder(cave, moves);
        int[] ends = new Random(2)
                .ints(100, 0, 200 * 200)
                .map(i -> Tile.of(i % 200, i / 200))
                .toArray();

        assertThat(workOfTrips(finder, ends, crowd)).isLessThan(workOfTrips(stepping, ends, crowd) / 2);
        finder.prepare();
        assertThat(Allocation.bytesOnceWarm(1, () -> workOfTrips(finder, ends, crowd)))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource
    void anOccupancyThatThrowsLeavesNoTraceInLaterSearches(Moves moves) {
        Terrain field = new Terrain(64, 24, TerrainType.FLOOR);
        Pathfinder finder = new Pathfinder(field, moves);
        Occupancy fence = (x, y) -> x == 4 && y < 23;
        finder.find(0, 0, 60, 0, fence, route);
        int[] before = tiles(route);
        for (int answers = 0; answers < 300; answers += 20) {
            PrimitiveIterator.OfInt asked = IntStream.range(0, answers).iterator();
            Occupancy failing = (x, y) -> asked.nextInt() >= 0 && fence.isOccupied(x, y);
            assertThatThrownBy(() -> finder.find(0, 0, 60, 0, failing, route))
                    .isInstanceOf(NoSuchElementException.class);

            assertThat(finder.find(0, 0, 60, 0, fence, route)).isEqualTo(Outcome.FOUND);
            assertThat(tiles(route)).isEqualTo(before);
        }
    }

    private long workOfTrips(Pathfinder finder, int[] ends, Occupancy crowd) {
        long work = 0;
        for (int i = 1; i < ends.length; i++) {
            find(finder, ends[i - 1], ends[i], crowd, route);
            work += finder.trueWork();
        }
        return work;
    }

    private static Outcome find(Pathfinder finder, int from, int to, Occupancy occupancy, Route route) {
        return finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), occupancy, route);
    }

    /** Wide floors with single walls, long walls and perhaps patches of mud. */
    private static Terrain ground(Random random, boolean withMud) {
        Terrain terrain = new Terrain(40 + random.nextInt(90), 30 + random.nextInt(50), TerrainType.FLOOR);
        for (int i = random.nextInt(80); i > 0; i--) {
            int corner = Model.randomTile(terrain, random);
            TerrainType type = withMud && random.nextInt(4) == 0 ? Model.MUD : TerrainType.WALL;
            int width = 1 + random.nextInt(1 << random.nextInt(6));
            int height = 1 + random.nextInt(1 + 30 / width);
            Model.forEachTile(terrain, (x, y) -> {
                if (Tile.isOnMap(x - Tile.x(corner), y - Tile.y(corner), width, height)) {
                    terrain.set(x, y, type);
                }
            });
        }
        return terrain;
    }

    private static TileSet crowd(Terrain terrain, Random random, int tilesEach) {
        TileSet crowd = new TileSet(terrain.width(), terrain.height());
        Model.forEachTile(terrain, (x, y) -> {
            if (random.nextInt(tilesEach) == 0) {
                crowd.add(x, y);
            }
        });
        return crowd;
    }

    private static int[] tiles(Route route) {
        return IntStream.range(0, route.steps()).map(route::tile).toArray();
    }
}
