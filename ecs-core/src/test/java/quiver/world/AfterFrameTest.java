package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.state.Snapshot;
import quiver.testing.Allocation;

class AfterFrameTest {
    private final Fixtures.Script script = new Fixtures.Script();
    private final QuiverWorld world = QuiverWorld.builder().with(script).build();
    private final List<String> done = new ArrayList<>();

    @Test
    void aSystemCanHaveTheWorldRestored() {
        Snapshot empty = world.snapshot();
        script.step = () -> {
            world.create();
            world.afterFrame(() -> world.restore(empty));
        };
        world.process();
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void tasksRunOnceInOrderAndThoseTheyLeaveWaitAFrame() {
        world.afterFrame(() -> world.afterFrame(() -> done.add("third")));
        world.afterFrame(() -> done.add("first"));
        world.afterFrame(() -> done.add("second"));
        assertThat(done).isEmpty();
        world.process();
        assertThat(done).containsExactly("first", "second");
        world.process();
        world.process();
        assertThat(done).containsExactly("first", "second", "third");
    }

    @Test
    void aTaskThatThrowsLeavesTheRestForTheNextFrame() {
        world.afterFrame(() -> world.require(Handle.NONE));
        world.afterFrame(() -> done.add("later"));
        assertThatThrownBy(world::process).isInstanceOf(RuntimeException.class);
        world.process();
        assertThat(done).containsExactly("later");
    }

    @Test
    void workThatASystemMayNotDoAsItInitialisesWaitsForTheBuild() {
        QuiverSystem eager = new QuiverSystem() {
            @Override
            protected void initialize() {
                assertThatThrownBy(() -> world.reserve(Prefab.EMPTY, 9)).hasMessageContaining("onBuilt");
            }
        };
        QuiverPlugin settler = builder -> builder.onBuilt(built -> {
            built.reserve(Prefab.EMPTY, 9);
            built.create();
        });
        QuiverWorld.builder()
                .with(settler)
                .with(eager)
                .onBuilt(built -> done.add(built.entityCount() + " settler"))
                .build();
        assertThat(done).containsExactly("1 settler");
    }

    @Test
    void aTaskThatAStepsTaskLeavesWaitsForAStepAndNotAPicture() {
        world.afterFrame(() -> world.afterFrame(() -> done.add("left")));
        world.process();
        world.afterFrame(() -> done.add("from a menu"));
        world.redraw();
        assertThat(done).containsExactly("from a menu");
        world.process();
        assertThat(done).containsExactly("from a menu", "left");
    }

    @Test
    void aSlowFrameEndsAtAResetALoadOrADisposal() {
        Snapshot start = world.snapshot();
        for (Runnable task : List.<Runnable>of(() -> world.reset(0), () -> world.restore(start), world::dispose)) {
            world.advance(0);
            world.afterFrame(task);
            assertThat(world.advance(0.1)).isEqualTo(1);
        }
    }

    @Test
    void aSlowFrameEndsWhenEntitiesLeaveAndTheNextMakesUpItsSteps() {
        QuiverWorld below = QuiverWorld.builder().build();
        long hero = world.handle(world.create());
        world.afterFrame(() -> world.moveTo(below, hero));
        assertThat(world.advance(0.105)).isEqualTo(1);
        assertThat(world.clock().stepFraction()).isBetween(0.29f, 0.31f);
        assertThat(world.advance(0)).isEqualTo(5);
    }

    @Test
    void aGameThatMovesSomethingOnEveryStepKeepsUp() {
        QuiverWorld below = QuiverWorld.builder().build();
        script.step = () -> world.moveTo(below, world.handle(world.create()));
        for (int frame = 0; frame < 100; frame++) {
            world.advance(0.05);
        }
        assertThat(world.clock().frames()).isEqualTo(298);
    }

    @Test
    void itAllocatesNothing() {
        Runnable task = done::clear;
        script.step = () -> world.afterFrame(task);
        assertThat(Allocation.bytesOnceWarm(1_000, world::process)).isZero();
    }
}
