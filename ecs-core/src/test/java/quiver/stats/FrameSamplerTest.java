package quiver.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.world.FrameObserver;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

class FrameSamplerTest {
    private long now;
    private int readings;

    private final QuiverWorld world = QuiverWorld.builder()
            .with(
                    new QuiverSystem() {
                        @Override
                        protected void processSystem() {
                            now += 2000;
                        }
                    },
                    new QuiverSystem() {
                        @Override
                        protected void processSystem() {
                            now += 5000;
                        }
                    })
            .build();

    private final FrameSampler sampler = FrameSampler.withClock(world, () -> {
        readings++;
        now += 10;
        return now;
    });

    @Test
    void allWhoMeasureShareOneReadingOfEachMoment() {
        List<FrameStats> all = List.of(FrameStats.record(world), FrameStats.record(world));
        world.process();

        assertThat(readings).isEqualTo(5);
        assertThat(sampler.nanos().system(0)).isEqualTo(2010);
        assertThat(sampler.nanos().system(1)).isEqualTo(5010);
        assertThat(sampler.nanos().upkeep()).isEqualTo(20);
        assertThat(sampler.nanos().frame()).isEqualTo(7040);
        for (FrameStats stats : all) {
            assertThat(stats.systems()).extracting(Cost::meanMicros).containsExactly(2.01, 5.01);
            assertThat(stats.upkeep().meanMicros()).isEqualTo(0.02);
        }
    }

    @Test
    void onlyTheFramesThatAreAskedForAreRead() {
        FrameObserver asker = new FrameObserver() {
            @Override
            public void frameStarted() {
                sampler.sampleFrame();
            }
        };
        world.process();
        assertThat(readings).isZero();
        world.observe(asker);
        world.process();
        world.stopObserving(asker);
        world.process();
        assertThat(readings).isEqualTo(5);
    }

    @Test
    void aWorldHasOne() {
        assertThat(FrameSampler.of(world)).isSameAs(sampler);
        assertThatThrownBy(() -> FrameSampler.withClock(world, () -> 0)).hasMessageContaining("has a sampler already");
    }
}
