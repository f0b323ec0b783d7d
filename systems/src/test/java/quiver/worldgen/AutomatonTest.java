package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.tiles.Tile;

class AutomatonTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 20, 63, 64, 65, 129})
    void wordsAgreeWithCountingEachTilesNeighbours(int width) {
        int height = 14;
        BitGrid open = Model.speckle(new Random(width), width, height, 0.56);
        for (int tile : Model.tiles(width, height, (x, y) -> !Tile.isOnMap(x - 1, y - 1, width - 2, height - 2))) {
            open.clear(Tile.x(tile), Tile.y(tile));
        }
        int[] expected = Model.tiles(width, height, step(step(open))::get);
        Automaton.smooth(open, new BitGrid(width, height), 2);
        assertThat(Model.tiles(width, height, open::get)).isEqualTo(expected);
    }

    private static BitGrid step(BitGrid open) {
        BitGrid next = new BitGrid(open.width, open.height);
        for (int y = 1; y < open.height - 1; y++) {
            for (int x = 1; x < open.width - 1; x++) {
                int around = 0;
                for (int i = 0; i < 9; i++) {
                    around += open.get(x - 1 + i % 3, y - 1 + i / 3) ? 1 : 0;
                }
                next.setIf(x, y, around >= 5);
            }
        }
        return next;
    }
}
