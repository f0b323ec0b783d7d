package quiver.render.debug;

import java.util.Arrays;
import quiver.stats.FrameSampler;
import quiver.world.FrameObserver;

/**
 * The time and bytes of each part of the last pictures. A picture is charged with every frame since the one before it,
 * so with all the steps that it shows. The parts are the systems, and then the world's own work.
 */
final class RecentCosts implements FrameObserver {
    static final int PICTURES = 120;

    private final FrameSampler sampler;
    private final int upkeep;

    // Rings with one row more than is shown, for the picture that is being measured.
    private final long[][] nanos;
    private final long[][] bytes;
    private int current;
    private int finished;

    /** False until a frame starts, since the one that is running cannot be measured whole. */
    private boolean measuring;

    private boolean drawn;

    RecentCosts(int systems, FrameSampler sampler) {
        this.sampler = sampler;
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
        sampler.sampleFrame();
    }

    @Override
    public void frameFinished() {
        charge(nanos[current], sampler.nanos());
        charge(bytes[current], sampler.bytes());
        if (drawn) {
            drawn = false;
            current = (current + 1) % nanos.length;
            finished = Math.min(finished + 1, PICTURES);
            Arrays.fill(nanos[current], 0);
            Arrays.fill(bytes[current], 0);
        }
    }

    private void charge(long[] picture, FrameSampler.Readings frame) {
        for (int system = 0; system < upkeep; system++) {
            picture[system] += frame.system(system);
        }
        picture[upkeep] += frame.upkeep();
    }

    private int rowOf(int age) {
        return Math.floorMod(current - 1 - age, nanos.length);
    }
}
