package quiver.bench.particles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;

class SwarmTest {
    private static final int SIZE = 4000;

    @Test
    void bothSwarmsAreAsLargeAndHaveMovedTurnedAndFadedAlike() {
        double[] quiver = totals(Swarm.settled("quiver", SIZE));
        double[] libgdx = totals(Swarm.settled("libgdx", SIZE));
        assertThat(quiver[0]).isBetween(SIZE * 0.98, SIZE - 1.0);
        for (int i = 0; i < quiver.length; i++) {
            assertThat(quiver[i]).isPositive().isCloseTo(libgdx[i], withinPercentage(12));
        }
    }

    @Test
    void theBouncingSwarmIsAsLargeAndAllocatesNothing() {
        Swarm swarm = Swarm.settled("quiverBouncingInCaves", SIZE);
        assertThat(swarm.frame()).isGreaterThan(SIZE * 98 / 100);
        assertThat(Allocation.bytesOnceWarm(50, swarm::frame)).isZero();
    }

    private static double[] totals(Swarm swarm) {
        double[] totals = new double[4];
        swarm.forEach((distance, angle, opacity) -> {
            totals[0]++;
            totals[1] += distance;
            totals[2] += Math.abs(angle);
            totals[3] += 1 - opacity;
        });
        return totals;
    }
}
