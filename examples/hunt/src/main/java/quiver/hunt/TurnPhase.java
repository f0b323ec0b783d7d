package quiver.hunt;

import quiver.index.TileIndex;
import quiver.sight.SightSystem;
import quiver.world.Prefetcher;
import quiver.world.QuiverSystem;

/**
 * One part of a turn, done for those on the {@link Agenda} that it concerns. Nobody dies until all of these have run.
 * Hunters are taken in batches, whose data is fetched together before any of them acts.
 */
@SuppressWarnings("NullAway.Init")
abstract class TurnPhase extends QuiverSystem {
    private final int[] batch = new int[Prefetcher.BATCH];
    private final int[] rows = new int[Prefetcher.BATCH];

    // The world fills in fields that are systems, tables, services or event channels.
    protected Hunters hunters;
    protected TileIndex tiles;
    protected SightSystem sight;
    private Agenda agenda;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private long prefetched;

    /** Whether this phase has anything to do for a row of {@link #hunters}. */
    protected abstract boolean concerns(int row);

    protected abstract void act(int hunter, int row);

    /** Reads what {@link #act} needs, as in {@link Prefetcher}. */
    protected long prefetch(int[] batch, int[] rows, int count) {
        return tiles.prefetch(batch, count) + sight.prefetch(batch, count);
    }

    @Override
    protected final void processSystem() {
        boolean crowded = getWorld().entityCount() > Prefetcher.ENTITIES_IN_CACHE;

        for (int next = 0; next < agenda.size(); ) {
            int count = 0;
            for (; next < agenda.size() && count < batch.length; next++) {
                batch[count] = agenda.hunter(next);
                rows[count] = agenda.row(next);
                count += concerns(rows[count]) ? 1 : 0;
            }
            if (crowded) {
                prefetched = prefetch(batch, rows, count);
            }
            for (int i = 0; i < count; i++) {
                act(batch[i], rows[i]);
            }
        }
    }
}
