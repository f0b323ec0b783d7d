package quiver.internal.world.artemis;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps a game's changes pending while the world has Artemis update and purge for its own ends. Deletes are hidden from
 * Artemis. Other changes are taken in, so that its lists grow to hold them too, and are made pending again afterwards.
 */
public final class PausedChanges {
    private final Artemis artemis;
    private final List<Runnable> undoSteps = new ArrayList<>();

    /** No listener of the game's may be attached to an update until {@link #resume}. */
    public PausedChanges(Artemis artemis) {
        this.artemis = artemis;
        undoSteps.add(artemis.guards.hideDeletes());
        hide(artemis.entities.batchDeleted());
        hide(artemis.entities.batchAwaitingPurge());
        if (artemis.entities.artemisHasChanges()) {
            int[] changed = artemis.entities.changed.toArray();
            artemis.components.withDelayedRemoval().forEach(mapper -> protectLingering(mapper, changed));
            remember(artemis.entities.batchChanged());
            GameListeners listeners = new GameListeners(artemis);
            for (int i = 0; i < artemis.allSubscriptions().size(); i++) {
                EntitySubscription subscription = artemis.allSubscriptions().get(i);
                remember(subscription.getActiveEntityIds());
                undoSteps.add(() -> listeners.invalidateLists(subscription));
            }
            undoSteps.add(artemis.entities::artemisIsBehind);
        }
    }

    public void resume() {
        undoSteps.forEach(Runnable::run);
    }

    private void hide(BitVector ids) {
        remember(ids);
        ids.clear();
    }

    private void remember(BitVector ids) {
        BitVector copy = new BitVector(ids);
        undoSteps.add(() -> {
            ids.clear();
            ids.or(copy);
        });
    }

    /** An update discards each removed component that was kept for {@code removed} to see, so it is given another. */
    @SuppressWarnings("NullAway")
    private void protectLingering(ComponentMapper<?> mapper, int[] changed) {
        Bag<Component> components = artemis.components.componentsOf(mapper.getType());
        IntStream.of(changed)
                .filter(entity -> ComponentStore.lingers(mapper, entity))
                .forEach(entity -> {
                    Component lingering = components.get(entity);
                    components.unsafeSet(entity, null);
                    mapper.internalCreate(entity);
                    undoSteps.add(() -> {
                        components.unsafeSet(entity, lingering);
                        mapper.remove(entity);
                    });
                });
    }
}
