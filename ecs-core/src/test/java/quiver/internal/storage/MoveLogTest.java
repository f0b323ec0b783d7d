package quiver.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import quiver.internal.parallel.Guard;
import quiver.parallel.Workers;
import quiver.testing.Allocation;

/** The model is one array of numbers, in which each move is made at once. */
class MoveLogTest {
    private static final int ROWS = 5000;
    private static final int LONG_RUN = 20_000;

    /** Sharing pauses for a while on a busy machine, so a test goes on until it has happened. */
    private static final int MOST_RUNS = 20_000;

    private final Workers workers = new Workers(3);
    private final Random random = new Random(1);
    private final int[] model = IntStream.range(0, ROWS).toArray();
    private final Values table = new Values();
    private final MoveLog log = new MoveLog(table.columns(), workers);

    static final class Values {
        int[] ints;
        float[] floats;
        long[] longs;
        short[] shorts;
        byte[] bytes;

        Column[] columns() {
            Column[] columns = Stream.of(Values.class.getDeclaredFields())
                    .map(field -> new Column(this, field))
                    .toArray(Column[]::new);
            Arrays.stream(columns).forEach(column -> column.resize(0, ROWS, false));
            IntStream.range(0, ROWS).forEach(row -> set(row, row));
            return columns;
        }

        void set(int row, int value) {
            ints[row] = value;
            floats[row] = value;
            longs[row] = value;
            shorts[row] = (short) value;
            bytes[row] = (byte) value;
        }

        boolean holds(int row, int value) {
            return ints[row] == value
                    && floats[row] == value
                    && longs[row] == value
                    && shorts[row] == value
                    && bytes[row] == (byte) value;
        }
    }

    @AfterEach
    void close() {
        workers.close();
    }

    @Test
    void everyColumnEndsAsTheModelDoesWhetherOrNotItIsShared() {
        Guard.of(workers).openFrame();
        for (int run = 0; run < 100 || log.timesShared < 10; run++) {
            assertThat(run).isLessThan(MOST_RUNS);
            addMoves(random.nextInt(random.nextBoolean() ? 10 : LONG_RUN), random.nextBoolean());
            if (random.nextBoolean()) {
                log.apply();
                assertThat(IntStream.range(0, ROWS).allMatch(row -> table.holds(row, model[row])))
                        .isTrue();
                // Moves leave ever fewer different values.
                Arrays.setAll(model, row -> row);
                IntStream.range(0, ROWS).forEach(row -> table.set(row, row));
            }
        }
    }

    @Test
    void nothingIsSharedOutsideAFrameOrBesideAStartedLoop() {
        addMoves(LONG_RUN, false);
        Guard.of(workers).openFrame();
        workers.start(1, 1, (worker, from, to) -> {});
        addMoves(LONG_RUN, false);
        workers.finish();
        assertThat(log.timesShared).isZero();
    }

    @Test
    void sharingAllocatesNothing() {
        Guard.of(workers).openFrame();
        for (int run = 0; log.timesShared == 0; run++) {
            assertThat(run).isLessThan(MOST_RUNS);
            addMoves(LONG_RUN, true);
        }
        assertThat(Allocation.bytesOnceWarm(50, () -> addMoves(LONG_RUN, true))).isZero();
    }

    private void addMoves(int count, boolean areSwaps) {
        for (int i = 0; i < count; i++) {
            int from = random.nextInt(ROWS);
            int to = random.nextInt(ROWS);
            log.add(from, to, areSwaps);
            int overwritten = model[to];
            model[to] = model[from];
            model[from] = areSwaps ? overwritten : model[from];
        }
    }
}
