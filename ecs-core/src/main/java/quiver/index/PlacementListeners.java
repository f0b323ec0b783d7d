package quiver.index;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;
import quiver.world.Prefetcher;

/**
 * Those who follow an index. If one changes an entity's place again, the rest hear only of that. If one throws, the rest
 * are still told, so that none goes stale, and then the first exception comes out.
 */
final class PlacementListeners implements Prefetcher {
    private final Piles piles;
    private PlacementListener[] listeners = {};

    PlacementListeners(Piles piles) {
        this.piles = piles;
    }

    void add(PlacementListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    /** Announces that an entity has come to a tile, or with {@link Tile#NONE} that it has left the map. */
    void announce(int entity, int tile) {
        RuntimeException failure = null;
        for (PlacementListener listener : listeners) {
            failure = tell(listener, entity, tile, failure);
        }
        throwIfAny(failure);
    }

    void announce(Crowd crowd) {
        RuntimeException failure = null;
        for (PlacementListener listener : listeners) {
            try {
                if (listener instanceof CrowdListener inBulk) {
                    inBulk.crowdStepped(crowd);
                }
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        for (PlacementListener listener : listeners) {
            for (int i = 0; !(listener instanceof CrowdListener) && i < crowd.size(); i++) {
                if (crowd.hasStepped(i)) {
                    failure = tell(listener, crowd.entity(i), crowd.to(i), failure);
                }
            }
        }
        throwIfAny(failure);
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
    private @Nullable RuntimeException tell(
            PlacementListener listener, int entity, int tile, @Nullable RuntimeException failure) {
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
        } catch (RuntimeException e) {
            return failure == null ? e : failure;
        }
    }

    private static void throwIfAny(@Nullable RuntimeException failure) {
        if (failure != null) {
            throw failure;
        }
    }
}
