package quiver.world;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashSet;
import java.util.Set;

/** Closes the gaps in Artemis through which a game could corrupt its state or make garbage. */
final class ArtemisGuards implements EntitySubscription.SubscriptionListener {
    private final QuiverWorld world;
    private final Generations generations;
    private final ImmutableBag<EntitySubscription> subscriptions;
    private final Set<EntitySubscription> internal = new HashSet<>();
    private final BitVector announced;
    private final BitVector neverAnnounced = new BitVector();
    private final IntArrayList awaitingPurge = new IntArrayList();
    private int neverAnnouncedCount;
    private int phantom = QuiverWorld.NO_ENTITY;
    private int subscriptionsSized;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private int prefetched;

    ArtemisGuards(QuiverWorld world, Generations generations) {
        this.world = world;
        this.generations = generations;
        subscriptions = world.getAspectSubscriptionManager().getSubscriptions();
        EntitySubscription everything = world.getAspectSubscriptionManager().get(Aspect.all());
        internal.add(everything);
        everything.addSubscriptionListener(this);
        announced = everything.getActiveEntityIds();
        generations.trackCapacity(capacity -> {
            neverAnnounced.ensureCapacity(capacity);
            subscriptionsSized = 0;
        });
    }

    /** Subscribes for Quiver's own use, which never includes the entity list. */
    EntitySubscription subscribeInternally(Aspect.Builder aspect) {
        int known = subscriptions.size();
        EntitySubscription subscription = world.getAspectSubscriptionManager().get(aspect);
        if (subscriptions.size() > known) {
            internal.add(subscription);
            // A new subscription takes in deleted entities that await their purge, and would keep them for ever.
            awaitingPurge.forEach(
                    (int entity) -> subscription.getActiveEntityIds().clear(entity));
            subscription.getEntities().setSize(0);
        }
        return subscription;
    }

    /** An entity list grows one slot at a time, so a growing game would copy the whole list on every frame. */
    void presizeEntityLists() {
        for (; subscriptionsSized < subscriptions.size(); subscriptionsSized++) {
            EntitySubscription subscription = subscriptions.get(subscriptionsSized);
            if (!internal.contains(subscription) || isListedByASystem(subscription)) {
                subscription.getEntities().ensureCapacity(generations.capacity());
            }
        }
    }

    void deleted(int entity) {
        awaitingPurge.add(entity);
        if (!announced.get(entity)) {
            neverAnnounced.set(entity);
            neverAnnouncedCount++;
        }
    }

    boolean hasEntitiesToPurge() {
        return !awaitingPurge.isEmpty();
    }

    /** Artemis purges only what an entity had when it was deleted; the id's next owner would inherit the rest. */
    void stripBeforePurge() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (int type = 0; type < types.size(); type++) {
            ComponentMapper<?> mapper = world.getMapper(types.get(type).getType());
            if (countHolders(mapper) > 0) {
                for (int i = 0; i < awaitingPurge.size(); i++) {
                    mapper.remove(awaitingPurge.getInt(i));
                }
            }
        }
        prefetchEntities();
        awaitingPurge.clear();
    }

    // Removal reads each component's class. Reading them first, in a loop that stores nothing, overlaps the cache
    // misses.
    private int countHolders(ComponentMapper<?> mapper) {
        int holders = 0;
        int pooled = 0;
        for (int i = 0; i < awaitingPurge.size(); i++) {
            Object component = mapper.get(awaitingPurge.getInt(i));
            holders += component == null ? 0 : 1;
            pooled += component instanceof PooledComponent ? 1 : 0;
        }
        prefetched = pooled;
        return holders;
    }

    // Artemis reads an id's Entity object when it hands the id out again.
    private void prefetchEntities() {
        int sum = 0;
        for (int i = 0; i < awaitingPurge.size(); i++) {
            sum += world.getEntity(awaitingPurge.getInt(i)).getId();
        }
        prefetched = sum;
    }

    void checkForPhantom() {
        if (phantom != QuiverWorld.NO_ENTITY) {
            throw new IllegalStateException(
                    "A component was added to entity " + phantom + ", which was never created.");
        }
    }

    /** Artemis stores a composition in a short and fails on an array index once that overflows. */
    RuntimeException explain(ArrayIndexOutOfBoundsException failure) {
        for (int entity = 0; entity < generations.idsIssued(); entity++) {
            if (world.compositionId(entity) < 0) {
                return new IllegalStateException(
                        "Artemis allows " + Short.MAX_VALUE + " combinations of components, and entity " + entity
                                + " needs one more. Keep states that combine freely as bits in a table.",
                        failure);
            }
        }
        return failure;
    }

    @Override
    public void inserted(IntBag entities) {
        int highest = entities.get(entities.size() - 1);
        if (!generations.wasIssued(highest)) {
            phantom = highest;
        }
    }

    /** Hides from later listeners the removal of entities that they were never told about. */
    @Override
    public void removed(IntBag entities) {
        if (neverAnnouncedCount == 0) {
            return;
        }
        int[] ids = entities.getData();
        int kept = 0;
        for (int i = 0; i < entities.size(); i++) {
            if (neverAnnounced.get(ids[i])) {
                neverAnnounced.clear(ids[i]);
                neverAnnouncedCount--;
            } else {
                ids[kept++] = ids[i];
            }
        }
        entities.setSize(kept);
    }

    private boolean isListedByASystem(EntitySubscription subscription) {
        return world.systems().stream()
                .anyMatch(system ->
                        system instanceof BaseEntitySystem lister && lister.getSubscription() == subscription);
    }
}
