package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import java.util.Arrays;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import quiver.events.EventChannel;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.world.Fixtures.Positions;

class InjectionTest {
    private static final class Score implements Supplier<Long> {
        @Override
        public Long get() {
            return 7L;
        }
    }

    private static final class Bell {}

    private static final class Wired extends BaseSystem {
        @Wire
        Positions positions;

        @Wire
        EventChannel<Bell> bells;

        @Wire
        Supplier<Long> score;

        @Wire(failOnNull = false)
        TileIndex optional;

        @SkipWire
        Terrain skipped;

        Bell notAService;

        @Override
        protected void processSystem() {}
    }

    private static final class Walking extends QuiverSystem {
        TileIndex tiles;
    }

    private static final class Ringing extends QuiverSystem {
        @Wire
        Bell bell;
    }

    private static final class Helper {
        @Wire
        Fixtures.Velocities velocities;
    }

    @Test
    void wireWorksOnTablesChannelsAndInterfaces() {
        Wired system = new Wired();
        Score score = new Score();
        QuiverWorld world = QuiverWorld.builder().service(score).with(system).build();
        assertThat(system.positions).isSameAs(world.table(Positions.class));
        assertThat(system.bells).isSameAs(world.events(Bell.class));
        assertThat(system.score).isSameAs(score);
        assertThat(Arrays.asList(system.optional, system.skipped, system.notAService))
                .containsOnlyNulls();
    }

    @Test
    void anObjectThatIsNoSystemCanBeInjectedLater() {
        QuiverWorld world = QuiverWorld.builder().build();
        Helper helper = new Helper();
        world.inject(helper);
        assertThat(helper.velocities).isSameAs(world.table(Fixtures.Velocities.class));
    }

    @Test
    void aMissingServiceIsRefusedAsTheWorldIsBuilt() {
        assertThatThrownBy(QuiverWorld.builder().with(new Walking())::build)
                .hasMessage("Field Walking.tiles needs a TileIndex. Add one with WorldBuilder.service(), "
                        + "or mark the field @SkipWire.");
        assertThatThrownBy(QuiverWorld.builder().with(new Ringing())::build)
                .hasStackTraceContaining("Field Ringing.bell needs a Bell");
    }

    @Test
    void anInterfaceThatTwoServicesHaveIsRefused() {
        Supplier<Long> other = () -> 0L;
        assertThatThrownBy(QuiverWorld.builder().service(new Score(), other).with(new Wired())::build)
                .hasStackTraceContaining("Field Wired.score fits 2 services");
    }

    @Test
    void aPluginsSystemsRunWhereItWasAddedAndGetItsServices() {
        Walking walking = new Walking();
        Ringing ringing = new Ringing();
        BaseSystem first = new QuiverSystem() {};
        BaseSystem last = new QuiverSystem() {};
        QuiverPlugin inner = builder -> builder.service(new TileIndex(4, 4)).with(walking);
        QuiverPlugin outer = builder -> builder.with(inner).service(new Bell()).with(ringing);
        QuiverWorld world =
                QuiverWorld.builder().with(first).with(outer).with(last).build();
        assertThat(world.systems()).containsExactly(first, walking, ringing, last);
        assertThat(walking.tiles).isSameAs(world.service(TileIndex.class));
        assertThat(ringing.bell).isSameAs(world.service(Bell.class));
    }
}
