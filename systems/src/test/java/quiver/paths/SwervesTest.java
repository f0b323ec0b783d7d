package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

class SwervesTest {
    private static final Occupancy SCATTERED = (x, y) -> (x * 31 + y * 17 + x * y) % 23 == 0;

    @ParameterizedTest
    @EnumSource
    void aBentRouteIsFreeAndCostsTheSame(Moves moves) {
        int bent = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = Model.randomTerrain(random, seed % 2 == 0);
            Pathfinder finder = new Pathfinder(terrain, moves);
            Swerves swerves = new Swerves(finder.map());
            Route route = new Route();
            for (int i = 0; i < 50; i++) {
                int from = Model.randomTile(terrain, random);
                int to = Model.randomTile(terrain, random);
                if (finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route) == Outcome.FOUND
                        && meetsSomeone(route)
                        && swerves.free(from, route, route.steps() - 1, SCATTERED)) {
                    bent++;
                    assertThat(meetsSomeone(route)).as("seed %d", seed).isFalse();
                    // The model checks each step, and that their costs add up to the route's.
                    assertThat(Model.walk(terrain, moves, SCATTERED, route, from, to))
                            .isEqualTo(to);
                }
            }
        }
        assertThat(bent).isGreaterThan(20);
    }

    private static boolean meetsSomeone(Route route) {
        return IntStream.range(0, route.steps() - 1)
                .anyMatch(step -> SCATTERED.isOccupied(route.x(step), route.y(step)));
    }
}
