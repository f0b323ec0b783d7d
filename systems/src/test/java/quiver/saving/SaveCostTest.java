package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

class SaveCostTest {
    /** A walk map is not saved, but has a few objects for each patch of the map, which a save could search for marks. */
    @Test
    void aSaveDoesNoWorkForEachPartOfAWalkMap() {
        assertThat(bytesOfASnapshot(512) - bytesOfASnapshot(8)).isLessThan(10_000);
    }

    private static long bytesOfASnapshot(int side) {
        WalkMap map = new WalkMap(new Terrain(side, side, TerrainType.FLOOR), Moves.EIGHT_WAY);
        QuiverWorld world = QuiverWorld.builder().service(map).build();
        return Allocation.bytesOnceWarm(1, world::snapshot);
    }
}
