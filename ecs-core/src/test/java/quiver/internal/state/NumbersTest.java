package quiver.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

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
}
