package quiver.levels;

import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import quiver.internal.listeners.Failures;
import quiver.world.DiedElsewhere;
import quiver.world.QuiverWorld;

/**
 * Tells every level when a watched entity has died. A despawn may also be part of a move or a load, so its entity counts
 * as missing at first, and as dead if no level has it afterwards.
 */
final class Deaths {
    private final Supplier<Ledger> ledger;
    private final LongArrayFIFOQueue missing = new LongArrayFIFOQueue();
    private final Runnable report = this::report;
    private boolean reporting;

    Deaths(Supplier<Ledger> ledger) {
        this.ledger = ledger;
    }

    /** The entity may be dead already, if a listener moves someone while the levels are being told. */
    void watch(long handle) {
        Ledger state = ledger.get();
        if (state.watched.add(handle) && state.levelOf(handle) == null) {
            missing.enqueue(handle);
        }
    }

    void despawning(QuiverWorld world, int entity) {
        if (!ledger.get().watched.isEmpty() && noteMissing(world.handle(entity)) && missing.size() == 1) {
            Level current = ledger.get().current;
            (current != null && current.world != null ? current.world : world).afterFrame(report);
        }
    }

    void discarded(long[] residents) {
        LongStream.of(residents).forEach(this::noteMissing);
    }

    boolean anyMissing() {
        return !missing.isEmpty();
    }

    /** Brings the levels that are awake up to date. A listener may despawn more, and those are reported in turn. */
    void report() {
        if (reporting) {
            return;
        }
        reporting = true;
        Failures failures = new Failures();
        Ledger state = ledger.get();
        do {
            while (anyMissing()) {
                long handle = missing.dequeueLong();
                if (state.levelOf(handle) == null && state.watched.remove(handle)) {
                    state.deaths.add(handle);
                }
            }
            for (Level level : List.copyOf(state.awake)) {
                while (state.hasNewsFor(level)) {
                    DiedElsewhere death = new DiedElsewhere(state.deaths.getLong(level.deathsHeard++));
                    failures.guard(
                            () -> level.world().events(DiedElsewhere.class).publish(death));
                }
            }
        } while (anyMissing() || state.awake.stream().anyMatch(state::hasNewsFor));
        state.forgetDeathsHeardByAll();
        reporting = false;
        failures.throwAny();
    }

    private boolean noteMissing(long handle) {
        boolean watched = ledger.get().watched.contains(handle);
        if (watched) {
            missing.enqueue(handle);
        }
        return watched;
    }
}
