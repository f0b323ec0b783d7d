package quiver.render.display;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FrameLimiterTest {
    private static final long MILLI = 1_000_000;

    private final FrameLimiter limiter = new FrameLimiter();
    private long now = -5 * MILLI;

    @BeforeEach
    void limitToTenMillisAFrame() {
        limiter.setLimit(100);
    }

    @Test
    void quickFramesKeepToTheLimitEvenIfEverySleepOvershoots() {
        long start = now;
        for (int frame = 0; frame < 1000; frame++) {
            long sleep = frameOf(1);
            now += sleep + (sleep > 0 ? 4 * MILLI : 0);
        }
        assertThat((now - start) / MILLI).isBetween(9_980L, 10_010L);
    }

    @Test
    void framesThatVsyncPacesNeverSleepEvenIfTheyJitter() {
        for (int frame = 0; frame < 1000; frame++) {
            assertThat(frameOf(frame % 2 == 0 ? 14 : 7)).isZero();
        }
    }

    @Test
    void aStallIsNotMadeUpFor() {
        frameOf(1);
        assertThat(new long[] {frameOf(5_000), frameOf(0), frameOf(0)}).containsExactly(0, 0, 10 * MILLI);
    }

    @Test
    void withNoLimitNothingSleeps() {
        limiter.setLimit(0);
        assertThat(new long[] {frameOf(0), frameOf(0), frameOf(0)}).containsOnly(0);
    }

    private long frameOf(int millis) {
        now += millis * MILLI;
        return limiter.nanosToSleep(now);
    }
}
