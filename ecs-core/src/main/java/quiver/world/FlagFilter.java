package quiver.world;

import com.artemis.utils.IntBag;
import java.util.function.IntPredicate;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdBits;

/**
 * The living entities that have or lack some flags, as they are at the moment of asking. A {@link Flag} is the simplest
 * filter. Combining filters allocates, so do it once; using one does not, and any number of threads may.
 *
 * <pre>{@code
 * FlagFilter spreading = burning.and(wet.negate());
 * TileQueries fires = tiles.where(spreading);
 * }</pre>
 */
public abstract class FlagFilter implements IntPredicate {
    final Generations generations;

    FlagFilter(Generations generations) {
        this.generations = generations;
    }

    /** False for an id that is not alive. */
    @Override
    public final boolean test(int entity) {
        return (word(entity >>> 6) >>> entity & 1) != 0;
    }

    /**
     * Replaces the bag's contents with the entities that pass, in id order, and returns it. That is a copy, so a loop over
     * it may change anything. It allocates only to grow the bag.
     *
     * <p>It tests 64 ids at a time, and skips those among which a flag that it needs does not occur. So a rare flag costs
     * what its entities do, plus a read for every 4,096 ids.
     *
     * <p>A filter that only excludes reads every group of 64 ids that has a living entity.
     */
    public final IntBag entities(IntBag into) {
        into.setSize(0);
        int lastGroup = (generations.idsIssued() - 1) >> 12;
        for (int group = 0; group <= lastGroup; group++) {
            for (long words = wordsInUse(group); words != 0; words &= words - 1) {
                int index = group << 6 | Long.numberOfTrailingZeros(words);
                for (long rest = word(index); rest != 0; rest &= rest - 1) {
                    into.add(index << 6 | Long.numberOfTrailingZeros(rest));
                }
            }
        }
        return into;
    }

    /** Those that pass both filters. */
    public final FlagFilter and(FlagFilter other) {
        return new Pair(this, other, true);
    }

    /** Those that pass either filter. */
    public final FlagFilter or(FlagFilter other) {
        return new Pair(this, other, false);
    }

    /** The living entities that do not pass. */
    @Override
    public final FlagFilter negate() {
        return new Negation(this);
    }

    /** As {@link IdBits#word}, for the entities that pass. */
    abstract long word(int index);

    /** As {@link IdBits#wordsInUse}, though a word that it names may be empty. */
    abstract long wordsInUse(int group);

    private static final class Pair extends FlagFilter {
        private final FlagFilter first;
        private final FlagFilter second;
        private final boolean needsBoth;

        Pair(FlagFilter first, FlagFilter second, boolean needsBoth) {
            super(first.generations);
            if (second.generations != generations) {
                throw new IllegalArgumentException("The flags " + first + " and " + second
                        + " belong to different worlds. Get both from the same world's flag().");
            }
            this.first = first;
            this.second = second;
            this.needsBoth = needsBoth;
        }

        @Override
        long word(int index) {
            return combine(first.word(index), second.word(index));
        }

        @Override
        long wordsInUse(int group) {
            return combine(first.wordsInUse(group), second.wordsInUse(group));
        }

        @Override
        public String toString() {
            return "(" + first + (needsBoth ? " and " : " or ") + second + ")";
        }

        private long combine(long a, long b) {
            return needsBoth ? a & b : a | b;
        }
    }

    private static final class Negation extends FlagFilter {
        private final FlagFilter excluded;
        private final IdBits living;

        Negation(FlagFilter excluded) {
            super(excluded.generations);
            this.excluded = excluded;
            living = generations.trackLiving();
        }

        @Override
        long word(int index) {
            return living.word(index) & ~excluded.word(index);
        }

        @Override
        long wordsInUse(int group) {
            return living.wordsInUse(group);
        }

        @Override
        public String toString() {
            return "not " + excluded;
        }
    }
}
