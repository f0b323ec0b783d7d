package quiver.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ContentionTest {
    private static final long MILLI = 1_000_000;

    private long wall;
    private long cpu;
    private long nanosPerReading;
    private final Contention contention = new Contention(() -> wall += nanosPerReading, () -> cpu);

    @Test
    void loopsStaySharedOnIdleCoresEvenIfTheyAreUneven() {
        assertThat(loopsUntilPause(1, 1, 0, 0)).isNegative();
        assertThat(loopsUntilPause(2, 5, 0, 3)).isNegative();
        assertThat(loopsUntilPause(200, 500, 0, 300)).isNegative();
    }

    @Test
    void aRareStallIsRiddenOut() {
        for (int round = 0; round < 100; round++) {
            loop(1, 1, 0, 10);
            assertThat(loopsUntilPause(1, 1, 0, 0)).isNegative();
        }
    }

    @Test
    void aHelperThatKeepsLosingItsCoreIsLeftOut() {
        assertThat(loopsUntilPause(1, 1, 0, 4)).isBetween(2, 7);
    }

    @Test
    void aHelperOnTheCallersCoreIsLeftOut() {
        assertThat(loopsUntilPause(2, 2, 2, 0)).isBetween(1, 40);
    }

    @Test
    void aCoreCountsAsWantedForAWhileAfterALongYield() {
        assertThat(contention.offerCore()).isTrue();
        nanosPerReading = MILLI;
        assertThat(contention.offerCore()).isFalse();
        nanosPerReading = 0;
        assertThat(contention.offerCore()).isFalse();
        wall += Contention.SHORTEST_PAUSE;
        assertThat(contention.offerCore()).isTrue();
    }

    @Test
    void pausesGrowWhileTriesFailAndShrinkOnceOneWorks() {
        long expected = Contention.SHORTEST_PAUSE;
        for (int tries = 0; tries < 8; tries++) {
            assertThat(nextPause()).isEqualTo(expected);
            expected = Math.min(2 * expected, Contention.LONGEST_PAUSE);
        }
        assertThat(loopsUntilPause(1, 1, 0, 0)).isNegative();
        assertThat(nextPause()).isEqualTo(Contention.SHORTEST_PAUSE);
    }

    private long nextPause() {
        loopsUntilPause(1, 1, 0, 4);
        long start = wall;
        while (!contention.allowsSharing()) {
            wall += MILLI;
        }
        return wall - start;
    }

    /** Or -1 if a hundred bring none. */
    private int loopsUntilPause(int callerWorks, int helperWorks, int callerHasNoCore, int callerWaits) {
        for (int loops = 1; loops <= 100; loops++) {
            loop(callerWorks, helperWorks, callerHasNoCore, callerWaits);
            if (!contention.allowsSharing()) {
                return loops;
            }
        }
        return -1;
    }

    private void loop(int callerWorks, int helperWorks, int callerHasNoCore, int callerWaits) {
        contention.loopStarted();
        cpu += callerWorks * MILLI;
        wall += (callerWorks + callerHasNoCore) * MILLI;
        contention.callerFinished();
        wall += callerWaits * MILLI;
        contention.loopFinished();
        contention.helperFinished(contention.helperStarted() - helperWorks * MILLI);
    }
}
