package quiver.budget;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.Objects;
import quiver.stats.FrameStats;

/**
 * Measures from {@link Budget#watch} on, and costs nothing in a frame. If the budget limits heap growth, both starting
 * it and asking for the breaches force a full collection, which is not counted against the budget.
 */
public final class BudgetWatch {
    private final Budget budget;
    private final FrameStats stats;
    private final boolean weighsHeap;
    private long excusedCollections;
    private final double liveAtStart;

    BudgetWatch(Budget budget, FrameStats stats, boolean weighsHeap) {
        this.budget = budget;
        this.stats = stats;
        this.weighsHeap = weighsHeap;
        stats.endWarmup();
        liveAtStart = liveBytes();
        excusedCollections = collections();
    }

    /** The limits that the frames so far have broken. */
    public List<Breach> breaches() {
        long collections = collections() - excusedCollections;
        return budget.check(stats, new HeapUse((double) collections, liveBytes() - liveAtStart));
    }

    /** NaN if it is not wanted, or if the JVM ignores the request to collect. */
    private double liveBytes() {
        if (!weighsHeap) {
            return Double.NaN;
        }
        long before = collections();
        System.gc();
        long forced = collections() - before;
        excusedCollections += forced;
        return forced == 0
                ? Double.NaN
                : ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .map(MemoryPoolMXBean::getCollectionUsage)
                        .filter(Objects::nonNull)
                        .mapToDouble(MemoryUsage::getUsed)
                        .sum();
    }

    /** ZGC, Shenandoah and the G1 of newer JDKs report each cycle's pauses as a collector of their own. */
    private static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Pauses"))
                .filter(collector -> !collector.getName().equals("G1 Concurrent GC"))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
