package quiver.effects;

import java.util.Objects;
import java.util.function.IntConsumer;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.actions.Timeline;
import quiver.internal.parallel.Guard;
import quiver.world.Flag;
import quiver.world.QuiverWorld;

/**
 * A kind of timed effect in one world, as {@link Effects} defined it. Durations are in the unit that it was defined with.
 *
 * <p>An entity that has the effect has its {@link #flag} and one pending action, and costs nothing until that is due. A
 * call takes time in proportion to the effects on that one entity, and allocates only to grow. Handlers may apply, cure
 * and despawn as they like. A parallel loop or a rendering system may ask, but not apply or cure.
 */
public final class Effect {
    /** Stacking stops here, at over 1,000 years of milliseconds, so that the end stays within the queue's time. */
    static final long MAX_TICKS = 1L << 45;

    final int index;

    private final QuiverWorld world;
    private final ActionQueue actions;
    private final ActiveEffects active;
    private final Guard guard;
    private final Flag flag;
    private final SecondDose secondDose;
    private final int ticksPerUnit;
    private final ActionType step;
    private IntConsumer startHandler = entity -> {};
    private IntConsumer pulseHandler = entity -> {};
    private EndHandler endHandler = (entity, cause) -> {};
    private long pulseTicks;

    Effect(Effects effects, String name, SecondDose secondDose, Timeline timeline, int ticksPerUnit) {
        this.secondDose = Objects.requireNonNull(secondDose, "An effect needs a rule for a second dose.");
        this.ticksPerUnit = ticksPerUnit;
        index = effects.defined.size();
        world = effects.world();
        actions = effects.actions();
        active = effects.active;
        guard = Guard.of(world.workers());
        flag = world.flag(name);
        step = timeline.define("effect " + name, (entity, none) -> pulseOrExpire(entity));
    }

    /** Sets the handler that runs when an entity gains the effect. A second dose, a load and a move do not run it. */
    public Effect onStart(IntConsumer handler) {
        startHandler = Objects.requireNonNull(handler);
        return this;
    }

    /**
     * Sets the handler that runs once a period while the effect lasts, as poison does. The first pulse is one period after
     * the start, one that falls on the end comes before it, and a second dose does not shift them.
     */
    public Effect every(int period, IntConsumer handler) {
        long ticks = toTicks("period", period);
        pulseHandler = Objects.requireNonNull(handler);
        pulseTicks = ticks;
        return this;
    }

    /** Sets the handler that runs once for each start, when the effect ends. A reset, a load and a move do not run it. */
    public Effect onEnd(EndHandler handler) {
        endHandler = Objects.requireNonNull(handler);
        return this;
    }

    public String name() {
        return flag.name();
    }

    /** The flag of the same name, for filters and queries. Leave adding and removing it to the effect. */
    public Flag flag() {
        return flag;
    }

    /** Gives a living entity the effect, or a {@linkplain SecondDose second dose}. False if the dose was ignored. */
    public boolean apply(int entity, int duration) {
        guard.checkMayChange("apply an effect");
        world.checkAlive(entity);
        long ticks = toTicks("duration", duration);
        int record = recordOf(entity);
        if (record == ActiveEffects.NONE) {
            start(entity, ticks);
            return true;
        }
        if (secondDose == SecondDose.IGNORE) {
            return false;
        }
        long left = ticksLeft(record);
        if (secondDose == SecondDose.STACK) {
            setTicksLeft(record, Math.min(left + ticks, MAX_TICKS));
            active.setDoses(record, Math.max(active.doses(record), active.doses(record) + 1));
        } else if (ticks > left) {
            setTicksLeft(record, ticks);
        }
        return true;
    }

    /** Ends the effect now, with all its doses. False if the entity does not have it. */
    public boolean cure(int entity) {
        guard.checkMayChange("cure an effect");
        return end(entity, EndCause.CURED);
    }

    /** False for an id that is not alive. */
    public boolean has(int entity) {
        return recordOf(entity) != ActiveEffects.NONE;
    }

    /** What is left, with part of a turn counted as a whole one. It is 0 for an entity that does not have the effect. */
    public long remaining(int entity) {
        int record = recordOf(entity);
        return record == ActiveEffects.NONE ? 0 : (ticksLeft(record) + ticksPerUnit - 1) / ticksPerUnit;
    }

    /** How many doses have stacked since the start. Under the other rules that is 1, and without the effect it is 0. */
    public int doses(int entity) {
        int record = recordOf(entity);
        return record == ActiveEffects.NONE ? 0 : active.doses(record);
    }

    @Override
    public String toString() {
        return name();
    }

    /** False if the entity does not have it. */
    boolean end(int entity, EndCause cause) {
        int record = recordOf(entity);
        if (record != ActiveEffects.NONE) {
            finish(entity, record, cause);
        }
        return record != ActiveEffects.NONE;
    }

    String describe(int entity) {
        long left = remaining(entity);
        return left + (ticksPerUnit == 1 ? " ms" : left == 1 ? " turn" : " turns") + " left"
                + (doses(entity) > 1 ? ", " + doses(entity) + " doses" : "");
    }

    long ticksLeft(int record) {
        return actions.remaining(active.ticket(record)) + Math.max(0, active.afterPulse(record));
    }

    private int recordOf(int entity) {
        int record = active.find(entity, index);
        // A listener of a despawn may apply an effect after the rest have ended. That record is void, as its action is.
        return record != ActiveEffects.NONE && actions.isPending(active.ticket(record)) ? record : ActiveEffects.NONE;
    }

    private void start(int entity, long ticks) {
        active.setDoses(scheduleStep(entity, ticks), 1);
        flag.add(entity);
        startHandler.accept(entity);
    }

    /** The one action is due at the next pulse or at the end, whichever is sooner. Returns the entity's record. */
    private int scheduleStep(int entity, long left) {
        long toPulse = pulseTicks == 0 ? left : pulseTicks;
        long ticket = actions.schedule(step, Math.min(left, toPulse), entity);
        int record = active.findOrAdd(entity, index);
        active.setTiming(record, ticket, left - toPulse);
        return record;
    }

    private void setTicksLeft(int record, long left) {
        long ticket = active.ticket(record);
        long toStep = actions.remaining(ticket);
        long toPulse = pulseTicks == 0 ? left : toStep + Math.max(0, -active.afterPulse(record));
        // A pulse that keeps its time keeps its place among the actions of that tick.
        if (Math.min(left, toPulse) != toStep) {
            actions.reschedule(ticket, Math.min(left, toPulse));
        }
        active.setTiming(record, ticket, left - toPulse);
    }

    private void pulseOrExpire(int entity) {
        int record = active.find(entity, index);
        if (record == ActiveEffects.NONE) {
            return;
        }
        long left = active.afterPulse(record);
        if (left < 0 || (left == 0 && pulseTicks == 0)) {
            finish(entity, record, EndCause.EXPIRED);
            return;
        }
        // Even the last pulse has an action after it, which ends the effect if the handler throws or moves the entity.
        scheduleStep(entity, left);
        pulseHandler.accept(entity);
        if (left == 0 && remaining(entity) == 0) {
            end(entity, EndCause.EXPIRED);
        }
    }

    private void finish(int entity, int record, EndCause cause) {
        actions.cancel(active.ticket(record));
        active.remove(entity, record);
        flag.remove(entity);
        endHandler.ended(entity, cause);
    }

    private long toTicks(String what, int units) {
        if (units < 1) {
            throw new IllegalArgumentException(
                    "The " + what + " of " + this + " must be at least 1, not " + units + ".");
        }
        return (long) units * ticksPerUnit;
    }
}
