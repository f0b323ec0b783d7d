package quiver.internal.world.artemis;

import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a few changes into Artemis' subscriptions, with just the effects and the callbacks of Artemis' own update. That one
 * scans a bit for every entity, at least twice for each subscription. This visits only the entities that changed.
 */
final class SmallUpdate {
    private static final int UNCHANGED = -1;

    private final ArtemisEntities entities;
    private final ComponentStore components;
    private final ImmutableBag<EntitySubscription> subscriptions;
    private final List<Subscriber> subscribers = new ArrayList<>();
    private final ListenerProbe probe = new ListenerProbe();
    private final IntBag inserted = new IntBag(RecentIds.MOST);
    private final IntBag removed = new IntBag(RecentIds.MOST);

    // The entities of this round in ascending order, whether each was deleted, and the composition that it changed to.
    private final int[] ids = new int[RecentIds.MOST];
    private final boolean[] wasDeleted = new boolean[RecentIds.MOST];
    private final int[] compositions = new int[RecentIds.MOST];
    private int count;

    private static final class Subscriber {
        final EntitySubscription subscription;

        /** Kept, since asking for a stale list has Artemis rebuild it. */
        final IntBag list;

        /** By composition id. */
        final BitVector wanted = new BitVector();

        int compositionsTested = ComponentStore.NO_COMPONENTS + 1;

        Subscriber(EntitySubscription subscription) {
            this.subscription = subscription;
            list = subscription.getEntities();
        }
    }

    SmallUpdate(ArtemisEntities entities, ComponentStore components, ImmutableBag<EntitySubscription> subscriptions) {
        this.entities = entities;
        this.components = components;
        this.subscriptions = subscriptions;
        catchUp();
    }

    /** Call when there may be a new subscription or a new composition. */
    void catchUp() {
        while (subscribers.size() < subscriptions.size()) {
            subscribers.add(new Subscriber(subscriptions.get(subscribers.size())));
        }
        for (int i = 0; i < subscribers.size(); i++) {
            Subscriber subscriber = subscribers.get(i);
            while (subscriber.compositionsTested < components.compositionCount()) {
                test(subscriber, subscriber.compositionsTested++);
            }
        }
    }

    /** Artemis tests having no components just once, as the world is built. A later subscription never wants that. */
    void testEmptyComposition() {
        subscribers.forEach(subscriber -> test(subscriber, ComponentStore.NO_COMPONENTS));
    }

    /** Takes in the changes, and those that listeners then make. Returns false if it has left some to Artemis. */
    boolean run() {
        // Only Artemis can discard the components that it keeps for listeners to see.
        while (entities.recent.isComplete() && !components.delaysAnyRemoval()) {
            takeChanges();
            if (count == 0) {
                return true;
            }
            update(subscribers.get(0), true);
            for (int i = 1, end = subscribers.size(); i < end; i++) {
                update(subscribers.get(i), false);
            }
        }
        return false;
    }

    private void test(Subscriber subscriber, int composition) {
        subscriber.wanted.ensureCapacity(composition);
        subscriber.wanted.set(
                composition, subscriber.subscription.getAspect().isInterested(components.typesOf(composition)));
    }

    private void takeChanges() {
        BitVector changed = entities.batchChanged();
        BitVector deleted = entities.batchDeleted();
        IntBag recent = entities.recent.drain();
        count = 0;
        for (int i = 0; i < recent.size(); i++) {
            int entity = recent.get(i);
            ids[count] = entity;
            wasDeleted[count] = deleted.unsafeGet(entity);
            compositions[count] = changed.unsafeGet(entity) ? components.getIdentity(entity) : UNCHANGED;
            count += wasDeleted[count] || compositions[count] != UNCHANGED ? 1 : 0;
            changed.unsafeClear(entity);
            deleted.unsafeClear(entity);
        }
    }

    private void update(Subscriber subscriber, boolean hearsEveryDelete) {
        BitVector members = subscriber.subscription.getActiveEntityIds();
        inserted.setSize(0);
        removed.setSize(0);
        for (int i = 0; i < count; i++) {
            int entity = ids[i];
            boolean was = members.unsafeGet(entity);
            boolean stays = was && !wasDeleted[i];
            boolean is = compositions[i] == UNCHANGED ? stays : subscriber.wanted.unsafeGet(compositions[i]);
            if (wasDeleted[i] ? was || hearsEveryDelete : was && !is) {
                members.unsafeClear(entity);
                removed.add(entity);
            }
            if (is && !stays) {
                members.unsafeSet(entity);
                inserted.add(entity);
            }
        }
        if (!inserted.isEmpty() || !removed.isEmpty()) {
            tellListeners(subscriber.subscription);
            subscriber.list.setSize(0);
        }
    }

    /** As in Artemis, the number of listeners is read once, and each is looked up when its turn comes. */
    private void tellListeners(EntitySubscription subscription) {
        probe.list(subscription);
        for (int i = 0, end = probe.found.size(); i < end; i++) {
            // The first is the world's own, and changes no listener.
            if (i > 1) {
                probe.list(subscription);
            }
            if (i >= probe.found.size()) {
                throw new IllegalStateException(
                        "A listener was removed from " + subscription
                                + " while others were yet to be called, which Artemis does not allow. Remove it after the callback.");
            }
            SubscriptionListener listener = probe.found.get(i);
            if (!removed.isEmpty()) {
                listener.removed(removed);
            }
            if (!inserted.isEmpty()) {
                listener.inserted(inserted);
            }
        }
    }
}
