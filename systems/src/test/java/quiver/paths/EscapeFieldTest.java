package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class EscapeFieldTest {
    @Test
    void slipsPastTheThreatOutOfADeadEnd() {
        Terrain terrain = MapFiles.parse("""
                .....#######################################
                ............................................
                """).terrain();
        DistanceField threats = new DistanceField(terrain, Moves.FOUR_WAY);
        threats.setGoal(3, 0);
        assertThat(threats.stepAway(0, 1, Occupancy.NONE)).isEqualTo(Tile.NONE);

        EscapeField escape = new EscapeField(threats, 1.5);
        int at = Tile.of(0, 1);
        for (int steps = 0; steps < 43; steps++) {
            at = escape.step(Tile.x(at), Tile.y(at));
        }
        assertThat(at).isEqualTo(Tile.of(43, 1));
        assertThat(escape.step(43, 1)).isEqualTo(Tile.NONE);
        assertThat(escape.step(10, 1, (x, y) -> x == 11)).isEqualTo(Tile.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void takesTheWayToTheBestRefugeAsTilesChange(Moves moves) {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = Model.randomTerrain(random, seed % 2 == 0);
            int threat = Model.randomTile(terrain, random);
            DistanceField threats = new DistanceField(terrain, moves);
            threats.setGoal(Tile.x(threat), Tile.y(threat));
            threats.limitRange(seed % 3 == 0 ? DistanceField.MAX_RANGE : 15);
            EscapeField escape = new EscapeField(threats);
            for (int round = 0; round < 3; round++) {
                assertStepsDownhill(escape, threats);
                Model.edit(terrain, random, seed % 2 == 0);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -2, 11, Double.NaN})
    void refusesABoldnessOutOfRange(double boldness) {
        DistanceField threats = new DistanceField(new Terrain(2, 2, TerrainType.FLOOR), Moves.FOUR_WAY);
        assertThatThrownBy(() -> new EscapeField(threats, boldness)).hasMessageContaining("above 1");
    }

    private static void assertStepsDownhill(EscapeField escape, DistanceField threats) {
        Terrain terrain = threats.map().terrain();
        Moves moves = threats.map().moves();
        Occupancy outOfRange = (x, y) -> Double.isInfinite(threats.distance(x, y));
        double[][] danger = new double[terrain.width()][terrain.height()];
        Model.forEachTile(
                terrain,
                (x, y) -> danger[x][y] = outOfRange.isOccupied(x, y)
                        ? Double.POSITIVE_INFINITY
                        : -EscapeField.DEFAULT_BOLDNESS * threats.distance(x, y));
        Model.lower(terrain, moves, outOfRange, danger);
        Model.forEachTile(terrain, (x, y) -> {
            int to = escape.step(x, y);
            if (outOfRange.isOccupied(x, y)) {
                assertThat(to).isEqualTo(Tile.NONE);
            } else if (danger[x][y] < -EscapeField.DEFAULT_BOLDNESS * threats.distance(x, y) - 0.02) {
                double step = Model.stepCost(terrain, moves, x, y, Tile.x(to), Tile.y(to));
                assertThat(step + danger[Tile.x(to)][Tile.y(to)]).isCloseTo(danger[x][y], within(0.02));
            }
        });
    }
}
