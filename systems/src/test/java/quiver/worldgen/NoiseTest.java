package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;

class NoiseTest {
    @Test
    void aSampleIsTheSumOfTextbookPerlinOctaves() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            double wavelength = random.nextDouble(0.5, 90);
            double gain = random.nextDouble(0.2, 1);
            int octaves = 1 + random.nextInt(6);
            Noise noise = new Noise(wavelength, octaves, gain, round);
            double x = random.nextDouble(-9000, 9000);
            double y = random.nextDouble(-9000, 9000);
            double sum = 0;
            double weights = 0;
            for (int i = 0; i < octaves; i++) {
                double frequency = Math.pow(2, i) / wavelength;
                sum += Math.pow(gain, i) * perlin(noise.octave(i), x * frequency, y * frequency);
                weights += Math.pow(gain, i);
            }
            assertThat((double) noise.at(x, y)).isCloseTo(Math.sqrt(2) * sum / weights, within(1e-4));
        }
    }

    @Test
    void fillsGiveExactlyTheSamplesInAnyOrder() {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            Noise noise = new Noise(random.nextDouble(0.3, 40), 1 + random.nextInt(4), round);
            int left = 0;
            int width = 30;
            for (int fill = 0; fill < 12; fill++) {
                switch (random.nextInt(4)) {
                    case 0 -> noise.reseed(random.nextLong());
                    case 1 -> left = random.nextInt(-50, 50);
                    case 2 -> width = random.nextInt(70);
                    default -> {}
                }
                int top = random.nextInt(-20, 20);
                float[] values = new float[width * 9];
                noise.fill(values, left, top, width, 9);
                assertThat(values).isEqualTo(samples(noise, left, top, width, 9));
                float[] row = new float[width];
                noise.fillRow(row, left, top);
                assertThat(row).isEqualTo(samples(noise, left, top, width, 1));
            }
        }
    }

    @Test
    void valuesAreCentredAndUseMostOfTheirRange() {
        float[] values = new float[512 * 512];
        new Noise(5.3, 1, 1).fill(values, 0, 0, 512, 512);
        var spread =
                IntStream.range(0, values.length).mapToDouble(i -> values[i]).summaryStatistics();
        assertThat(spread.getMin()).isBetween(-1.0, -0.85);
        assertThat(spread.getMax()).isBetween(0.85, 1.0);
        assertThat(spread.getAverage()).isCloseTo(0, within(0.01));
    }

    @Test
    void seedsInARowAreUnrelated() {
        float[] one = samples(new Noise(4, 1, 1), 0, 0, 200, 200);
        float[] next = samples(new Noise(4, 1, 2), 0, 0, 200, 200);
        double shared = IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * next[i])
                .sum();
        double own =
                IntStream.range(0, one.length).mapToDouble(i -> one[i] * one[i]).sum();
        assertThat(shared / own).isCloseTo(0, within(0.06));
    }

    @Test
    void fillingAgainAllocatesNothing() {
        Noise noise = new Noise(16, 3, 0);
        float[] values = new float[64 * 64];
        assertThat(Allocation.bytesOnceWarm(5, () -> {
                    noise.reseed(Float.floatToIntBits(noise.at(1, 2)));
                    noise.fill(values, 0, 0, 64, 64);
                }))
                .isZero();
    }

    @Test
    void badInputIsRefused() {
        assertThatThrownBy(() -> new Noise(0, 1, 1)).hasMessageContaining("wavelength");
        assertThatThrownBy(() -> new Noise(8, 0, 1)).hasMessageContaining("from 1 to 16 octaves");
        assertThatThrownBy(() -> new Noise(8, 2, Double.NaN, 1)).hasMessageContaining("gain");
        assertThatThrownBy(() -> new Noise(8, 2, 1).fill(new float[8], 0, 0, 65536, 65536))
                .hasMessageContaining("65536x65536");
        assertThat(new Noise(8, 2, 1).at(Double.POSITIVE_INFINITY, 0)).isNaN();
    }

    private static float[] samples(Noise noise, int left, int top, int width, int height) {
        float[] values = new float[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values[y * width + x] = noise.at(left + x, top + y);
            }
        }
        return values;
    }

    /** The four corners' dot products, each weighted by how near the corner is. */
    private static double perlin(Octave octave, double x, double y) {
        double u = x + octave.shiftX;
        double v = y + octave.shiftY;
        double sum = 0;
        for (int line = (int) Math.floor(v); line <= Math.floor(v) + 1; line++) {
            for (int cell = (int) Math.floor(u); cell <= Math.floor(u) + 1; cell++) {
                double dot = octave.gradientX(cell, line) * (u - cell) + octave.gradientY(cell, line) * (v - line);
                sum += dot * fade(1 - Math.abs(u - cell)) * fade(1 - Math.abs(v - line));
            }
        }
        return sum;
    }

    private static double fade(double t) {
        return 6 * Math.pow(t, 5) - 15 * Math.pow(t, 4) + 10 * Math.pow(t, 3);
    }
}
