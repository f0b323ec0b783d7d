package quiver.internal.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.tiles.Tile;

class BlocksTest {
    @Test
    void aTileIsFoundAgainFromItsBlockAndBit() {
        for (int y = -20; y < 20; y++) {
            for (int x = -20; x < 20; x++) {
                int bit = Blocks.bitIndex(x, y);

                assertThat(Blocks.of(x)).isEqualTo(Math.floorDiv(x, 8));
                assertThat(Blocks.tileX(Blocks.of(x), bit)).isEqualTo(x);
                assertThat(Blocks.tileY(Blocks.of(y), bit)).isEqualTo(y);
            }
        }
    }

    @Test
    void masksOfColumnsAndRowsHoldExactlyTheTilesInRange() {
        for (int min = 5; min < 16; min++) {
            for (int max = Math.max(min, 8); max < 20; max++) {
                long columns = 0;
                long rows = 0;
                for (int along = Math.max(min, 8); along <= Math.min(max, 15); along++) {
                    for (int across = 0; across < 8; across++) {
                        columns |= Blocks.bit(along, across);
                        rows |= Blocks.bit(across, along);
                    }
                }

                assertThat(Blocks.columnsBetween(1, min, max)).isEqualTo(columns);
                assertThat(Blocks.rowsBetween(1, min, max)).isEqualTo(rows);
            }
        }
    }

    @Test
    void onlyTilesOfTheMapAreOnIt() {
        for (int y = -10; y < 30; y++) {
            for (int x = -10; x < 30; x++) {
                long onMap = Blocks.onMap(Blocks.of(x), Blocks.of(y), 13, 16);

                assertThat((onMap & Blocks.bit(x, y)) != 0).isEqualTo(Tile.isOnMap(x, y, 13, 16));
            }
        }
    }

    @Test
    void transposingSwapsXAndYAndMirroringReversesX() {
        new Random(1).longs(200).forEach(tiles -> {
            long transposed = 0;
            long mirrored = 0;
            for (int bit = 0; bit < 64; bit++) {
                transposed |= (tiles >>> bit & 1) * Blocks.bit(bit / 8, bit % 8);
                mirrored |= (tiles >>> bit & 1) * Blocks.bit(7 - bit % 8, bit / 8);
            }

            assertThat(Blocks.transposed(tiles)).isEqualTo(transposed);
            assertThat(Blocks.mirrored(tiles)).isEqualTo(mirrored);
        });
    }
}
