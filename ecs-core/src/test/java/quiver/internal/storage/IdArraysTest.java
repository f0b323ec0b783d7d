package quiver.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class IdArraysTest {
    private static final int LIMIT = 200;

    private long[] longs = {};
    private int[] ints = {};
    private short[] shorts = {};

    @Test
    void recordsKeepTheirValuesAsTheyGrowAndAreBlankUntilWritten() {
        IdArrays arrays = new IdArrays(LIMIT);
        arrays.add(new long[] {-1, 7, 9}, grown -> longs = grown);
        arrays.add(new int[] {5, 7}, grown -> ints = grown);
        arrays.add(new short[] {7}, grown -> shorts = grown);
        List<Short> model = new ArrayList<>();
        Random random = new Random(1);
        for (int wanted = 1; wanted < 2 * LIMIT; wanted += random.nextInt(9)) {
            arrays.cover(wanted);
            while (model.size() < Math.min(wanted, LIMIT)) {
                model.add((short) 7);
            }
            int written = random.nextInt(model.size());
            longs[3 * written + 1] = wanted;
            ints[2 * written + 1] = wanted;
            shorts[written] = (short) wanted;
            model.set(written, (short) wanted);
            int cleared = random.nextInt(model.size());
            arrays.clear(cleared);
            model.set(cleared, (short) 7);

            assertThat(longs)
                    .isEqualTo(model.stream()
                            .flatMapToLong(value -> LongStream.of(-1, value, 9))
                            .toArray());
            assertThat(ints)
                    .isEqualTo(model.stream()
                            .flatMapToInt(value -> IntStream.of(5, value))
                            .toArray());
            assertThat(shorts).containsExactly(model.toArray(Short[]::new));
        }
    }
}
