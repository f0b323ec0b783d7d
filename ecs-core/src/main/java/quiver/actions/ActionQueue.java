package quiver.actions;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import quiver.inspect.Inspectable;
import quiver.internal.ids.IdKeys;
import quiver.internal.parallel.Guard;
import quiver.internal.schedule.ClockFollower;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.parallel.Workers;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.world.Handle;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * The one queue for delayed actions. As a system, it fires those that are due at its place in the frame.
 *
 * <pre>{@code
 * ActionType hide = actions.define("hide", (entity, payload) -> sprites.remove(entity));   // once
 * long ticket = actions.schedule(hide, 50, entity);                                        // in 50 ms
 * }</pre>
 *
 * <p>Scheduling, cancelling and firing take amortised constant time and allocate only to grow the pool. All are allowed from a
 * handler. A ticket is harmless once its action has fired or been cancelled, and an action whose target has died never
 * fires. A zero delay fires after those already due: in the same advance from a handler, and otherwise in the next.
 *
 * <p>Rescheduling, and each repeat, counts as scheduling anew. The room of an action whose target has died is taken back
 * when it falls due or the pool is full. A payload that is a handle arrives unchanged when its action moves to another
 * level, and names the same entity.
 *
 * <p>A ticket names nothing in a world with another name or seed, may be negative, and is never equal to a handle or a
 * collider id. A handle given as a ticket is an error, and so is a ticket, a payload or a dead entity given as a target.
 * Parallel loops and rendering systems may not schedule, cancel, advance or pause.
 *
 * <p>A queue starts at about 320 KB, each further timeline takes about 180 KB, and there may be 32,768 types. Once any
 * action repeats, every action takes 4 more bytes. Time runs to 2⁴⁷ ticks, which is over 4,000 years of milliseconds.
 */
@SkipWire
@SavedAs("actions")
public final class ActionQueue extends QuiverSystem implements Stateful, Portable, Inspectable {
    /** A ticket that no action has. */
    public static final long NO_TICKET = 0;

    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final int MIN_GROWTH = 1024;

    private final ActionLists lists = new ActionLists();
    private final List<Timeline> timelines = new ArrayList<>();
    private final Timeline milliseconds = addTimeline("milliseconds");
    private final PendingActions pending = new PendingActions(this, lists);
    private final Map<String, ActionType> typeByName = new HashMap<>();
    private final ClockFollower worldNanos =
            new ClockFollower("worldNanosSeen", () -> world.clock().nanos());
    private ActionType[] types = {};
    private @Nullable TargetIndex byTarget;
    private Guard guard = Guard.of(new Workers(1));
    private long spareNanos;
    private double timeScale = 1;
    private boolean paused;

    /** Defines a type of action whose delays are in milliseconds. The name must be unique in the queue. */
    public ActionType define(String name, ActionHandler handler) {
        return milliseconds.define(name, handler);
    }

    /** The timeline that follows the world's clock. */
    public Timeline milliseconds() {
        return milliseconds;
    }

    /** Adds a clock that moves only when the game advances it. It shares this queue's pool and tickets. */
    public Timeline addTimeline(String name) {
        if (timelineNamed(name) != null) {
            throw new IllegalArgumentException("A timeline named " + name + " exists already. Add each once.");
        }
        Timeline timeline = new Timeline(name, this, lists);
        timelines.add(timeline);
        if (world != null) {
            tune(timeline);
        }
        return timeline;
    }

    /** Schedules an action with no target and a payload of 0, and returns its ticket. */
    public long schedule(ActionType type, long delay) {
        return schedule(type, delay, Handle.NONE, 0);
    }

    /** Schedules an action for a living entity, with a payload of 0, and returns its ticket. */
    public long schedule(ActionType type, long delay, int entity) {
        return schedule(type, delay, entity, 0);
    }

    /** Schedules an action for a living entity, and returns its ticket. */
    public long schedule(ActionType type, long delay, int entity, long payload) {
        return schedule(type, delay, world.handle(entity), payload);
    }

    /** Schedules an action for the entity that a handle names, with a payload of 0, and returns its ticket. */
    public long schedule(ActionType type, long delay, long target) {
        return schedule(type, delay, target, 0);
    }

    /** Schedules an action and returns its ticket. The target is the handle of a living entity, or {@link Handle#NONE}. */
    public long schedule(ActionType type, long delay, long target, long payload) {
        guard.checkMayChange("schedule an action");
        Timeline timeline = type.timeline;
        if (timeline.queue != this) {
            throw new IllegalArgumentException("Action type " + type + " was defined on another world's queue.");
        }
        long due = timeline.dueAfter(delay);
        int entity = target == Handle.NONE ? QuiverWorld.NO_ENTITY : world.require(target);
        if (lists.isFull()) {
            makeRoom();
        }
        if (byTarget != null) {
            byTarget.beforeFilling(lists.nextSlot(), target, entity);
        }
        return lists.add(timeline.waitingListFor(due), due, type.index, target, payload);
    }

    /** Repeats an action with no target and a payload of 0. */
    public long repeat(ActionType type, long delay, int period) {
        return repeat(type, delay, period, Handle.NONE, 0);
    }

    /** Repeats an action for as long as an entity lives. */
    public long repeat(ActionType type, long delay, int period, int entity, long payload) {
        return repeat(type, delay, period, world.handle(entity), payload);
    }

    /** Schedules an action that fires after the delay and then every period, without drift, until it is cancelled. */
    public long repeat(ActionType type, long delay, int period, long target, long payload) {
        if (period < 1) {
            throw new IllegalArgumentException("The period of " + type + " must be at least 1, not " + period + ".");
        }
        long ticket = schedule(type, delay, target, payload);
        lists.setPeriod(lists.slotOf(ticket), period);
        return ticket;
    }

    /** Cancels an action. Returns whether it would still have fired. A living entity's handle is an error. */
    public boolean cancel(long ticket) {
        guard.checkMayChange("cancel an action");
        int slot = lists.slotOf(ticket);
        if (slot == ActionPool.NO_SLOT) {
            refuseHandle(ticket);
            return false;
        }
        boolean wouldFire = !hasDeadTarget(slot);
        discard(slot);
        return wouldFire;
    }

    /** Makes a pending action due after a new delay, as if scheduled now, under the same ticket. False if not pending. */
    public boolean reschedule(long ticket, long delay) {
        guard.checkMayChange("reschedule an action");
        if (!isPending(ticket)) {
            refuseHandle(ticket);
            return false;
        }
        int slot = lists.slotOf(ticket);
        Timeline timeline = typeOf(slot).timeline;
        long due = timeline.dueAfter(delay);
        lists.remove(slot);
        timeline.requeue(slot, due);
        return true;
    }

    public boolean isPending(long ticket) {
        int slot = lists.slotOf(ticket);
        return slot != ActionPool.NO_SLOT && !hasDeadTarget(slot);
    }

    /** The ticks until a pending action fires, or -1. */
    public long remaining(long ticket) {
        int slot = lists.slotOf(ticket);
        return isPending(ticket) ? lists.due(slot) - typeOf(slot).timeline.now() : -1;
    }

    /** The payload of a pending action, or 0 if it is not pending. */
    public long payload(long ticket) {
        return isPending(ticket) ? lists.payload(lists.slotOf(ticket)) : 0;
    }

    /** How many actions are held. One whose target has died counts until it is due or its room is needed. */
    public int size() {
        return lists.size();
    }

    /** Makes room for this many pending actions in all. That changes which tickets are issued. */
    public void reserve(int actions) {
        guard.checkNotParallel("reserve room for actions");
        if (actions > lists.capacity()) {
            lists.growTo(actions);
        }
        reserveLists(actions);
    }

    /** Makes room for this many actions besides those it holds. Unlike {@link #reserve}, it changes no ticket or hash. */
    public void reserveMore(int actions) {
        guard.checkNotParallel("reserve room for actions");
        if (actions < 0) {
            throw new IllegalArgumentException("The number of actions must be zero or more, not " + actions + ".");
        }
        int most = Math.addExact(lists.size(), actions);
        lists.allocateFor(most > lists.capacity() ? Math.addExact(most, growthAt(most)) : most);
        reserveLists(most);
    }

    /**
     * Keeps the actions of each target listed from now on, for 8 more bytes an action, so that a {@linkplain
     * QuiverWorld#moveTo move} reads only those of its entities. A level does this as it is built, and any other world
     * at its first move, which reads every action once. It changes no ticket or hash.
     */
    public void indexByTarget() {
        guard.checkNotParallel("index the actions");
        if (byTarget == null) {
            byTarget = new TargetIndex(lists, world);
        }
    }

    /** While paused, the milliseconds stand still and nothing on them fires, not even a zero delay. */
    public void setPaused(boolean paused) {
        guard.checkMayChange("pause or resume the actions");
        this.paused = paused;
        if (paused) {
            milliseconds.halt();
        }
    }

    public boolean isPaused() {
        return paused;
    }

    /** How many milliseconds pass here for each of the world's: 0.5 is slow motion. */
    public void setTimeScale(double timeScale) {
        guard.checkMayChange("set the time scale");
        if (!Double.isFinite(timeScale) || timeScale < 0) {
            throw new IllegalArgumentException("The time scale must be zero or more, not " + timeScale + ".");
        }
        this.timeScale = timeScale;
    }

    public double timeScale() {
        return timeScale;
    }

    @Override
    public void save(StateWriter out) {
        worldNanos.save(out);
        out.put("spareNanos", spareNanos).putDouble("timeScale", timeScale).put("paused", paused ? 1 : 0);
        pending.save(out);
    }

    @Override
    public void load(StateReader in) {
        worldNanos.load(in);
        long spare = in.getLong("spareNanos", 0, NANOS_PER_MILLI - 1);
        double scale = in.getDouble("timeScale");
        in.require(Double.isFinite(scale) && scale >= 0, "timeScale", "is not zero or more");
        boolean wasPaused = in.getInt("paused", 0, 1) == 1;
        pending.load(in);
        in.then(() -> {
            reindex();
            spareNanos = spare;
            timeScale = scale;
            paused = wasPaused;
        });
    }

    /** Drops every action and puts every timeline back to 0. The pause and the time scale stay as they are. */
    @Override
    public void reset() {
        lists.clear();
        reindex();
        reseedIfEmpty();
        for (int i = 0; i < timelines.size(); i++) {
            timelines.get(i).restart(0, 0, 0);
        }
        worldNanos.reset();
        spareNanos = 0;
    }

    /** Time that passed before the save is not simulated again. */
    @Override
    public void startLate() {
        worldNanos.skipToNow();
        reseedIfEmpty();
    }

    @Override
    public void nameConstants(BiConsumer<String, Object> names) {
        Arrays.stream(types, 0, typeByName.size()).forEach(type -> names.accept("action type " + type, type));
    }

    @Override
    public void pack(Move move) {
        indexByTarget();
        pending.pack(move, Objects.requireNonNull(byTarget));
    }

    /** Lists the actions that target the entity. Unless they are {@linkplain #indexByTarget indexed}, it reads them all. */
    @Override
    public void describe(int entity, Details out) {
        pending.describe(
                byTarget != null ? byTarget.pendingFor(new int[] {entity}) : pending.search(handle(entity)), out);
    }

    @Override
    protected void setWorld(World artemis) {
        super.setWorld(artemis);
        guard = Guard.of(world.workers());
        timelines.forEach(this::tune);
        reseedIfEmpty();
    }

    @Override
    protected void processSystem() {
        long elapsed = worldNanos.takeElapsed();
        if (!paused) {
            long nanos = spareNanos + (timeScale == 1 ? elapsed : Math.round((double) elapsed * timeScale));
            spareNanos = nanos % NANOS_PER_MILLI;
            milliseconds.advanceBy(nanos / NANOS_PER_MILLI);
        }
    }

    ActionType addType(String name, Timeline timeline, ActionHandler handler) {
        if (typeNamed(name) != null) {
            throw new IllegalArgumentException("An action type named " + name + " exists already. Define each once.");
        }
        if (typeByName.size() == ActionPool.MAX_TYPES) {
            throw new IllegalArgumentException(
                    "A queue takes " + ActionPool.MAX_TYPES + " action types. Use payloads.");
        }
        ActionType type = new ActionType(name, typeByName.size(), timeline, handler);
        types = ObjectArrays.grow(types, type.index + 1);
        types[type.index] = type;
        typeByName.put(name, type);
        return type;
    }

    void checkMayChange(String change) {
        guard.checkMayChange(change);
    }

    void checkNotParallel(String change) {
        guard.checkNotParallel(change);
    }

    List<Timeline> timelines() {
        return timelines;
    }

    @Nullable
    Timeline timelineNamed(String name) {
        return timelines.stream()
                .filter(timeline -> timeline.toString().equals(name))
                .findAny()
                .orElse(null);
    }

    @Nullable
    ActionType typeNamed(String name) {
        return typeByName.get(name);
    }

    int typeCount() {
        return typeByName.size();
    }

    ActionHandler handler(int type) {
        return types[type].handler;
    }

    ActionType typeOf(int slot) {
        return types[lists.type(slot)];
    }

    /** A queue may also be used without a world. */
    long keyOfSeed() {
        return IdKeys.forTickets(world == null ? 0 : IdKeys.seedOf(world.name(), world.seed()));
    }

    int entityCount() {
        return world.entityCount();
    }

    long handle(int entity) {
        return world.handle(entity);
    }

    int resolve(long handle) {
        return world.resolve(handle);
    }

    boolean hasDeadTarget(int slot) {
        return lists.target(slot) != Handle.NONE && resolve(lists.target(slot)) == QuiverWorld.NO_ENTITY;
    }

    private void tune(Timeline timeline) {
        timeline.lookahead.tuneWith(world.service(Prefetchers.class).newTuner());
    }

    private void reserveLists(int actions) {
        lists.reserve(actions);
        if (byTarget != null) {
            byTarget.coverPool();
        }
    }

    private void reindex() {
        if (byTarget != null) {
            byTarget.rebuild();
        }
    }

    private void reseedIfEmpty() {
        if (lists.size() == 0) {
            lists.setKey(keyOfSeed());
        }
    }

    private void refuseHandle(long ticket) {
        if (IdKeys.looksLikeHandle(ticket) && world != null && resolve(ticket) != QuiverWorld.NO_ENTITY) {
            throw new IllegalArgumentException(Handle.toString(ticket)
                    + " is an entity's handle, not a ticket. Keep what schedule() or repeat() returns.");
        }
    }

    private void discard(int slot) {
        lists.remove(slot);
        lists.release(slot);
    }

    // A despawn does not look for its actions, so the room of those that will never fire is taken back here. Growing by
    // a twelfth keeps an action under 40 bytes.
    private void makeRoom() {
        for (int slot = 0; slot < lists.end(); slot += ActionPool.SLOT_LONGS) {
            if (lists.isPending(slot) && hasDeadTarget(slot)) {
                discard(slot);
            }
        }
        int wanted = growthAt(lists.size());
        if (lists.capacity() - lists.size() < wanted / 2) {
            lists.growTo(lists.size() + wanted);
        }
    }

    private static int growthAt(int size) {
        return Math.max(MIN_GROWTH, size / 12);
    }
}
