package quiver.internal.world.prefetch;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.BitSet;
import java.util.function.LongSupplier;

/**
 * Prefetches, for a loop that calls a game's code, whatever makes that loop faster. Java cannot see which columns the code
 * reads, so this finds out by experiment. A <i>trial</i> of one of the world's {@link Prefetchers} times pairs of samples,
 * one with it and one without, and keeps it only if it wins clearly more pairs than it loses. Counting wins makes a pause
 * of the thread harmless. The trials never end, since a game changes, but they soon become rare.
 *
 * <p>The processor overlaps misses by itself, so sparing one of several gains nothing. That is why a tuner starts with all
 * the prefetchers and drops the useless, and why each round of trials ends with one of all together.
 *
 * <p>Prefetching changes nothing, so no result depends on the clock that this reads. Nothing allocates.
 */
public final class PrefetchTuner {
    /** Fewer entities than this have too few misses to overlap. */
    private static final int LEAST_BATCH = 4;

    // Until the JIT has compiled a loop, prefetching only slows it. So at first few batches get any, which has the JIT
    // compile the prefetchers too.
    private static final int COLD_BATCHES = 2048;
    private static final int COLD_STRIDE = 16;

    private static final int ALL = -1;
    private static final int SAMPLE_ENTITIES = 64;
    private static final int DECISIVE_LEAD = 12;
    private static final int MOST_PAIRS = 120;

    /** A useless prefetcher costs so little that, without this handicap, noise would often keep it. */
    private static final float LEAST_GAIN = 1.015f;

    /** The first rounds follow each other at once, since the JIT is still changing what things cost. */
    private static final int EAGER_ROUNDS = 8;

    private static final int ENTITIES_BETWEEN_TRIALS = 1 << 16;
    private static final int USUAL_PREFETCHERS = 1024;

    private final Prefetchers prefetchers;
    private final LongSupplier clock;
    private final BitSet dropped = new BitSet(USUAL_PREFETCHERS);

    /** The number of the prefetcher on trial, or {@link #ALL}. */
    private int candidate;

    private int coldBatches = COLD_BATCHES;
    private int rounds;
    private int entitiesUntilTrial;

    // Of the trial in progress.
    private int pairs;
    private int lead;
    private float firstCost = Float.NaN;
    private int draws;

    // Of the sample in progress.
    private long nanos;
    private int entities;

    private long batchStart;
    private int batchSize;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private long prefetched;

    PrefetchTuner(Prefetchers prefetchers, LongSupplier clock) {
        this.prefetchers = prefetchers;
        this.clock = clock;
    }

    /** Prefetches for a batch that the loop is about to handle. A batch that never {@linkplain #end ends} is not timed. */
    public void begin(int[] batch, int count) {
        batchSize = 0;
        if (count < LEAST_BATCH || !prefetchers.outgrowsCache()) {
            return;
        }
        if (coldBatches > 0 && --coldBatches % COLD_STRIDE != 0) {
            return;
        }
        boolean onTrial = entitiesUntilTrial <= 0;
        if (onTrial) {
            batchSize = count;
            batchStart = clock.getAsLong();
        } else {
            entitiesUntilTrial -= count;
        }
        boolean trying = onTrial && isTrying();
        long sum = 0;
        for (int i = 0; i < prefetchers.count(); i++) {
            boolean kept = !dropped.get(i) || (trying && candidate == ALL);
            if ((onTrial && i == candidate) ? trying : kept) {
                sum += prefetchers.get(i).prefetch(batch, count);
            }
        }
        prefetched = sum;
    }

    /** Call once the batch has been handled. */
    public void end() {
        if (batchSize > 0) {
            nanos += clock.getAsLong() - batchStart;
            entities += batchSize;
            batchSize = 0;
            if (entities >= SAMPLE_ENTITIES) {
                endSample();
            }
        }
    }

    /** Whether this sample has the candidate. A pair's order is shuffled, or a rhythm in the loop could favour one side. */
    private boolean isTrying() {
        return (HashCommon.murmurHash3(draws) < 0) == Float.isNaN(firstCost);
    }

    private void endSample() {
        float cost = (isTrying() ? LEAST_GAIN : 1) * nanos / entities;
        nanos = 0;
        entities = 0;
        if (Float.isNaN(firstCost)) {
            firstCost = cost;
            return;
        }
        lead += isTrying() ? Float.compare(firstCost, cost) : Float.compare(cost, firstCost);
        firstCost = Float.NaN;
        draws++;
        if (++pairs == MOST_PAIRS || Math.abs(lead) == DECISIVE_LEAD) {
            endTrial();
        }
    }

    private void endTrial() {
        if (candidate != ALL) {
            dropped.set(candidate, lead < (dropped.get(candidate) ? DECISIVE_LEAD : 1));
        } else if (lead == DECISIVE_LEAD) {
            dropped.clear();
        }
        pairs = 0;
        lead = 0;
        if (++candidate >= prefetchers.count()) {
            candidate = ALL;
            rounds = Math.min(rounds + 1, EAGER_ROUNDS);
        }
        entitiesUntilTrial = rounds == EAGER_ROUNDS ? ENTITIES_BETWEEN_TRIALS : 0;
    }
}
