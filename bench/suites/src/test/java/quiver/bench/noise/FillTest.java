package quiver.bench.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FillTest {
    // The two hash their gradients differently, so only the character of the noise can agree.
    @ParameterizedTest
    @CsvSource({"8, 1", "64, 1", "64, 4"})
    void bothMakeNoiseOfTheSameRoughness(int wavelength, int octaves) {
        Fill contest = new Fill();
        contest.wavelength = wavelength;
        contest.octaves = octaves;
        contest.setUp();
        assertThat(roughness(contest.quiver()) / roughness(contest.squidLib())).isCloseTo(1, within(0.15));
    }

    /** The change from one tile to the next, relative to the size of the values. */
    private static double roughness(float[] values) {
        double changes = 0;
        double sizes = 0;
        for (int i = Fill.SIDE; i < values.length; i++) {
            changes += Math.abs(values[i] - values[i - Fill.SIDE]);
            sizes += Math.abs(values[i]);
        }
        return changes / sizes;
    }
}
