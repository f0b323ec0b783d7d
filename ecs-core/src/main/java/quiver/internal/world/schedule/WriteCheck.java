package quiver.internal.world.schedule;

import com.artemis.BaseSystem;
import java.util.List;
import quiver.internal.parallel.Checksums;

/** Finds the writes that the systems of a stage have not declared, by checksums of all that the stage uses. */
final class WriteCheck {
    /** Without assertions. A whole check takes many times as long as the systems, which a player would notice later on. */
    private static final int LAST_WHOLE_CHECK = 64;

    private static final int RUNS_BETWEEN_SAMPLES = 256;

    private final SharedData data;
    private final Object[] things;
    private final long[] checksums;
    private final boolean always;
    private long runs;
    private int sample;

    WriteCheck(List<Declaration> stage, SharedData data) {
        this.data = data;
        things = stage.stream().flatMap(each -> each.used.stream()).distinct().toArray();
        checksums = new long[things.length];
        always = stage.stream().anyMatch(each -> each.system.getClass().desiredAssertionStatus());
    }

    /** Call before each run of the stage. Returns whether this one is checked. */
    boolean begin() {
        boolean whole = always || (++runs <= LAST_WHOLE_CHECK && Long.bitCount(runs) == 1);
        boolean due = whole || runs % RUNS_BETWEEN_SAMPLES == 0;
        sample = whole ? Checksums.WHOLE : (int) (runs / RUNS_BETWEEN_SAMPLES) & Integer.MAX_VALUE;
        for (int i = 0; due && i < things.length; i++) {
            checksums[i] = data.checksum(things[i], sample);
        }
        return due;
    }

    /** Call after each system of a checked run. */
    @SuppressWarnings("ReferenceEquality")
    void after(Declaration declaration) {
        for (int i = 0; i < things.length; i++) {
            long before = checksums[i];
            checksums[i] = data.checksum(things[i], sample);
            if (things[i] == declaration.system) {
                declaration.checkReferences(data.reached());
            } else if (checksums[i] != before && !declaration.writes(things[i])) {
                throw refusal(declaration, things[i]);
            }
        }
    }

    private static IllegalStateException refusal(Declaration declaration, Object thing) {
        String name = SharedData.nameOf(thing);
        return new IllegalStateException(declaration + " wrote to " + name
                + (thing instanceof BaseSystem ? ", or to an object that it holds," : "")
                + " without declaring that. Add " + name + ".class to its @Writes.");
    }
}
