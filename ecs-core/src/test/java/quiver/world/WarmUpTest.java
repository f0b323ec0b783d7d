package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quiver.state.Saved;

class WarmUpTest {
    static class Counting extends QuiverSystem {
        final CountDownLatch disposed = new CountDownLatch(1);
        int frames;
        int loads;
        Thread thread;

        @Override
        protected void initialize() {
            world.events(Restart.class).subscribe(restart -> loads++);
        }

        @Override
        protected void processSystem() {
            frames++;
            thread = Thread.currentThread();
        }

        @Override
        protected void dispose() {
            disposed.countDown();
        }
    }

    static final class Unsavable extends Counting {
        @Saved
        Object held;

        @Override
        protected void begin() {
            held = Thread.currentThread();
        }
    }

    @BeforeEach
    void needsASecondProcessor() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    }

    @Test
    void playsAndLoadsOnAnotherThreadAndEndsByItself() throws InterruptedException {
        Counting counting = playToTheEnd(new Counting());
        assertThat(counting.frames).isEqualTo(60);
        assertThat(counting.loads).isEqualTo(2);
        assertThat(counting.thread).isNotSameAs(Thread.currentThread());
        assertThat(counting.thread.isAlive()).isFalse();
    }

    @Test
    void aWorldThatCannotBeSavedIsOnlyPlayed() throws InterruptedException {
        Counting counting = playToTheEnd(new Unsavable());
        assertThat(counting.frames).isEqualTo(60);
        assertThat(counting.loads).isZero();
    }

    @Test
    void aFailureComesOutOfClose() {
        WarmUp warmUp = WarmUp.start(() -> {
            throw new IllegalStateException("no level");
        });
        assertThatThrownBy(warmUp::close).hasMessage("no level");
    }

    private static Counting playToTheEnd(Counting counting) throws InterruptedException {
        WarmUp warmUp = WarmUp.start(() -> QuiverWorld.builder().with(counting).build());
        assertThat(counting.disposed.await(1, TimeUnit.MINUTES)).isTrue();
        warmUp.close();
        return counting;
    }
}
