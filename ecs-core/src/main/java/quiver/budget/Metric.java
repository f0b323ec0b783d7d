package quiver.budget;

import quiver.stats.Cost;

/** A figure that can be limited, and its key in a budget file. */
enum Metric {
    MEAN("meanMillis"),
    P50("p50Millis"),
    P90("p90Millis"),
    P95("p95Millis"),
    P99("p99Millis"),
    P999("p999Millis"),
    MAX("maxMillis"),
    SHARE("sharePercent"),
    BYTES("allocatedBytes"),
    BYTES_PER_FRAME("allocatedBytesPerFrame"),
    COLLECTIONS("collections"),
    HEAP_GROWTH("heapGrowthBytes");

    private static final double MICROS_PER_MILLI = 1000;

    final String key;

    Metric(String key) {
        this.key = key;
    }

    /** Whether only the whole JVM has such a figure. */
    boolean isOfTheHeap() {
        return this == COLLECTIONS || this == HEAP_GROWTH;
    }

    boolean appliesTo(Scope scope) {
        return scope == Scope.FRAME ? this != SHARE : !isOfTheHeap();
    }

    double of(Cost cost, Cost frame, HeapUse heap) {
        return switch (this) {
            case MEAN -> cost.meanMicros() / MICROS_PER_MILLI;
            case P50 -> millis(cost, 50);
            case P90 -> millis(cost, 90);
            case P95 -> millis(cost, 95);
            case P99 -> millis(cost, 99);
            case P999 -> millis(cost, 99.9);
            case MAX -> cost.maxMicros() / MICROS_PER_MILLI;
            case SHARE -> frame.meanMicros() == 0 ? 0 : 100 * cost.meanMicros() / frame.meanMicros();
            case BYTES -> (double) cost.allocatedBytes();
            case BYTES_PER_FRAME -> (double) cost.allocatedBytes() / (double) cost.frames();
            case COLLECTIONS -> heap.collections();
            case HEAP_GROWTH -> heap.growthBytes();
        };
    }

    private static double millis(Cost cost, double percent) {
        return cost.percentileMicros(percent) / MICROS_PER_MILLI;
    }
}
