package quiver.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @Test
    void aNumberBecomesAFractionOnlyIfNothingIsLost() {
        assertThat((float[]) Numbers.convert(new double[] {0.5, Double.NaN, 1 / 0.0}, 3, float.class))
                .containsExactly(0.5f, Float.NaN, 1 / 0f);
        assertThat((double[]) Numbers.convert(new long[] {Long.MIN_VALUE, 1L << 60}, 2, double.class))
                .containsExactly(-0x1p63, 0x1p60);
        for (Object lossy : List.of(
                new int[] {16_777_217}, new long[] {Long.MAX_VALUE}, new double[] {1e300}, new double[] {1e-300})) {
            assertThatThrownBy(() -> Numbers.convert(lossy, 1, float.class)).isInstanceOf(ArithmeticException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 511, 512, 513, 5000})
    void narrowListsBecomeTheSameInts(int length) {
        Random random = new Random(length);
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        short[] shorts = new short[length];
        IntStream.range(0, length).forEach(i -> shorts[i] = (short) random.nextInt());
        assertThat((int[]) Numbers.convert(bytes, length, int.class))
                .isEqualTo(IntStream.range(0, length).map(i -> bytes[i]).toArray());
        assertThat((int[]) Numbers.convert(shorts, length, int.class))
                .isEqualTo(IntStream.range(0, length).map(i -> shorts[i]).toArray());
    }

    @Test
    void oneNumberOutOfRangeIsFoundWhereverItIs() {
        int[] bounds = {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -1, 0, 1, Integer.MAX_VALUE - 1, Integer.MAX_VALUE};
        for (int min : bounds) {
            for (int max : bounds) {
                for (int number : bounds) {
                    for (int place : new int[] {0, 511, 512, 1099}) {
                        int[] numbers = new int[1100];
                        Arrays.fill(numbers, min);
                        numbers[place] = number;
                        assertThat(Numbers.areWithin(numbers, min, max)).isEqualTo(min <= number && number <= max);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4095, 4096, 4097})
    void aRepeatedIdIsFoundInShortAndLongLists(int length) {
        int[] ids = IntStream.range(0, length).map(i -> 3 * (length - 1 - i)).toArray();
        assertThat(Numbers.firstRepeatedIn(ids)).isEqualTo(-1);
        ids[length - 1] = ids[0];
        assertThat(Numbers.firstRepeatedIn(ids)).isEqualTo(ids[0]);
    }
}
