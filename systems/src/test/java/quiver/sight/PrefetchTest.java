package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

class PrefetchTest {
    @Test
    void anyIssuedIdMayBePrefetchedAndNothingChanges() {
        Terrain terrain = new Terrain(9, 3, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(9, 3);
        SightSystem sight = new SightSystem();
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain)
                .service(tiles)
                .with(sight)
                .build();
        for (int tile = 0; tile < 27; tile++) {
            sight.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, tile % 9, tile / 9), tile);
        }
        tiles.lift(1);
        world.delete(2);
        sight.remove(3);
        int[] everyId = IntStream.rangeClosed(0, world.create()).toArray();
        long before = world.stateHash();

        for (Prefetcher prefetcher : List.of(tiles, sight, tiles.around(terrain.walkLayer()))) {
            assertThat(Allocation.bytesOnceWarm(10, () -> prefetcher.prefetch(everyId, everyId.length)))
                    .isZero();
        }
        assertThat(world.stateHash()).isEqualTo(before);
    }
}
