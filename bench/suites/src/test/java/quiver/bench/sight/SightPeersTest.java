package quiver.bench.sight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** SquidLib's rules differ at the edges of shadows, so the answers are the same in the open and close elsewhere. */
class SightPeersTest {
    @ParameterizedTest
    @CsvSource({"open, 8, 1", "open, 60, 1", "cave, 8, 0.9", "cave, 60, 0.9", "forest, 20, 0.7"})
    void bothContendersSeeTheSameGround(String ground, int radius, double leastAgreement) {
        Terrain terrain = ground.equals("open") ? new Terrain(150, 150, TerrainType.FLOOR) : Grounds.named(ground, 150);
        Walk walk = new Walk(terrain);
        QuiverWalker walker = new QuiverWalker(terrain, radius);
        SquidWindow window = new SquidWindow(terrain, radius);
        int seenByEither = 0;
        int seenByBoth = 0;

        for (int step = 0; step < 300; step++) {
            int tile = walk.nextTile();
            walker.stepTo(tile);
            double[][] light = window.stepTo(tile);
            for (int column = 0; column < light.length; column++) {
                for (int row = 0; row < light.length; row++) {
                    int x = Tile.x(tile) + column - radius;
                    int y = Tile.y(tile) + row - radius;
                    // SquidLib's light fades to nothing exactly on the rim.
                    if (terrain.contains(x, y) && Math.hypot(column - radius, row - radius) < radius - 0.001) {
                        seenByEither += walker.sees(x, y) || light[column][row] > 0 ? 1 : 0;
                        seenByBoth += walker.sees(x, y) && light[column][row] > 0 ? 1 : 0;
                    }
                }
            }
        }

        assertThat((double) seenByBoth / seenByEither).isBetween(leastAgreement, 1.0);
    }
}
