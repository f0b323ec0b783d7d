package quiver.relations;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.ints.IntSets;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/**
 * The links from sources in this world to targets in another, by the target's handle. Only the source's world knows of
 * such a link, so two worlds cannot disagree about it. Only a move or a load adds one, so adding may allocate.
 */
final class ParkedLinks {
    private final Int2ObjectMap<LongSet> handlesBySource = new Int2ObjectOpenHashMap<>();
    private final Long2ObjectMap<IntSet> sourcesByHandle = new Long2ObjectOpenHashMap<>();

    boolean isEmpty() {
        return handlesBySource.isEmpty();
    }

    boolean hasTargets(int source) {
        return !isEmpty() && handlesBySource.containsKey(source);
    }

    /** In the order they were parked. */
    long[] targetsOf(int source) {
        return hasTargets(source) ? handlesBySource.get(source).toLongArray() : LongArrays.EMPTY_ARRAY;
    }

    /** In ascending order, like {@link #sources}. */
    int[] sourcesOf(long handle) {
        return sourcesByHandle
                .getOrDefault(handle, IntSets.EMPTY_SET)
                .intStream()
                .sorted()
                .toArray();
    }

    /** A live view of the targets' handles. */
    LongSet targets() {
        return sourcesByHandle.keySet();
    }

    int[] sources() {
        return handlesBySource.keySet().intStream().sorted().toArray();
    }

    void add(int source, long handle) {
        handlesBySource
                .computeIfAbsent(source, key -> new LongLinkedOpenHashSet(1))
                .add(handle);
        sourcesByHandle.computeIfAbsent(handle, key -> new IntOpenHashSet(1)).add(source);
    }

    /** The link must exist. */
    void remove(int source, long handle) {
        LongSet handles = handlesBySource.get(source);
        handles.remove(handle);
        if (handles.isEmpty()) {
            handlesBySource.remove(source);
        }
        IntSet sources = sourcesByHandle.get(handle);
        sources.remove(source);
        if (sources.isEmpty()) {
            sourcesByHandle.remove(handle);
        }
    }

    void removeAllOf(int source) {
        for (long handle : targetsOf(source)) {
            remove(source, handle);
        }
    }

    void clear() {
        handlesBySource.clear();
        sourcesByHandle.clear();
    }
}
