package quiver.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.stats.FrameStats;
import quiver.world.DebugOnly;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.SystemGroup;

class AssertHoldsTest {
    private static final Budget NO_GARBAGE = Budget.parse("frame.allocatedBytes = 0");

    private final List<byte[]> kept = new ArrayList<>(10_000);

    static final class Planted extends QuiverSystem {
        private final LongConsumer work;
        private long frame;

        Planted(LongConsumer work) {
            this.work = work;
        }

        @Override
        protected void processSystem() {
            work.accept(frame++);
        }
    }

    @DebugOnly
    static final class Overlay extends QuiverSystem {
        @Override
        protected void processSystem() {}
    }

    @SystemGroup(SystemGroup.RENDERING)
    static final class Minimap extends QuiverSystem {
        @Override
        protected void processSystem() {}
    }

    private static QuiverWorld world(LongConsumer work) {
        return QuiverWorld.builder().with(new Planted(work)).build();
    }

    private void keepIf(boolean due, int bytes) {
        if (due) {
            kept.add(new byte[bytes]);
        }
    }

    @Test
    void aCleanWorldAllocatesNothing() {
        assertThatNoException().isThrownBy(() -> NO_GARBAGE.assertHolds(world(frame -> {})));
    }

    @ParameterizedTest
    @ValueSource(strings = {"systems.Minimap", "groups.rendering", "systems.Planted"})
    void aLimitOnWhatNeverRanIsRefused(String heading) {
        Planted planted = new Planted(frame -> {});
        QuiverWorld world = QuiverWorld.builder().with(planted, new Minimap()).build();
        Budget budget = Budget.parse(heading + ".allocatedBytes = 1_000_000");
        budget.assertHolds(world, 0, 2, world::process);
        planted.setEnabled(false);

        assertThatThrownBy(() -> budget.assertHolds(world, 0, 2, world::simulate))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(heading.split("[.]", -1)[1], "ran in no measured frame");
        Budget.parse("eachSystem.allocatedBytes = 1_000_000").assertHolds(world, 0, 2, world::simulate);
    }

    @Test
    void whatTheWarmUpAllocatesDoesNotCount() {
        NO_GARBAGE.assertHolds(world(frame -> keepIf(frame < 600, 96)));
        assertThat(kept).hasSize(600);
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 700, 1199})
    void oneSmallObjectInAnyMeasuredFrameIsCaught(int when) {
        assertThatThrownBy(() -> NO_GARBAGE.assertHolds(world(frame -> keepIf(frame == when, 0))))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("allocatedBytes is 16", "limit of 0", "Planted");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 60})
    void aListThatGrowsEverMoreRarelyIsCaught(int framesAnEntry) {
        List<String> byHalf = new ArrayList<>();
        StringBuilder doubling = new StringBuilder();
        for (Runnable add : List.<Runnable>of(() -> byHalf.add("entry"), () -> doubling.append('.'))) {
            QuiverWorld world = world(frame -> {
                if (frame % framesAnEntry == 0) {
                    add.run();
                }
            });
            assertThatThrownBy(() -> NO_GARBAGE.assertHolds(world)).hasMessageContaining("Planted");
        }
    }

    @Test
    void aWatchCountsFromWhenItIsMade() {
        QuiverWorld world = world(frame -> keepIf(frame % 2 == 0, 0));
        FrameStats stats = FrameStats.record(world);
        world.process();
        BudgetWatch watch = NO_GARBAGE.watch(stats);
        world.process();
        assertThat(watch.breaches()).isEmpty();
        world.process();
        assertThat(watch.breaches()).singleElement().asString().contains("allocatedBytes is 16");
    }

    @Test
    void aLeakGrowsTheHeapAndWeighingItIsNoCollection() {
        Budget flat = Budget.parse("frame.heapGrowthBytes = 2_000_000\nframe.collections = 0");
        flat.assertHolds(world(frame -> {}));
        assertThatThrownBy(() -> flat.assertHolds(world(frame -> keepIf(true, 10_000))))
                .hasMessageContainingAll("heapGrowthBytes", "Planted");
    }

    @Test
    void aCollectionInAFrameCounts() {
        QuiverWorld world = world(frame -> System.gc());
        assertThatThrownBy(() -> Budget.parse("frame.collections = 0").assertHolds(world, 0, 1, world::process))
                .hasMessageContaining("collections is ");
    }

    @Test
    void aReleaseBudgetBreaksOnlyIfDebugSystemsWereAskedFor() {
        Budget release = Budget.parse("allowDebugSystems = false");
        release.assertHolds(QuiverWorld.builder().with(new Overlay()).build());
        assertThatThrownBy(() -> release.assertHolds(
                        QuiverWorld.builder().debug(true).with(new Overlay()).build()))
                .hasMessageContaining("Overlay is debug-only");
    }

    @Test
    void anUnknownSystemIsRefusedBeforeAnyFrameRuns() {
        QuiverWorld world = world(frame -> keepIf(true, 0));
        assertThatThrownBy(() -> Budget.parse("systems.Plant.maxMillis = 1").assertHolds(world))
                .hasMessageContaining("Did you mean Planted?");
        assertThat(kept).isEmpty();
    }
}
