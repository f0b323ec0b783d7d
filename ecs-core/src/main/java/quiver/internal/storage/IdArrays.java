package quiver.internal.storage;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import quiver.internal.collections.ArrayReads;

/**
 * Arrays with a record of a few elements for every entity id, so that one cache miss finds all of an entity's numbers.
 * Their owner keeps each in a field of its own, which is set whenever they grow, and reads it with no indirection.
 */
public final class IdArrays {
    private final List<Records<?>> arrays = new ArrayList<>();
    private final int limit;
    private IntConsumer beforeGrowing = capacity -> {};
    private int capacity;

    private static final class Records<A> {
        final A blank;
        final int stride;
        final Consumer<A> holder;
        Object values;

        Records(A blank, Consumer<A> holder) {
            this.blank = blank;
            this.holder = holder;
            stride = Array.getLength(blank);
            values = blank;
        }

        @SuppressWarnings("unchecked")
        void grow(int from, int to) {
            int start = from * stride;
            int end = Math.multiplyExact(to, stride);
            Object grown = Array.newInstance(blank.getClass().getComponentType(), end);
            System.arraycopy(values, 0, grown, 0, start);
            System.arraycopy(blank, 0, grown, start, Math.min(stride, end - start));
            for (int filled = stride; filled < end - start; filled += Math.min(filled, end - start - filled)) {
                System.arraycopy(grown, start, grown, start + filled, Math.min(filled, end - start - filled));
            }
            values = grown;
            holder.accept((A) grown);
        }

        // A record is a few elements, for which a loop is quicker than a copy between arrays of unknown type.
        void clear(int entity) {
            if (blank instanceof long[] blanks && values instanceof long[] longs) {
                for (int i = 0; i < stride; i++) {
                    longs[entity * stride + i] = blanks[i];
                }
            } else if (blank instanceof int[] blanks && values instanceof int[] ints) {
                for (int i = 0; i < stride; i++) {
                    ints[entity * stride + i] = blanks[i];
                }
            } else {
                System.arraycopy(blank, 0, values, entity * stride, stride);
            }
        }
    }

    public IdArrays() {
        this(Integer.MAX_VALUE);
    }

    /** Arrays that never cover more than this many ids. */
    public IdArrays(int limit) {
        this.limit = limit;
    }

    /** Adds an array whose records start as copies of a blank one. The holder is given it now, and after each growth. */
    public <A> void add(A blankRecord, Consumer<A> holder) {
        Records<A> records = new Records<>(blankRecord, holder);
        records.grow(0, capacity);
        arrays.add(records);
    }

    /** Sets the callback that is told the new capacity before the arrays are replaced. */
    public void beforeGrowing(IntConsumer callback) {
        beforeGrowing = callback;
    }

    public int capacity() {
        return capacity;
    }

    /** Makes room for the ids below a capacity. */
    public void cover(int wanted) {
        int grown = Math.min(wanted, limit);
        if (grown > capacity) {
            beforeGrowing.accept(grown);
            arrays.forEach(records -> records.grow(capacity, grown));
            capacity = grown;
        }
    }

    /** How many arrays there are. */
    public int count() {
        return arrays.size();
    }

    /** Reads the records of some entities, whose ids must be below the capacity, in one of the arrays. */
    public long prefetch(int array, int[] entities, int count) {
        Records<?> records = arrays.get(array);
        return ArrayReads.ofRecords(records.values, records.stride, entities, count);
    }

    /** Makes an entity's records blank again. */
    public void clear(int entity) {
        for (int i = 0; i < arrays.size(); i++) {
            arrays.get(i).clear(entity);
        }
    }
}
