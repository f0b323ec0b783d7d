package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** Random rules on maps that are open enough for long jumps, and too large to have them cached from the start. */
class OpenGroundTest {
    private final Route route = new Route();

    @Test
    void routesAreTheCheapestAndIgnoreThePreparationWithAnyWorkLimit() {
        for (int seed = 0; seed < 8 * Integer.getInteger("quiver.thoroughness", 1); seed++) {
            Random random = new Random(seed);
            RuleModel model = new RuleModel(random, withCosts -> patchyGround(random, withCosts));
            Pathfinder prepared = new Pathfinder(new WalkMap(model.terrain, model.rule));
            prepared.prepare();
            for (int round = 0; round < 3; round++) {
                for (int edit = 0; edit < 3; edit++) {
                    model.edit();
                }
                compare(model, prepared, random, "seed " + seed + ", " + model);
            }
        }
    }

    private void compare(RuleModel model, Pathfinder prepared, Random random, String where) {
        int start = model.randomTile();
        Occupancy occupancy = random.nextInt(4) == 0 ? (x, y) -> (x * 7 + y * y) % 41 == 0 : Occupancy.NONE;
        double[][] costs = model.costsFrom(start, occupancy);
        try (WalkMap map = new WalkMap(model.terrain, model.rule)) {
            Pathfinder fresh = new Pathfinder(map);
            for (int trip = 0; trip < 30; trip++) {
                // Searches with a limit come first, since they leave the fresh map unprepared.
                long limit = trip < 15 ? 1 << random.nextInt(17) : Pathfinder.UNLIMITED;
                fresh.limitWork(limit);
                prepared.limitWork(limit);
                int end = model.randomTile();
                List<Object> expected = find(fresh, start, end, occupancy);
                assertThat(find(prepared, start, end, occupancy)).as(where).isEqualTo(expected);
                assertThat(model.costOf(start, route)).as(where).isCloseTo(route.cost(), within(1e-2));
                if (expected.get(0) != Outcome.GAVE_UP) {
                    assertThat(expected.get(0) == Outcome.FOUND ? route.cost() : RuleModel.NO_WAY)
                            .as(where)
                            .isCloseTo(costs[Tile.x(end)][Tile.y(end)], within(1e-2));
                }
            }
        }
    }

    private List<Object> find(Pathfinder finder, int from, int to, Occupancy occupancy) {
        Goal goal = new Goal().at(Tile.x(to), Tile.y(to));
        Outcome outcome = finder.find(Tile.x(from), Tile.y(from), goal, occupancy, route);
        return List.of(
                outcome,
                finder.work(),
                IntStream.range(0, route.steps()).mapToObj(route::tile).toList());
    }

    private static Terrain patchyGround(Random random, boolean withCosts) {
        int width = random.nextBoolean() ? 60 : 280;
        Terrain terrain =
                new Terrain(width, 340 - width, withCosts && random.nextInt(4) == 0 ? Model.MUD : TerrainType.FLOOR);
        for (int patches = random.nextInt(60); patches > 0; patches--) {
            TerrainType type = withCosts && random.nextBoolean() ? Model.BOG : TerrainType.WALL;
            int corner = Model.randomTile(terrain, random);
            int right = Math.min(Tile.x(corner) + (1 << random.nextInt(6)), terrain.width());
            int bottom = Math.min(Tile.y(corner) + (1 << random.nextInt(6)), terrain.height());
            for (int y = Tile.y(corner); y < bottom; y++) {
                for (int x = Tile.x(corner); x < right; x++) {
                    terrain.set(x, y, type);
                }
            }
        }
        return terrain;
    }
}
