package quiver.index;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the entities on one tile that are of some kinds and pass a filter, in pile order. */
final class PileSearch {
    final Piles piles;
    final @Nullable IntPredicate filter;

    /** Whether a pile's first node of a kind is the answer as it stands: there is no filter, and no node is a part. */
    boolean isPlain;

    private final int bitsThatNeedAWalk;

    PileSearch(Piles piles, @Nullable IntPredicate filter) {
        bitsThatNeedAWalk = filter == null ? Piles.CROWDED : -1;
        isPlain = filter == null;
        this.piles = piles;
        this.filter = filter;
    }

    boolean accepts(int entity) {
        return filter == null || filter.test(entity);
    }

    int first(int cell, Priority priority) {
        for (long kinds : priority.choices) {
            int entity = first(cell, kinds, Piles.NONE);
            if (entity != Piles.NONE) {
                return entity;
            }
        }
        return Piles.NONE;
    }

    int first(int cell, long kinds, int except) {
        if (isSimple(cell)) {
            int top = piles.entityOf(Piles.topIfOneOf(cell, kinds));
            return top == except ? Piles.NONE : top;
        }
        return walk(cell, kinds, except, null);
    }

    /** The hits may then hold parts and repeats, which {@link Hits#mergeParts} takes out. */
    void collect(int cell, long kinds, Hits hits) {
        if (!isSimple(cell)) {
            walk(cell, kinds, Piles.NONE, hits);
        } else if (Piles.topIfOneOf(cell, kinds) != Piles.NONE) {
            hits.add(Piles.top(cell));
        }
    }

    /** Whether the cell alone answers a query. */
    private boolean isSimple(int cell) {
        return (cell & bitsThatNeedAWalk) == 0;
    }

    /** Adds every match to the hits; without hits, returns the first. */
    private int walk(int cell, long kinds, int except, @Nullable Hits hits) {
        for (int run = Piles.top(cell); run != Piles.NONE; run = piles.nextRun(run)) {
            int head = Kinds.includes(kinds, piles.kindIndex(run)) ? run : Piles.NONE;
            for (int node = head; node != Piles.NONE; node = piles.below(node)) {
                int entity = piles.entityOf(node);
                if (entity == except || !accepts(entity)) {
                    continue;
                }
                if (hits == null) {
                    return entity;
                }
                hits.add(entity);
            }
        }
        return Piles.NONE;
    }
}
