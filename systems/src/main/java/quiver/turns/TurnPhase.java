package quiver.turns;

import com.artemis.World;
import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.index.Crowd;
import quiver.internal.parallel.FieldWatch;
import quiver.internal.parallel.LoopCost;
import quiver.internal.world.prefetch.PrefetchTuner;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.world.Prefetcher;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.RunsAfter;

/**
 * One part of a turn, such as shooting, for the actors in the {@linkplain TurnSystem#crowd crowd} of this step. They all
 * decide first, on the world's threads, and then act one after another in the order of the map. So the result is the same
 * on any number of threads.
 *
 * <pre>{@code
 * final class Biting extends TurnPhase {
 *     private SightSystem sight;
 *
 *     protected int decide(int wolf) { return sight.nearestVisible(wolf, SHEEP); }
 *     protected void act(int wolf, int sheep) { bite(wolf, sheep); }
 * }
 * }</pre>
 *
 * <p>{@link #concerns} and {@link #decide} follow the rules of a {@link quiver.world.ParallelSystem}: they may write only
 * the actor's own data. {@link #act} may do anything, and should allow for what others have done since the decision. One
 * that has died or left the crowd is passed over. In a large world, what the three methods read is prefetched.
 * Nothing allocates. On one thread, a write to the system's fields is looked for only now and then after the first 1,000 runs.
 */
@RunsAfter(TurnSystem.class)
@SuppressWarnings("NullAway.Init")
public abstract class TurnPhase extends QuiverSystem {
    /** The decision not to act. It equals {@link QuiverWorld#NO_ENTITY} and {@link quiver.tiles.Tile#NONE}. */
    public static final int NOTHING = QuiverWorld.NO_ENTITY;

    /** The most decisions that are handed to another thread at once. */
    private static final int LARGEST_GRAIN = 512;

    private static final int BATCH = Prefetcher.BATCH;
    private static final int RUNS_WATCHED_AT_FIRST = 1000;
    private static final int RUNS_PER_WATCH = 16;

    private final FieldWatch watch = new FieldWatch(TurnPhase.class);
    private final LoopCost cost = new LoopCost();
    private final RangeTask deciding = this::decideRange;
    private TurnCrowd members;
    private PerWorker<Scratch> scratch;
    private long runs;

    /** By place in the crowd. */
    private int[] decisions = {};

    private static final class Scratch {
        final int[] candidates = new int[BATCH];
        final int[] actors = new int[2 * BATCH];
        final int[] places = new int[2 * BATCH];
        final PrefetchTuner concerning;
        final PrefetchTuner deciding;
        final PrefetchTuner acting;

        Scratch(Prefetchers prefetchers) {
            concerning = prefetchers.newTuner();
            deciding = prefetchers.newTuner();
            acting = prefetchers.newTuner();
        }
    }

    /** A quick test of whether an actor has anything to decide. It is called on any thread. */
    protected boolean concerns(int actor) {
        return true;
    }

    /** Returns a number for {@link #act}, such as an entity or a tile, or {@link #NOTHING}. It is called on any thread. */
    protected abstract int decide(int actor);

    protected abstract void act(int actor, int decision);

    @Override
    protected void setWorld(World artemis) {
        super.setWorld(artemis);
        TurnSystem turns = world.getSystem(TurnSystem.class);
        if (turns == null) {
            throw new IllegalArgumentException(
                    getClass().getSimpleName() + " is a phase of turns, and the world has no TurnSystem. Add one.");
        }
        members = turns.members;
        Prefetchers prefetchers = world.service(Prefetchers.class);
        scratch = world.workers().each(() -> new Scratch(prefetchers));
        world.trackCapacity(ids -> decisions = IntArrays.ensureCapacity(decisions, ids));
    }

    @Override
    protected final void processSystem() {
        Crowd crowd = members.crowd();
        if (crowd.size() == 0) {
            return;
        }
        decideAll(crowd.size());
        actAll(crowd, scratch.get(0));
    }

    private void decideAll(int count) {
        Workers workers = world.workers();
        int grain = cost.startRun(workers, count) ? cost.grain(LARGEST_GRAIN) : count;
        // On one thread a write to a field does no harm yet, and watching costs a small game a tenth of its frame.
        // With more, even a run that is not shared is watched, or the clock would decide whether a write is refused.
        if (workers.count() > 1 || runs < RUNS_WATCHED_AT_FIRST || runs % RUNS_PER_WATCH == 0) {
            watch.run(this, workers, count, grain, deciding);
        } else {
            workers.run(count, grain, deciding);
        }
        cost.endRun();
        runs++;
    }

    private void decideRange(int worker, int from, int to) {
        Scratch own = scratch.get(worker);
        int concerned = 0;
        for (int first = from; first < to; first += BATCH) {
            concerned = select(own, first, Math.min(BATCH, to - first), concerned);
            if (concerned >= BATCH || first + BATCH >= to) {
                decideSelected(own, concerned);
                concerned = 0;
            }
        }
    }

    /** Appends those of a batch that the phase concerns to the scratch lists, and returns their new length. */
    private int select(Scratch own, int first, int count, int concerned) {
        Crowd crowd = members.crowd();
        for (int i = 0; i < count; i++) {
            own.candidates[i] = crowd.entity(first + i);
            decisions[first + i] = NOTHING;
        }
        own.concerning.begin(own.candidates, count);
        for (int i = 0; i < count; i++) {
            int actor = own.candidates[i];
            if (members.contains(actor) && concerns(actor)) {
                own.actors[concerned] = actor;
                own.places[concerned++] = first + i;
            }
        }
        own.concerning.end();
        return concerned;
    }

    private void decideSelected(Scratch own, int count) {
        own.deciding.begin(own.actors, count);
        for (int i = 0; i < count; i++) {
            decisions[own.places[i]] = decide(own.actors[i]);
        }
        own.deciding.end();
    }

    private void actAll(Crowd crowd, Scratch own) {
        for (int place = 0, size = crowd.size(); place < size; ) {
            int count = 0;
            for (; place < size && count < BATCH; place++) {
                if (decisions[place] != NOTHING) {
                    own.actors[count] = crowd.entity(place);
                    own.places[count++] = place;
                }
            }
            own.acting.begin(own.actors, count);
            for (int i = 0; i < count; i++) {
                if (members.contains(own.actors[i])) {
                    act(own.actors[i], decisions[own.places[i]]);
                }
            }
            own.acting.end();
        }
    }
}
