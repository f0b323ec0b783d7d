package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import quiver.ambience.Hearing;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.parallel.Workers;
import quiver.sight.SightSystem;
import quiver.sight.Viewers;
import quiver.testing.Garbage;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class DroppedFollowersTest {
    private final Terrain terrain = new Terrain(9, 1, TerrainType.FLOOR);

    private Workers workersOfAWorldThatIsStillCasting() {
        TileIndex tiles = new TileIndex(terrain);
        SightSystem sight = new SightSystem();
        QuiverWorld world = QuiverWorld.builder()
                .threads(2)
                .service(terrain, tiles)
                .with(sight)
                .build();
        sight.add(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 0, 0), 8);
        sight.startCasting();
        return world.workers();
    }

    @Test
    void aTerrainKeepsNothingThatFollowsIt() {
        List<Supplier<Object>> followers = List.of(
                () -> new Pathfinder(terrain, Moves.EIGHT_WAY).map(),
                () -> new DistanceField(terrain, Moves.FOUR_WAY).map(),
                () -> new Viewers(terrain),
                () -> new Hearing(terrain),
                this::workersOfAWorldThatIsStillCasting);
        for (Supplier<Object> follower : followers) {
            Garbage.assertCollected(new WeakReference<>(follower.get()));
        }
        terrain.set(0, 0, TerrainType.WALL);
    }

    @Test
    void thoseThatAreKeptGoOnFollowingAfterACollection() {
        Pathfinder finder = new Pathfinder(terrain, Moves.EIGHT_WAY);
        Viewers viewers = new Viewers(terrain);
        viewers.add(0, 8);
        viewers.moveTo(0, 0, 0);
        viewers.update();
        Hearing hearing = new Hearing(terrain);
        hearing.moveTo(0, 0);
        long updates = hearing.update();
        Garbage.assertCollected(new WeakReference<>(new Object()));
        terrain.set(4, 0, TerrainType.WALL);
        assertThat(finder.map().connected(0, 0, 8, 0)).isFalse();
        assertThat(viewers.sees(0, 8, 0)).isFalse();
        assertThat(hearing.update()).isEqualTo(updates + 1);
    }
}
