package quiver.internal.world.prefetch;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * Prefetches, for a loop that calls a game's code, whatever makes that loop faster. Java cannot see which columns the code
 * reads, so this finds out by experiment. Each of the world's {@link Prefetchers} has <i>odds</i> of being used. A
 * <i>trial</i> draws two sets by those odds, times a sample of the loop with each, and moves the odds towards the faster
 * set. So every trial tells about many prefetchers, and a pause of the thread spoils only one. The trials never end, since a
 * game changes, but they soon become rare.
 *
 * <p>The processor overlaps misses by itself, so sparing one of several may gain nothing. That is why the odds start high,
 * and why some trials set all the prefetchers against the chosen ones. If those keep winning, the tuner starts again.
 *
 * <p>Prefetching changes nothing, so no result depends on the clock that this reads. Nothing allocates.
 */
public final class PrefetchTuner {
    /** Fewer entities than this have too few misses to overlap. */
    private static final int LEAST_BATCH = 4;

    // Until the JIT has compiled a loop, prefetching only slows it. So at first few batches get any, which has the JIT
    // compile the prefetchers too.
    private static final int COLD_BATCHES = 1024;
    private static final int COLD_STRIDE = 16;

    /** Odds are so many in this number, but never none or all. */
    private static final int CERTAIN = 32;

    private static final int FIRST_ODDS = CERTAIN * 3 / 4;
    private static final int SAMPLE_ENTITIES = 32;
    private static final int TRIALS_PER_TRIAL_OF_ALL = 16;
    private static final int DECISIVE_LEAD = 12;

    /** A useless prefetcher costs so little that, without this handicap, noise would often keep it. */
    private static final float LEAST_GAIN = 0.01f;

    /** The first trials follow each other at once, since the JIT is still changing what things cost. */
    private static final int EAGER_TRIALS = 4096;

    private static final int ENTITIES_BETWEEN_TRIALS = 1024;
    private static final int USUAL_PREFETCHERS = 1024;

    private final Prefetchers prefetchers;
    private final LongSupplier clock;

    /** By prefetcher, less {@link #FIRST_ODDS}. */
    private byte[] odds = new byte[USUAL_PREFETCHERS];

    private int coldBatches = COLD_BATCHES;
    private int trials;
    private int eagerTrials = EAGER_TRIALS;
    private int entitiesUntilTrial;
    private int leadOfAll;

    // Of the trial in progress.
    private int sample;
    private float firstCost;

    // Of the sample in progress.
    private long nanos;
    private int entities;
    private int used;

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
        if (odds.length < prefetchers.count()) {
            odds = Arrays.copyOf(odds, 2 * prefetchers.count());
        }
        boolean onTrial = entitiesUntilTrial <= 0;
        if (onTrial) {
            batchSize = count;
            batchStart = clock.getAsLong();
        } else {
            entitiesUntilTrial -= count;
        }
        long sum = 0;
        used = 0;
        for (int i = 0; i < prefetchers.count(); i++) {
            if (onTrial ? isInSample(i, sample) : isChosen(i)) {
                sum += prefetchers.get(i).prefetch(batch, count);
                used++;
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

    private boolean isChosen(int prefetcher) {
        return oddsOf(prefetcher) > CERTAIN / 2;
    }

    private boolean isInSample(int prefetcher, int number) {
        if (isTrialOfAll()) {
            return number == sampleWithAll() || isChosen(prefetcher);
        }
        int draw = HashCommon.murmurHash3((2 * trials + number) * USUAL_PREFETCHERS + prefetcher);
        return (draw & (CERTAIN - 1)) < oddsOf(prefetcher);
    }

    private boolean isTrialOfAll() {
        return trials % TRIALS_PER_TRIAL_OF_ALL == 0;
    }

    /** The order is shuffled, or a rhythm in the loop could favour one side. */
    private int sampleWithAll() {
        return HashCommon.murmurHash3(trials) & 1;
    }

    private int oddsOf(int prefetcher) {
        return FIRST_ODDS + odds[prefetcher];
    }

    private void endSample() {
        float cost = (1 + (isTrialOfAll() ? 0 : LEAST_GAIN * used)) * nanos / entities;
        nanos = 0;
        entities = 0;
        if (sample == 0) {
            firstCost = cost;
        } else {
            endTrial(cost < firstCost ? 1 : 0);
        }
        sample = 1 - sample;
    }

    private void endTrial(int winner) {
        if (isTrialOfAll()) {
            leadOfAll = Math.max(leadOfAll + (winner == sampleWithAll() ? 1 : -2), 0);
        } else {
            for (int i = 0; i < Math.min(prefetchers.count(), odds.length); i++) {
                int moved = oddsOf(i) + (isInSample(i, winner) ? 1 : 0) - (isInSample(i, 1 - winner) ? 1 : 0);
                odds[i] = (byte) (Math.max(1, Math.min(moved, CERTAIN - 1)) - FIRST_ODDS);
            }
        }
        if (leadOfAll == DECISIVE_LEAD) {
            Arrays.fill(odds, (byte) 0);
            leadOfAll = 0;
            eagerTrials = EAGER_TRIALS;
        }
        trials++;
        eagerTrials = Math.max(eagerTrials - 1, 0);
        entitiesUntilTrial = eagerTrials > 0 ? 0 : ENTITIES_BETWEEN_TRIALS;
    }
}
