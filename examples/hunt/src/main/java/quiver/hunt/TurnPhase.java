package quiver.hunt;

import java.util.Arrays;
import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.sight.SightSystem;
import quiver.world.Prefetcher;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * One part of a turn, for those on the {@link Agenda} that it concerns. They all decide first, on the world's threads,
 * and then act one after another. So no decision depends on who was quicker.
 */
@SuppressWarnings("NullAway.Init")
abstract class TurnPhase extends QuiverSystem {
    /** The decision to leave the world as it is. */
    static final int NOTHING = QuiverWorld.NO_ENTITY;

    private static final int GRAIN = 512;

    /** Up to this many decide on one thread, whose cache holds their world. */
    private static final int FEW = 2048;

    private final RangeTask deciding = this::decideAll;
    private PerWorker<Batch> batches;
    private int[] decisions;

    // The world fills in fields that are systems, tables, services or event channels.
    protected Hunters hunters;
    protected TileIndex tiles;
    protected SightSystem sight;
    private Agenda agenda;

    /** Hunters whose data is fetched together, before any of them decides. */
    private static final class Batch {
        final int[] hunters = new int[Prefetcher.BATCH];
        final int[] places = new int[Prefetcher.BATCH];

        @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
        long prefetched;
    }

    /** Whether this phase has anything to decide for a hunter. Called on any thread, and quickest with no branch. */
    protected abstract boolean concerns(int hunter, int row);

    /** Returns a number for {@link #act}, or {@link #NOTHING}. Called on any thread, so it writes only its own row. */
    protected abstract int decide(int hunter, int row);

    protected abstract void act(int hunter, int row, int decision);

    @Override
    protected void initialize() {
        batches = getWorld().workers().each(Batch::new);
        decisions = new int[agenda.mostHunters()];
    }

    @Override
    protected final void processSystem() {
        Crowd crowd = agenda.crowd();
        getWorld().workers().run(crowd.size(), crowd.size() > FEW ? GRAIN : FEW, deciding);
        for (int place = 0; place < crowd.size(); place++) {
            if (decisions[place] != NOTHING) {
                act(crowd.entity(place), hunters.row(crowd.entity(place)), decisions[place]);
            }
        }
    }

    private void decideAll(int worker, int from, int to) {
        Crowd crowd = agenda.crowd();
        Batch batch = batches.get(worker);
        Arrays.fill(decisions, from, to, NOTHING);
        for (int place = from; place < to; ) {
            int count = 0;
            for (; place < to && count < Prefetcher.BATCH; place++) {
                int hunter = crowd.entity(place);
                batch.hunters[count] = hunter;
                batch.places[count] = place;
                count += concerns(hunter, hunters.row(hunter)) ? 1 : 0;
            }
            if (getWorld().entityCount() > Prefetcher.ENTITIES_IN_CACHE) {
                batch.prefetched = tiles.prefetch(batch.hunters, count) + sight.prefetch(batch.hunters, count);
            }
            for (int i = 0; i < count; i++) {
                decisions[batch.places[i]] = decide(batch.hunters[i], hunters.row(batch.hunters[i]));
            }
        }
    }
}
