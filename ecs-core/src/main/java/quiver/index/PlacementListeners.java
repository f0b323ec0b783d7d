package quiver.index;

import org.jspecify.annotations.Nullable;
import quiver.internal.index.CrowdListener;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.tiles.Tile;
import quiver.world.Prefetcher;

/** The listeners of an index. If one changes an entity's place again, the rest hear only of that. */
final class PlacementListeners implements Prefetcher {
    private final Piles piles;

    /** Replaced and never changed. Every move reads it, so it is a bare array. */
    private PlacementListener[] listeners = {};

    PlacementListeners(Piles piles) {
        this.piles = piles;
    }

    void add(PlacementListener listener) {
        listeners = Listeners.of(listeners).with(listener).array();
    }

    /** Announces that an entity has come to a tile, or with {@link Tile#NONE} that it has left the map. */
    void announce(int entity, int tile) {
        Throwable failure = null;
        for (PlacementListener listener : listeners) {
            failure = tell(listener, entity, tile, failure);
        }
        Failures.throwIfAny(failure);
    }

    void announce(Crowd crowd) {
        PlacementListener[] called = listeners;
        Throwable failure = null;
        for (PlacementListener listener : called) {
            try {
                if (listener instanceof CrowdListener inBulk) {
                    inBulk.crowdStepped(crowd);
                }
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        for (PlacementListener listener : called) {
            for (int i = 0; !(listener instanceof CrowdListener) && i < crowd.size(); i++) {
                if (crowd.hasStepped(i)) {
                    failure = tell(listener, crowd.entity(i), crowd.to(i), failure);
                }
            }
        }
        Failures.throwIfAny(failure);
    }

    @Override
    public long prefetch(int[] entities, int count) {
        long sum = 0;
        for (PlacementListener listener : listeners) {
            sum += listener instanceof Prefetcher prefetcher ? prefetcher.prefetch(entities, count) : 0;
        }
        return sum;
    }

    /** Returns the earlier failure, or else this listener's. */
    private @Nullable Throwable tell(PlacementListener listener, int entity, int tile, @Nullable Throwable failure) {
        if (piles.tile(entity) != tile) {
            return failure;
        }
        try {
            if (tile == Tile.NONE) {
                listener.lifted(entity);
            } else {
                listener.placed(entity, Tile.x(tile), Tile.y(tile));
            }
            return failure;
        } catch (Throwable e) {
            return Failures.merge(failure, e);
        }
    }
}
