package quiver.turns;

import com.artemis.World;
import com.artemis.annotations.SkipWire;
import java.util.BitSet;
import java.util.stream.IntStream;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.actions.Payload;
import quiver.actions.Timeline;
import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.internal.parallel.Guard;
import quiver.internal.schedule.ClockFollower;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTables;
import quiver.internal.storage.StoredColumns;
import quiver.parallel.Workers;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.RunsAfter;

/**
 * Gives actors turns in proportion to their speeds. Turns are actions on a second clock of the {@link ActionQueue}, so
 * they can wait for the player while the milliseconds go on.
 *
 * <pre>{@code
 * turns.onTurn(entity -> entity == hero ? TurnSystem.WAIT : think(entity));
 * turns.add(hero, TurnSystem.NORMAL_SPEED);
 * turns.add(bat, 150);
 * if (turns.waitingFor() == hero && keyPressed) turns.endTurn(TurnSystem.NORMAL_COST);
 * }</pre>
 *
 * <p>An action lasts its cost divided by the actor's speed. What does not divide is carried over, so ratios are exact
 * for ever. Turns due together are taken in the order they were scheduled. Every method takes constant time, allocates
 * only as the queue grows, and may be called during a turn. Memory is 20 bytes an entity id and one action an actor.
 *
 * <p>After a cost of 0 an actor goes again behind the others due on that tick, and after 64 in a row it waits one tick. An
 * actor whose handler throws pays the normal cost, and the exception comes out of {@code process()}. Speeds are from 0 to
 * {@link #MAX_SPEED}, and costs from 0 to {@link #MAX_COST}.
 */
@SkipWire
@RunsAfter(ActionQueue.class)
@SavedAs("turns")
public final class TurnSystem extends QuiverSystem implements Stateful, Portable {
    public static final int NORMAL_SPEED = 100;
    public static final int MAX_SPEED = 10_000;
    public static final int NORMAL_COST = 100;
    public static final int MAX_COST = 1_000_000;

    /** How long an action of normal cost lasts at normal speed, on the {@link #timeline}. */
    public static final int TICKS_PER_TURN = 1000;

    /** What a handler returns to hold its turn open. */
    public static final int WAIT = -1;

    /**
     * What a handler returns to put its actor in the {@link #crowd}, for this turn and all later ones. Each has the normal
     * cost, and the handler is not asked again unless the actor {@linkplain #leaveCrowd leaves}.
     */
    public static final int JOIN_CROWD = Integer.MIN_VALUE;

    private static final int DEFAULT_TURNS_PER_FRAME = 10_000;
    private static final int NOT_REAL_TIME = 0;

    final TurnCrowd members;

    private final ActionQueue actions;
    private final Timeline timeline;
    private final ActionType turn;
    private final ClockFollower millis;
    private final Actors actors = new Actors();
    private final ActorMarks marks = new ActorMarks(actors.table);
    private final IdlePace idle = new IdlePace();
    private Guard guard = Guard.of(new Workers(1));
    private TurnHandler handler = TurnSystem::refuseTurn;
    private int acting = QuiverWorld.NO_ENTITY;
    private boolean waiting;
    private int turnsPerFrame = DEFAULT_TURNS_PER_FRAME;
    private long lastFiringOfFrame = Long.MAX_VALUE;
    private int millisPerTurn = NOT_REAL_TIME;
    private long spareTime;
    private long slowedInFiring = -1;

    /** Add it to the same world as the queue, after it. */
    public TurnSystem(ActionQueue actions) {
        this.actions = actions;
        millis = new ClockFollower("millisSeen", actions.milliseconds()::now);
        timeline = actions.addTimeline("turns");
        turn = timeline.define("turn", this::takeTurn);
        timeline.prefetchWith(actors);
        actors.table.addColumn(new RecordColumn("speed", int.class, this::speed)
                .within(0, MAX_SPEED)
                .grantedBy(this::giveSpeed));
        members = new TurnCrowd(actors, timeline);
        actors.table.reserveWith(countBySpeed ->
                actions.reserveMore(countBySpeed.values().intStream().sum()));
    }

    /** This comes before any system initialises, so all of them may add actors as they do. */
    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        if (!getWorld().systems().contains(actions)) {
            throw new IllegalArgumentException("TurnSystem's ActionQueue is not in this world. Add both by with().");
        }
        guard = Guard.of(getWorld().workers());
        getWorld().service(RecordTables.class).add(actors.table);
        getWorld().onDespawn(this::remove);
        members.attach(getWorld());
    }

    /** Sets the one handler of all turns. */
    public void onTurn(TurnHandler handler) {
        this.handler = handler;
    }

    /**
     * Each step, takes turns until one waits or this many are taken. This is the default, with 10,000. When an actor who
     * has waited dies or leaves, and no other waits soon, the rest slow to four normal turns a second until one does, or
     * until this is called again. The first slow turn comes after a quarter of a second. If another actor has waited
     * before, ten turns pass at full speed first. Adding an actor has the turns that are due now taken at once, and the
     * arrival from another level of one that has waited restores full speed. A player whose speed is 0 counts as asleep, so
     * the others play on at full speed. Effects and other actions on the {@link #timeline} count towards the number.
     */
    public void runFreely(int turnsPerFrame) {
        guard.checkMayChange("set the pace of turns");
        checkRange("number of turns a frame", turnsPerFrame, 1, Integer.MAX_VALUE);
        this.turnsPerFrame = turnsPerFrame;
        millisPerTurn = NOT_REAL_TIME;
        idle.stop();
    }

    /** Makes a normal turn last this many of the queue's milliseconds. Time spent waiting is not made up. */
    public void runInRealTime(int millisPerTurn) {
        guard.checkMayChange("set the pace of turns");
        checkRange("length of a turn in milliseconds", millisPerTurn, 1, Integer.MAX_VALUE);
        this.millisPerTurn = millisPerTurn;
        idle.stop();
        spareTime = 0;
    }

    /** Makes a living entity an actor, with its first turn after those that are due now. */
    public void add(int entity, int speed) {
        add(entity, speed, 0);
    }

    /** Makes a living entity an actor that has just paid this cost. Different costs stagger a crowd. */
    public void add(int entity, int speed, int firstCost) {
        if (world == null) {
            throw new IllegalStateException("This TurnSystem has no world. Add it to one with WorldBuilder.with().");
        }
        guard.checkMayChange("add an actor");
        getWorld().checkAlive(entity);
        checkRange("speed", speed, 0, MAX_SPEED);
        checkRange("cost", firstCost, 0, MAX_COST);
        if (isActor(entity)) {
            throw new IllegalArgumentException("Entity " + entity + " is an actor already. Use setSpeed().");
        }
        scheduleTurn(entity, speed, firstCost * TICKS_PER_TURN);
        actors.table.updateMarker(entity);
        // It may be the next player.
        idle.allow(timeline.now());
    }

    /** Takes away all of an entity's turns, even one that is open. Despawning does the same. */
    public void remove(int entity) {
        if (isActor(entity)) {
            actions.cancel(actors.ticket(entity));
            boolean waitedFor = marks.hasWaited(entity) || entity == waitingFor();
            marks.forget(entity);
            members.remove(entity);
            actors.table.clear(entity);
            if (entity == acting) {
                acting = QuiverWorld.NO_ENTITY;
                waiting = false;
            }
            if (waitedFor && millisPerTurn == NOT_REAL_TIME) {
                slowDown();
            }
        }
    }

    public boolean isActor(int entity) {
        return actors.contains(entity);
    }

    /** For one that is {@linkplain #freeze frozen}, the speed that it will thaw to. */
    public int speed(int entity) {
        return isFrozen(entity) ? marks.thawedSpeed(entity) : actors.speed(entity);
    }

    /** Applies at once, to what is left of the actor's wait. At 0 it takes no turns, and keeps the progress it has made. */
    public void setSpeed(int entity, int speed) {
        guard.checkMayChange("set an actor's speed");
        checkRange("speed", speed, 0, MAX_SPEED);
        if (isFrozen(entity)) {
            marks.setFreezes(entity, marks.freezes(entity), speed);
        } else {
            applySpeed(entity, speed);
        }
    }

    /**
     * Stops an actor's turns until it has been {@linkplain #thaw thawed} as often as it was frozen, so that effects such as
     * sleep can overlap. It keeps its speed, which may be set meanwhile, and the progress it has made.
     */
    public void freeze(int entity) {
        guard.checkMayChange("freeze an actor");
        int speed = speed(entity);
        checkRange("number of freezes of one actor", marks.freezes(entity) + 1, 1, ActorMarks.MAX_FREEZES);
        applySpeed(entity, 0);
        marks.setFreezes(entity, marks.freezes(entity) + 1, speed);
    }

    /** Undoes one {@link #freeze}. It does nothing for an entity that is not frozen, or is no actor any more. */
    public void thaw(int entity) {
        guard.checkMayChange("thaw an actor");
        if (isActor(entity) && isFrozen(entity)) {
            int speed = marks.thawedSpeed(entity);
            marks.setFreezes(entity, marks.freezes(entity) - 1, speed);
            applySpeed(entity, isFrozen(entity) ? 0 : speed);
        }
    }

    public boolean isFrozen(int entity) {
        checkActor(entity);
        return actors.speed(entity) == 0 && marks.freezes(entity) > 0;
    }

    /** The actor whose turn is held open, or {@link QuiverWorld#NO_ENTITY}. */
    public int waitingFor() {
        return waiting ? acting : QuiverWorld.NO_ENTITY;
    }

    /** Ends the turn that is held open. The others go on when this system next runs. */
    public void endTurn(int cost) {
        guard.checkMayChange("end a turn");
        if (!waiting) {
            throw new IllegalStateException("No turn is held open. Test with waitingFor().");
        }
        checkRange("cost", cost, 0, MAX_COST);
        if (millisPerTurn == NOT_REAL_TIME) {
            // The wait may have begun in real time, or in a save of format 1, and then it left no mark.
            marks.markWaited(acting);
        }
        finishTurn(cost);
    }

    /**
     * Those who have {@linkplain #JOIN_CROWD joined the crowd}, are on the map, and have a turn in this step, sorted by
     * place. Later systems {@linkplain Crowd#step step} them, or are {@linkplain TurnPhase phases} of their turn. So they
     * act after the step's other actors. If any may have moved or died since this system ran, call {@link
     * Crowd#sortByPlace} before stepping. It is emptied as the frame ends. The world needs a tile index.
     *
     * <p>A member has at most one turn a step, so the turn clock advances by at most one turn of the fastest member. Each
     * entity id costs under a nanosecond a step, and from the first call on, 28 more bytes of memory.
     */
    public Crowd crowd() {
        return members.crowd();
    }

    /** Has the handler take an actor's turns again, from its next one on. It does nothing for one that is not in the crowd. */
    public void leaveCrowd(int entity) {
        guard.checkMayChange("take an actor out of the crowd");
        if (members.contains(entity)) {
            int energy = members.energy(entity);
            members.remove(entity);
            scheduleTurn(entity, actors.speed(entity), energy);
        }
    }

    /** How many turns the crowd's members have had since they joined. The {@link #timeline} counts all the others. */
    public long crowdTurns() {
        return members.turnsTaken();
    }

    /** The clock of turns. Define on it what is due after a number of turns, such as a fuse; leave advancing it to this system. */
    public Timeline timeline() {
        return timeline;
    }

    @Override
    public void save(StateWriter out) {
        out.put("waitingFor", waitingFor()).put("turnsPerFrame", turnsPerFrame).put("millisPerTurn", millisPerTurn);
        millis.save(out);
        out.put("spareTime", spareTime);
        actors.stored.save(actors.table.entities(), out);
        marks.save(out);
        members.save(out);
        idle.save(out);
    }

    @Override
    public void load(StateReader in) {
        int waiter = in.getInt("waitingFor", QuiverWorld.NO_ENTITY, Integer.MAX_VALUE);
        StoredColumns.Loaded loaded = actors.stored.read(in);
        in.then(loaded::restore);
        BitSet stored = new BitSet();
        for (int actor : loaded.entities) {
            stored.set(actor);
        }
        marks.load(in, stored);
        members.load(in, stored);
        idle.load(in);
        boolean waits = waiter != QuiverWorld.NO_ENTITY && stored.get(waiter);
        in.require(waits || waiter == QuiverWorld.NO_ENTITY, "waitingFor", "is not an actor");
        int perFrame = in.getInt("turnsPerFrame", 1, Integer.MAX_VALUE);
        int perTurn = in.getInt("millisPerTurn", 0, Integer.MAX_VALUE);
        millis.load(in);
        long spare = in.getLong("spareTime", 0, Integer.MAX_VALUE);
        in.then(() -> {
            acting = waiter;
            waiting = waits;
            turnsPerFrame = perFrame;
            millisPerTurn = perTurn;
            spareTime = spare;
        });
    }

    /** The handler and the pace stay as they are. */
    @Override
    public void reset() {
        if (world.entityCount() > 0) {
            IntStream.of(actors.table.entities()).forEach(this::remove);
        }
        slowedInFiring = -1;
        members.reset();
        idle.stop();
        millis.reset();
        spareTime = 0;
    }

    @Override
    public void startLate() {
        millis.skipToNow();
    }

    /** An actor keeps its speed and what is left of its wait. One whose turn it is has a turn due as it arrives. */
    @Override
    public void pack(Move move) {
        for (int entity : move.entities()) {
            if (isActor(entity)) {
                TurnSystem there = move.counterpart(TurnSystem.class);
                if (members.contains(entity) && !there.world.hasService(TileIndex.class)) {
                    throw move.refusal(
                            "entity " + entity
                                    + " is in the crowd, and the other world has no TileIndex. Add one, or call leaveCrowd() first");
                }
                move.then(() -> {
                    if (marks.hasWaited(entity)) {
                        there.idle.stop();
                    } else {
                        there.idle.allow(there.timeline.now());
                    }
                    if (entity == acting) {
                        there.scheduleTurn(move.arrived(entity), actors.speed(entity), actors.owed(entity));
                    }
                });
            }
        }
    }

    @Override
    protected void processSystem() {
        long elapsed = millis.takeElapsed();
        members.clearCrowd();
        if (waiting || actions.isPaused()) {
            return;
        }
        members.beginStep();
        try {
            takeTurns(elapsed);
        } finally {
            members.endStep();
        }
    }

    private void takeTurns(long elapsed) {
        if (millisPerTurn == NOT_REAL_TIME) {
            idle.pass(elapsed);
            advanceFreely();
        } else {
            long time = spareTime + elapsed * TICKS_PER_TURN;
            spareTime = time % millisPerTurn;
            lastFiringOfFrame = Long.MAX_VALUE;
            timeline.advanceBy(Math.min(time / millisPerTurn, members.lastTick() - timeline.now()));
        }
    }

    private void advanceFreely() {
        lastFiringOfFrame = timeline.fired() + turnsPerFrame;
        while (!mustStop()) {
            long due = timeline.nextDue();
            long lastTick = Math.min(idle.lastTick(), members.lastTick());
            if (due > lastTick) {
                // Or the time that passes with nothing due would be saved up, and the crowd would have none.
                timeline.advanceBy(lastTick - timeline.now());
                return;
            }
            if (due == Timeline.NEVER) {
                return;
            }
            timeline.advanceBy(due - timeline.now());
        }
    }

    private void takeTurn(int entity, long speedAndOwed) {
        // The action brings these along: in a large crowd, reading them from the actor would wait for memory.
        actors.set(entity, ActionQueue.NO_TICKET, Payload.first(speedAndOwed), Payload.second(speedAndOwed));
        acting = entity;
        // An actor whose handler throws pays the normal cost, so that it does not drop out of the game.
        int cost = NORMAL_COST;
        try {
            int answer = handler.takeTurn(entity);
            if (answer == JOIN_CROWD) {
                joinCrowd(entity);
            } else if (answer != WAIT) {
                checkRange("cost", answer, 0, MAX_COST);
            }
            cost = answer;
        } finally {
            if (acting == entity && cost == WAIT) {
                beginWait(entity);
            } else if (acting == entity) {
                finishTurn(cost);
            }
        }
        if (mustStop()) {
            timeline.halt();
        }
    }

    private void joinCrowd(int entity) {
        // The handler may have removed it.
        if (acting == entity) {
            members.join(entity);
            acting = QuiverWorld.NO_ENTITY;
        }
    }

    private boolean mustStop() {
        return waiting
                || actions.isPaused()
                || timeline.fired() >= lastFiringOfFrame
                || timeline.now() > idle.lastTick();
    }

    private void beginWait(int entity) {
        waiting = true;
        if (millisPerTurn == NOT_REAL_TIME) {
            marks.markWaited(entity);
            // A killer that waits for the animation of its blow is no sign of another player.
            if (timeline.fired() != slowedInFiring) {
                idle.stop();
            }
        }
    }

    private void slowDown() {
        slowedInFiring = timeline.fired();
        if (marks.anyHasWaited()) {
            idle.holdAfter(timeline.now() + IdlePace.GRACE_TICKS);
        } else {
            idle.holdAfter(timeline.now() - 1);
            timeline.halt();
        }
    }

    private void giveSpeed(int entity, long speed) {
        if (isActor(entity)) {
            setSpeed(entity, (int) speed);
        } else {
            add(entity, (int) speed);
        }
    }

    private void applySpeed(int entity, int speed) {
        int oldSpeed = actors.speed(entity);
        if (entity == acting) {
            actors.set(entity, ActionQueue.NO_TICKET, speed, actors.owed(entity));
        } else if (members.contains(entity)) {
            members.add(entity, speed, members.energy(entity));
        } else if (speed != oldSpeed) {
            long ticket = actors.ticket(entity);
            int energy = (int) actions.remaining(ticket) * oldSpeed + actors.owed(entity);
            actions.cancel(ticket);
            scheduleTurn(entity, speed, energy);
        }
    }

    private void finishTurn(int cost) {
        int entity = acting;
        acting = QuiverWorld.NO_ENTITY;
        waiting = false;
        scheduleTurn(entity, actors.speed(entity), cost * TICKS_PER_TURN + actors.owed(entity));
    }

    /** An actor gains its speed in energy on every tick, and acts on the tick in which it pays off what it spent. */
    private void scheduleTurn(int entity, int speed, int energy) {
        if (speed == 0) {
            actors.set(entity, ActionQueue.NO_TICKET, 0, energy);
        } else {
            long ticket = actions.schedule(
                    turn, energy / speed, getWorld().handle(entity), Payload.of(speed, energy % speed));
            actors.set(entity, ticket, speed, energy % speed);
        }
    }

    private void checkActor(int entity) {
        if (!isActor(entity)) {
            throw new IllegalArgumentException("Entity " + entity + " is not an actor. Test with isActor().");
        }
    }

    private static void checkRange(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    "The " + what + " must be from " + min + " to " + max + ", not " + value + ".");
        }
    }

    private static int refuseTurn(int entity) {
        throw new IllegalStateException("It is entity " + entity + "'s turn, and there is no handler. Call onTurn().");
    }
}
