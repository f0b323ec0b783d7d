package quiver.turns;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.actions.Timeline;
import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.internal.ids.IdBits;
import quiver.internal.storage.RecordColumn;
import quiver.parallel.RangeTask;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.QuiverWorld;

/**
 * The actors who take their turns together. They have no actions. Once a step, one pass on all threads takes from each
 * the energy that it has paid off meanwhile, and lists those whose turn has come. That reads memory in order, and so
 * costs far less for each turn than firing an action does.
 */
final class TurnCrowd {
    private static final int TURN_ENERGY = TurnSystem.NORMAL_COST * TurnSystem.TICKS_PER_TURN;

    /** How many ids are worth handing to another thread. It is a multiple of 64. */
    private static final int RANGE_IDS = 1 << 14;

    private static final long NOT_IN_A_STEP = -1;

    private final IdBits members = new IdBits();
    private final RangeTask paying = this::payOff;
    private final Runnable clearing = this::clearCrowd;
    private final Actors actors;
    private final Timeline timeline;

    /** No member is faster. One that has left or slowed counts until the next pass. */
    private int fastest;

    private long turnsTaken;

    /** How many have joined in this step, on turns that the timeline has counted. */
    private int joined;

    /** The tick up to which members have paid, while the clock is ahead of it. */
    private long paidUntil = NOT_IN_A_STEP;

    // Each range lists its due members from its first id on.
    private int[] due = {};
    private int[] dueCounts = {};
    private int[] fastestByRange = {};

    /** Null until it is first needed, so that a game without one pays nothing. */
    private @Nullable Crowd crowd;

    private @Nullable QuiverWorld world;

    /** Adds its column to the table of actors, so that membership moves with an entity. */
    TurnCrowd(Actors actors, Timeline timeline) {
        this.actors = actors;
        this.timeline = timeline;
        actors.table.addColumn(new RecordColumn("inCrowd", int.class, actor -> contains(actor) ? 1 : 0)
                .within(0, 1)
                .restoredBy((actor, inCrowd) -> {
                    if (inCrowd == 1) {
                        add(actor, actors.speed(actor), actors.owed(actor));
                    }
                }));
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
        if (fastest == 0 && paidUntil != NOT_IN_A_STEP) {
            paidUntil = timeline.now();
        }
        members.add(actor);
        fastest = Math.max(fastest, speed);
        actors.set(actor, ActionQueue.NO_TICKET, speed, energy + speed * unpaidTicks());
    }

    /** What a member has left to pay at this tick. */
    int energy(int actor) {
        return Math.max(actors.owed(actor) - actors.speed(actor) * unpaidTicks(), 0);
    }

    /** It stays in this step's {@link Crowd} until that is next sorted, and then goes if it has left the map. */
    void remove(int actor) {
        members.remove(actor);
    }

    /** How far the clock may go in this step without giving a member two turns, or {@link Timeline#NEVER}. */
    long lastTick() {
        return fastest == 0 ? Timeline.NEVER : Math.max(paidUntil + TURN_ENERGY / fastest, timeline.now());
    }

    void clearCrowd() {
        if (crowd != null) {
            crowd.clear();
        }
    }

    void beginStep() {
        paidUntil = timeline.now();
        joined = 0;
    }

    /** Fills the crowd with the members whose turn has come. */
    void endStep() {
        if (fastest > 0) {
            Crowd filled = crowd();
            world().workers().run(due.length, RANGE_IDS, paying);
            fastest = 0;
            for (int range = 0; range < dueCounts.length; range++) {
                for (int i = 0; i < dueCounts[range]; i++) {
                    filled.add(due[range * RANGE_IDS + i]);
                }
                fastest = Math.max(fastest, fastestByRange[range]);
            }
            turnsTaken += Math.max(filled.size() - joined, 0);
            filled.sortByPlace();
            // A snapshot lacks the crowd, so the next step must not find it either, even if turns are switched off.
            world().afterFrame(clearing);
        }
        paidUntil = NOT_IN_A_STEP;
    }

    void save(StateWriter out) {
        if (members.count() > 0 || fastest > 0 || turnsTaken > 0) {
            out.section("crowd")
                    .putArray("entities", members.toArray())
                    .put("fastest", fastest)
                    .put("turnsTaken", turnsTaken);
        }
    }

    /** Call after the actors' own numbers have been read. */
    void load(StateReader turns, int[] sortedActors) {
        turns.then(this::reset);
        if (!turns.has("crowd")) {
            return;
        }
        StateReader in = turns.section("crowd");
        int[] entities = in.getEntities("entities");
        in.require(
                IntStream.of(entities).allMatch(entity -> Arrays.binarySearch(sortedActors, entity) >= 0),
                "entities",
                "are not all actors");
        in.require(world().hasService(TileIndex.class), "entities", "are a crowd, and the world has no TileIndex");
        int storedFastest = in.getInt("fastest", 0, TurnSystem.MAX_SPEED);
        long storedTurns = in.getLong("turnsTaken", 0, Long.MAX_VALUE);
        in.then(() -> {
            fastest = storedFastest;
            turnsTaken = storedTurns;
            IntStream.of(entities).forEach(actor -> add(actor, actors.speed(actor), actors.owed(actor)));
        });
    }

    void reset() {
        members.clear();
        clearCrowd();
        fastest = 0;
        turnsTaken = 0;
    }

    /** Even the slowest pays for a turn in so many ticks, and no more can overflow. */
    private int unpaidTicks() {
        return paidUntil == NOT_IN_A_STEP ? 0 : (int) Math.min(timeline.now() - paidUntil, TURN_ENERGY);
    }

    private void payOff(int worker, int from, int to) {
        int ticks = unpaidTicks();
        int end = from;
        int topSpeed = 0;
        for (int first = from; first < to; first += Long.SIZE) {
            for (long rest = members.word(first / Long.SIZE); rest != 0; rest &= rest - 1) {
                int actor = first + Long.numberOfTrailingZeros(rest);
                int speed = actors.speed(actor);
                int energy = actors.owed(actor) - speed * ticks;
                // Whose turn it is cannot be predicted, so all are listed and then most are written over.
                int isDue = (energy - speed) >>> 31;
                actors.setOwed(actor, Math.max(energy + (-isDue & TURN_ENERGY), 0));
                due[end] = actor;
                end += isDue;
                topSpeed = Math.max(topSpeed, speed);
            }
        }
        dueCounts[from / RANGE_IDS] = end - from;
        fastestByRange[from / RANGE_IDS] = topSpeed;
    }

    private Crowd makeCrowd() {
        Crowd made = new Crowd(world().service(TileIndex.class));
        world().trackCapacity(ids -> {
            made.reserve(ids);
            members.cover(ids);
            due = IntArrays.setLength(due, ids);
            dueCounts = new int[(ids + RANGE_IDS - 1) / RANGE_IDS];
            fastestByRange = new int[dueCounts.length];
        });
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
