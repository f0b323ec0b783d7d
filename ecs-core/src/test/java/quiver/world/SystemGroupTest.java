package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemGroupTest {
    private final List<String> ran = new ArrayList<>();

    class Logic extends BaseSystem {
        @Override
        protected void processSystem() {
            ran.add("logic");
        }
    }

    @SystemGroup(SystemGroup.RENDERING)
    class Draw extends BaseSystem {
        @Override
        protected void processSystem() {
            ran.add("draw");
        }
    }

    @DebugOnly
    class Cheats extends BaseSystem {
        @Override
        protected void processSystem() {
            ran.add("cheats");
        }
    }

    private final QuiverWorld world = QuiverWorld.builder()
            .stepsPerSecond(10)
            .with(new Logic(), new Draw())
            .build();

    @Test
    void catchingUpDrawsOnlyTheLastStep() {
        assertThat(world.advance(0.35)).isEqualTo(3);
        assertThat(ran).containsExactly("logic", "logic", "logic", "draw");
    }

    @Test
    void aPictureBetweenStepsLeavesTheSimulationAlone() {
        world.delete(world.create());
        long before = world.stateHash();
        assertThat(world.advance(0.05)).isZero();
        assertThat(ran).containsExactly("draw");
        assertThat(world.stateHash()).isEqualTo(before);
        assertThat(world.create())
                .as("the dead id is freed by a step, never by a picture")
                .isEqualTo(1);
    }

    @Test
    void debugOnlySystemsAreAbsentUnlessAskedFor() {
        QuiverWorld release =
                QuiverWorld.builder().with(new Cheats(), new Logic()).build();
        assertThat(release.getSystem(Cheats.class)).isNull();

        QuiverWorld.builder()
                .with(new Cheats(), new Logic())
                .debug(true)
                .build()
                .process();
        assertThat(ran).containsExactly("cheats", "logic");
    }
}
