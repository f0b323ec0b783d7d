package quiver.turns;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.actions.Timeline;
import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.internal.ids.IdBits;
import quiver.internal.parallel.LoopCost;
import quiver.internal.storage.RecordColumn;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

/**
 * The actors who take their turns together. They have no actions, only the tick of their next turn. Once a step, one pass
 * finds those whose tick has come, on all threads if it is long. That reads memory in order, and so costs far less for each
 * turn than firing an action does.
 */
final class TurnCrowd {
    private static final int TURN_ENERGY = TurnSystem.NORMAL_COST * TurnSystem.TICKS_PER_TURN;

    /** How many words of 64 ids are worth handing to another thread. */
    private static final int RANGE_WORDS = 128;

    private static final long NOT_IN_A_STEP = -1;
    private static final int NO_MEMBER = -1;

    /** No wait is longer, so the difference of two ticks fits an int. A member of speed 0 is looked at this often. */
    private static final int LONGEST_WAIT = TurnSystem.MAX_COST * TurnSystem.TICKS_PER_TURN + TurnSystem.MAX_SPEED;

    private final IdBits members = new IdBits();
    private final LoopCost cost = new LoopCost();
    private final RangeTask finding = this::findDue;
    private final Runnable clearing = this::clearCrowd;
    private final Actors actors;
    private final Timeline timeline;

    /** No member is faster. One that has left or slowed counts until the next pass. */
    private int fastest;

    private long turnsTaken;

    /** How many have joined in this step, on turns that the timeline has counted. */
    private int joined;

    /** The tick from which this step's length is counted. */
    private long stepStart = NOT_IN_A_STEP;

    /** By id, the low half of the tick of a member's next turn. */
    private int[] turnTicks = {};

    /** A bit for each id, as in {@link IdBits}. */
    private long[] due = {};

    private int[] countBySpeed = {};

    /** Null until it is first needed, so that a game without one pays nothing. */
    private @Nullable Crowd crowd;

    private @Nullable PerWorker<Batch> batches;
    private @Nullable QuiverWorld world;

    private static final class Batch {
        final int[] actors = new int[Prefetcher.BATCH + Long.SIZE];

        @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
        long prefetched;
    }

    /** Adds its column to the table of actors, so that membership moves with an entity. */
    TurnCrowd(Actors actors, Timeline timeline) {
        this.actors = actors;
        this.timeline = timeline;
        actors.table.addColumn(new RecordColumn("crowdWait", int.class, this::storedWait)
                .within(NO_MEMBER, LONGEST_WAIT)
                .restoredBy((actor, wait) -> restore(actor, (int) wait)));
    }

    void attach(QuiverWorld world) {
        this.world = world;
    }

    Crowd crowd() {
        return crowd != null ? crowd : makeCrowd();
    }

    long turnsTaken() {
        return turnsTaken;
    }

    boolean contains(int actor) {
        return members.contains(actor);
    }

    /** Makes the actor whose turn it is a member, with that turn still to come. */
    void join(int actor) {
        add(actor, actors.speed(actor), actors.owed(actor));
        joined++;
    }

    /** Makes an actor that has no action a member, or changes one, with this much energy to pay from now on. */
    void add(int actor, int speed, int energy) {
        crowd();
        if (fastest == 0 && stepStart != NOT_IN_A_STEP) {
            stepStart = timeline.now();
        }
        remove(actor);
        members.add(actor);
        countBySpeed[speed]++;
        fastest = Math.max(fastest, speed);
        scheduleTurn(actor, speed, energy);
    }

    /** What a member has left to pay at this tick. */
    int energy(int actor) {
        return (int) Math.max(balance(actor), 0);
    }

    /** It stays in this step's {@link Crowd} until that is next sorted, and then goes if it has left the map. */
    void remove(int actor) {
        if (members.contains(actor)) {
            members.remove(actor);
            countBySpeed[actors.speed(actor)]--;
        }
    }

    /** How far the clock may go in this step without giving a member two turns, or {@link Timeline#NEVER}. */
    long lastTick() {
        return fastest == 0 ? Timeline.NEVER : Math.max(stepStart + TURN_ENERGY / fastest, timeline.now());
    }

    void clearCrowd() {
        if (crowd != null) {
            crowd.clear();
        }
    }

    void beginStep() {
        stepStart = timeline.now();
        joined = 0;
    }

    /** Fills the crowd with the members whose turn has come. */
    void endStep() {
        if (fastest > 0) {
            Crowd filled = crowd();
            Workers workers = world().workers();
            workers.run(due.length, cost.startRun(workers, due.length) ? RANGE_WORDS : due.length, finding);
            cost.endRun();
            while (fastest > 0 && countBySpeed[fastest] == 0) {
                fastest--;
            }
            for (int word = 0; word < due.length; word++) {
                for (long rest = due[word]; rest != 0; rest &= rest - 1) {
                    filled.add(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
                }
            }
            turnsTaken += Math.max(filled.size() - joined, 0);
            filled.sortByPlace();
            // A snapshot lacks the crowd, so the next step must not find it either, even if turns are switched off.
            world().afterFrame(clearing);
        }
        stepStart = NOT_IN_A_STEP;
    }

    void save(StateWriter out) {
        if (members.count() > 0 || fastest > 0 || turnsTaken > 0) {
            int[] entities = members.toArray();
            out.section("crowd")
                    .putArray("entities", entities)
                    .putArray(
                            "waits",
                            IntStream.of(entities).map(this::storedWait).toArray())
                    .put("fastest", fastest)
                    .put("turnsTaken", turnsTaken);
        }
    }

    /** Call after the actors' own numbers have been read. */
    void load(StateReader turns, BitSet actorIds) {
        turns.then(this::reset);
        if (!turns.has("crowd")) {
            return;
        }
        StateReader in = turns.section("crowd");
        int[] entities = in.getEntities("entities");
        in.require(IntStream.of(entities).allMatch(actorIds::get), "entities", "are not all actors");
        in.require(world().hasService(TileIndex.class), "entities", "are a crowd, and the world has no TileIndex");
        int[] waits = in.getInts("waits", entities.length, 0, LONGEST_WAIT);
        int storedFastest = in.getInt("fastest", 0, TurnSystem.MAX_SPEED);
        long storedTurns = in.getLong("turnsTaken", 0, Long.MAX_VALUE);
        in.then(() -> {
            fastest = storedFastest;
            turnsTaken = storedTurns;
            for (int i = 0; i < entities.length; i++) {
                restore(entities[i], waits[i]);
            }
        });
    }

    void reset() {
        members.clear();
        Arrays.fill(countBySpeed, 0);
        clearCrowd();
        fastest = 0;
        turnsTaken = 0;
    }

    private int storedWait(int actor) {
        if (!contains(actor)) {
            return NO_MEMBER;
        }
        return actors.speed(actor) == 0 ? 0 : Math.max(ticksToTurn(actor), 0);
    }

    private void restore(int actor, int wait) {
        if (wait != NO_MEMBER) {
            long energy = (long) wait * actors.speed(actor) + actors.owed(actor);
            add(actor, actors.speed(actor), (int) Math.min(energy, LONGEST_WAIT));
        }
    }

    private int ticksToTurn(int actor) {
        return turnTicks[actor] - (int) timeline.now();
    }

    /** The energy that a member has left to pay, which is negative if its turn is overdue. */
    private long balance(int actor) {
        return (long) ticksToTurn(actor) * actors.speed(actor) + actors.owed(actor);
    }

    private void scheduleTurn(int actor, int speed, int energy) {
        turnTicks[actor] = (int) timeline.now() + (speed == 0 ? LONGEST_WAIT : energy / speed);
        actors.set(actor, ActionQueue.NO_TICKET, speed, speed == 0 ? energy : energy % speed);
    }

    private void findDue(int worker, int from, int to) {
        Batch batch = Objects.requireNonNull(batches).get(worker);
        int nextTick = (int) timeline.now() + 1;
        int count = 0;
        for (int word = from; word < to; word++) {
            long among = members.word(word);
            due[word] = among == 0 ? 0 : among & before(nextTick, word * Long.SIZE);
            for (long rest = due[word]; rest != 0; rest &= rest - 1) {
                batch.actors[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
            if (count >= Prefetcher.BATCH || word == to - 1) {
                payForTurns(batch, count);
                count = 0;
            }
        }
    }

    private void payForTurns(Batch batch, int count) {
        batch.prefetched = actors.prefetch(batch.actors, count);
        for (int i = 0; i < count; i++) {
            int actor = batch.actors[i];
            int speed = actors.speed(actor);
            if (speed == 0) {
                due[actor / Long.SIZE] &= ~(1L << actor);
            }
            scheduleTurn(actor, speed, (int) Math.max(balance(actor) + (speed == 0 ? 0 : TURN_ENERGY), 0));
        }
    }

    /** Which of 64 ids have their turns before a tick. That cannot be predicted, so there is no branch. */
    private long before(int tick, int firstId) {
        int[] ticks = turnTicks;
        long earlier = 0;
        for (int i = Long.SIZE - 1; i >= 0; i--) {
            earlier = 2 * earlier + ((ticks[firstId + i] - tick) >>> 31);
        }
        return earlier;
    }

    private Crowd makeCrowd() {
        Crowd made = new Crowd(world().service(TileIndex.class));
        world().trackCapacity(ids -> {
            made.reserve(ids);
            members.cover(ids);
            due = LongArrays.setLength(due, ids / Long.SIZE + 1);
            turnTicks = IntArrays.setLength(turnTicks, due.length * Long.SIZE);
        });
        countBySpeed = new int[TurnSystem.MAX_SPEED + 1];
        batches = world().workers().each(Batch::new);
        crowd = made;
        return made;
    }

    private QuiverWorld world() {
        if (world == null) {
            throw new IllegalStateException("This TurnSystem has no world. Add it to one with WorldBuilder.with().");
        }
        return world;
    }
}
