package quiver.internal.world.schedule;

import com.artemis.utils.IntBag;
import quiver.internal.ids.EntityIds;
import quiver.internal.world.Phase;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.tables.Reservations;
import quiver.internal.world.tables.Tables;

/** Takes in changes between systems, and ends the lives of the despawned after a frame. */
public final class Sync {
    private final EntityIds ids;
    private final Artemis artemis;
    private final Tables tables;
    private final Reservations reservations;
    private final Phase phase;
    private Runnable beforeFreeingIds = () -> {};

    public Sync(EntityIds ids, Artemis artemis, Tables tables, Reservations reservations, Phase phase) {
        this.ids = ids;
        this.artemis = artemis;
        this.tables = tables;
        this.reservations = reservations;
        this.phase = phase;
    }

    /** Sets a task for each purge but those of a reset or a load. */
    public void beforeFreeingIds(Runnable task) {
        beforeFreeingIds = task;
    }

    /** Artemis updates its subscriptions, and then the tables move their rows. */
    public void run() {
        if (artemis.entities.artemisHasChanges()) {
            artemis.updateSubscriptions();
        }
        artemis.subscriptions.vetNewOnes();
        tables.reconcile();
    }

    /** Frees the ids of the despawned, and strips their components. */
    public void purge() {
        if (ids.anyDespawned()) {
            // A pooled component may despawn another entity as it is stripped.
            do {
                if (hasDespawnsToTakeIn()) {
                    run();
                }
                artemis.guards.stripLateEdits();
            } while (hasDespawnsToTakeIn());
            if (!phase.isRearranging()) {
                beforeFreeingIds.run();
            }
            IntBag despawned = ids.takeDespawned();
            try {
                artemis.purge();
            } finally {
                // No sooner, since a pooled component may spawn an entity as it is reset.
                ids.free.addAll(despawned.getData(), despawned.size());
            }
        }
        if (!phase.isRearranging()) {
            reservations.sizeArtemisIfDue();
        }
    }

    /** A load keeps rows from moving, since the moves that the saving world had yet to make must stay pending. */
    private boolean hasDespawnsToTakeIn() {
        return artemis.guards.hasDeletesToTakeIn() || (!phase.isRearranging() && tables.storage.hasChanges());
    }
}
