package quiver.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.tiles.Tile;

class BitLinesTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "3, 64", "5, 65", "4, 131"})
    void runsAgreeWithAnArrayOutToTheMargin(int lines, int length) {
        Random random = new Random(length);
        BitLines bits = new BitLines(lines, length);
        boolean[][] model = new boolean[lines][length];
        for (int i = 0; i < 3 * lines * length; i++) {
            int line = random.nextInt(lines);
            int position = random.nextInt(length);
            model[line][position] = random.nextInt(4) > 0;
            bits.set(line, position, model[line][position]);
        }

        for (int line = -BitLines.MARGIN; line < lines + BitLines.MARGIN; line++) {
            for (int position = -BitLines.MARGIN; position < length + BitLines.MARGIN; position++) {
                long meaningful = position % 8 == 0 ? -1L : (1L << BitLines.RUN_LENGTH) - 1;
                long expected = 0;
                for (int bit = 0; bit < 64; bit++) {
                    boolean set = Tile.isOnMap(position + bit, line, length, lines) && model[line][position + bit];
                    expected |= set ? 1L << bit : 0;
                }

                assertThat(bits.run(line, position) & meaningful).isEqualTo(expected & meaningful);
                assertThat(bits.get(line, position)).isEqualTo((expected & 1) != 0);
            }
        }
    }
}
