package quiver.bench.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Param;
import quiver.state.Snapshot;
import quiver.state.StateHasher;
import quiver.tiled.level.TiledLevel;

class LoadTest {
    @Test
    void everyFormatHoldsTheSameLevel() throws Exception {
        Set<Long> hashes = new HashSet<>();
        for (String format :
                Load.class.getField("format").getAnnotation(Param.class).value()) {
            Load load = new Load();
            load.side = 64;
            load.format = format;
            load.setUp();
            TiledLevel level = load.quiverReadAndMakeLevel();
            load.tearDown();

            StateHasher hasher = new StateHasher();
            hasher.add(Snapshot.hash(level.terrain()));
            hasher.add(Snapshot.hash(level.colliders()));
            hashes.add(hasher.hash());
            assertThat(level.objects()).hasSize(9);
            assertThat(level.colliders().size()).isBetween(50, 120);
            assertThat(level.terrain().walkLayer().count()).isBetween(3000, 3600);
        }
        assertThat(hashes).hasSize(1);
    }
}
