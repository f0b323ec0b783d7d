package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

class BeelineTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "FOUR_WAY")
    void findsARouteJustWhereTheShortestHasNoDetour(Moves moves) {
        int wideBands = 0;
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = Model.randomTerrain(random, false);
            Beeline beeline = new Beeline(new WalkMap(terrain, moves));
            int to = Model.randomTile(terrain, random);
            double[][] costs = Model.costsTo(terrain, moves, Occupancy.NONE, to);
            for (int i = 0; i < 100; i++) {
                int from = Model.randomTile(terrain, random);
                if (!terrain.isWalkable(Tile.x(from), Tile.y(from)) || !terrain.isWalkable(Tile.x(to), Tile.y(to))) {
                    continue;
                }
                int across = Math.abs(Tile.x(to) - Tile.x(from));
                int down = Math.abs(Tile.y(to) - Tile.y(from));
                int straights = Math.abs(across - down);
                boolean direct =
                        costs[Tile.x(from)][Tile.y(from)] < straights + Math.min(across, down) * Math.sqrt(2) + 1e-6;
                Route route = new Route();
                if (beeline.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route)) {
                    assertThat(direct).as("seed %d", seed).isTrue();
                    assertThat(route.steps()).isEqualTo(Math.max(across, down));
                    assertThat(Model.walk(terrain, moves, Occupancy.NONE, route, from, to))
                            .isEqualTo(to);
                    wideBands += straights > Beeline.MOST_STRAIGHT_STEPS ? 1 : 0;
                } else {
                    assertThat(route.steps()).isZero();
                    assertThat(direct && straights <= Beeline.MOST_STRAIGHT_STEPS)
                            .as("seed %d", seed)
                            .isFalse();
                }
            }
        }
        assertThat(wideBands).isGreaterThan(20);
    }
}
