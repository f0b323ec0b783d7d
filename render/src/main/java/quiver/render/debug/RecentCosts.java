package quiver.render.debug;

import java.util.Arrays;
import java.util.function.LongSupplier;
import quiver.internal.stats.ThreadCounters;
import quiver.world.FrameObserver;

/**
 * The time and bytes of each part of the last pictures. A picture is charged with every frame since the one before it,
 * so with all the steps that it shows. The parts are the systems, and then the world's own work.
 */
final class RecentCosts implements FrameObserver {
    static final int PICTURES = 120;

    private final ThreadCounters counters;
    private final LongSupplier clock;
    private final int upkeep;

    // Rings with one row more than is shown, for the picture that is being measured.
    private final long[][] nanos;
    private final long[][] bytes;
    private int current;
    private int finished;

    /** False until a frame starts, since the one that is running cannot be measured whole. */
    private boolean measuring;

    private boolean drawn;
    private long lastNanos;
    private long lastBytes;

    RecentCosts(int systems, ThreadCounters counters, LongSupplier clock) {
        this.counters = counters;
        this.clock = clock;
        upkeep = systems;
        nanos = new long[PICTURES + 1][systems + 1];
        bytes = new long[PICTURES + 1][systems + 1];
    }

    /** Makes the running frame the last of its picture. */
    void markDrawn() {
        drawn = measuring;
    }

    int pictures() {
        return finished;
    }

    /** Age 0 is the last picture that was finished. */
    long nanos(int part, int age) {
        return nanos[rowOf(age)][part];
    }

    long bytes(int part, int age) {
        return bytes[rowOf(age)][part];
    }

    @Override
    public void frameStarted() {
        measuring = true;
        read();
    }

    @Override
    public void systemsStarted() {
        charge(upkeep);
    }

    @Override
    public void systemFinished(int index) {
        charge(index);
    }

    @Override
    public void frameFinished() {
        charge(upkeep);
        if (drawn) {
            drawn = false;
            current = (current + 1) % nanos.length;
            finished = Math.min(finished + 1, PICTURES);
            Arrays.fill(nanos[current], 0);
            Arrays.fill(bytes[current], 0);
        }
    }

    private void charge(int part) {
        if (measuring) {
            long nanosBefore = lastNanos;
            long bytesBefore = lastBytes;
            read();
            nanos[current][part] += lastNanos - nanosBefore;
            bytes[current][part] += lastBytes - bytesBefore;
        }
    }

    private void read() {
        lastNanos = clock.getAsLong();
        lastBytes = counters.allocatedBytes();
    }

    private int rowOf(int age) {
        return Math.floorMod(current - 1 - age, nanos.length);
    }
}
