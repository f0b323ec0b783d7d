package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import quiver.index.HasKind;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class FogOfWarTest {
    private static final Prefab SCOUT =
            Prefab.EMPTY.with(HasKind.of(Kinds.CREATURE)).with(Sighted.withRadius(3));

    private static final class Level {
        final Terrain terrain = new Terrain(64, 16, TerrainType.FLOOR);
        final TileIndex tiles = new TileIndex(64, 16);
        final FogOfWar fog = new FogOfWar(terrain);
        final QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles, fog)
                .with(new SightSystem())
                .build();

        void hire() {
            fog.addViewer(tiles.spawnAt(SCOUT, fog.party().size() % 40, 4));
            world.process();
        }

        int walkEast() {
            int scout = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 4, 4);
            fog.addViewer(scout, 3);
            world.process();
            tiles.move(scout, 40, 4);
            world.process();
            return scout;
        }
    }

    private final Level level = new Level();

    @Test
    void reservedViewersJoinWithoutAllocatingAndSeeWhatOthersDo() {
        Level unreserved = new Level();
        level.world.reserve(SCOUT, 300);
        assertThat(Allocation.bytesOnceWarm(150, level::hire)).isZero();

        for (int i = 0; i < 300; i++) {
            unreserved.hire();
        }
        assertThat(level.fog.party().view().size())
                .isEqualTo(unreserved.fog.party().view().size());
        assertThat(level.world.stateHash()).isEqualTo(unreserved.world.stateHash());
    }

    @Test
    void itRemembersWhatViewersNoLongerSee() {
        level.world.delete(level.walkEast());
        assertThat(level.fog.isVisible(40, 4)).isFalse();
        assertThat(level.fog.isKnown(4, 4)).isTrue();
        assertThat(level.fog.isKnown(20, 4)).isFalse();
    }

    @Test
    void aLoadedWorldHasTheMemoryAndGoesOnExploring() {
        int scout = level.walkEast();
        Level loaded = new Level();
        assertThat(loaded.world.restore(level.world.snapshot())).isEmpty();
        assertThat(loaded.fog.isKnown(4, 4)).isTrue();
        assertThat(loaded.fog.isVisible(40, 4)).isTrue();
        loaded.tiles.move(scout, 20, 4);
        loaded.world.process();
        assertThat(loaded.fog.explored().contains(20, 4)).isTrue();
    }

    @Test
    void aResetForgets() {
        level.walkEast();
        level.world.reset(0);
        assertThat(level.fog.explored().count()).isZero();
    }

    @Test
    void aWorldWithoutSightIsRefused() {
        assertThatThrownBy(QuiverWorld.builder().service(new FogOfWar(level.terrain))::build)
                .hasMessageContaining("needs a SightSystem");
    }
}
