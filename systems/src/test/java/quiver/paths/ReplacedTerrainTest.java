package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.sight.FieldOfView;
import quiver.sight.Viewers;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.TileSet;

class ReplacedTerrainTest {
    private static final int SIDE = 70;
    private static final List<TerrainType> DRY = List.of(TerrainType.WALL, TerrainType.FLOOR, TerrainType.FLOOR);
    private static final List<TerrainType> MUDDY =
            List.of(TerrainType.WALL, TerrainType.FLOOR, new TerrainType("mud", true, true, true, 3));

    private final Random random = new Random(5);
    private final byte[] indexes = new byte[SIDE * SIDE];
    private final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
    private final DistanceField field = new DistanceField(terrain, Moves.EIGHT_WAY);
    private final Viewers viewers = new Viewers(terrain);
    private final TileSet view = new TileSet();

    ReplacedTerrainTest() {
        field.setGoal(30, 30);
        viewers.add(0, 12);
        viewers.moveTo(0, 30, 30);
    }

    @Test
    void regionsFieldsAndViewsBecomeWhatNewOnesWouldBe() {
        for (int round = 0; round < 8; round++) {
            redraw(round % 3 == 0 ? MUDDY : DRY);
            DistanceField fresh = new DistanceField(terrain, Moves.EIGHT_WAY);
            fresh.setGoal(30, 30);
            new FieldOfView(terrain).cast(30, 30, 12, view);
            Model.forEachTile(terrain, (x, y) -> {
                assertThat(field.distance(x, y)).isEqualTo(fresh.distance(x, y));
                assertThat(field.map().connected(30, 30, x, y)).isEqualTo(Double.isFinite(fresh.distance(x, y)));
                assertThat(viewers.sees(0, x, y)).isEqualTo(view.contains(x, y));
            });
        }
    }

    @Test
    void replacingAndCatchingUpAllocateNothing() {
        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    redraw(DRY);
                    field.update();
                    viewers.update();
                }))
                .isZero();
    }

    private void redraw(List<TerrainType> palette) {
        for (int tile = 0; tile < indexes.length; tile++) {
            indexes[tile] = (byte) random.nextInt(3);
        }
        indexes[30 * SIDE + 30] = 1;
        terrain.replace(palette, indexes);
    }
}
