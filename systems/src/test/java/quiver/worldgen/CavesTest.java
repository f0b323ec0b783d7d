package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

class CavesTest {
    @Test
    void theCaveOfASeedNeverChanges() {
        assertThat(Model.hash(Caves.generate(200, 90, 1))).isEqualTo(-8041378351702559719L);
    }

    @ParameterizedTest
    @CsvSource({"3, 3", "4, 40", "64, 64", "200, 90"})
    void aCaveIsWalledAndAllItsFloorIsConnected(int width, int height) {
        Terrain cave = Caves.generate(width, height, width);
        int[] floor = IntStream.range(0, width * height)
                .map(cell -> Tile.of(cell % width, cell / width))
                .filter(tile -> cave.isWalkable(Tile.x(tile), Tile.y(tile)))
                .toArray();
        try (WalkMap map = new WalkMap(cave, Moves.FOUR_WAY)) {
            assertThat(IntStream.of(floor))
                    .isNotEmpty()
                    .allMatch(tile -> Tile.isOnMap(Tile.x(tile) - 1, Tile.y(tile) - 1, width - 2, height - 2))
                    .allMatch(tile -> map.connected(Tile.x(floor[0]), Tile.y(floor[0]), Tile.x(tile), Tile.y(tile)));
        }
    }
}
