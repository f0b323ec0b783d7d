package quiver.internal.world.artemis;

import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.EntitySystem;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import quiver.internal.listeners.Failures;

/**
 * The listeners that a game has on Artemis' subscriptions. In a reset or a load the world calls them itself, so that one
 * that throws stops no other, and so that what they change can be undone before any subscription takes it in.
 */
public final class GameListeners {
    private final Artemis artemis;
    private final ImmutableBag<EntitySubscription> subscriptions;
    private final ListenerProbe probe = new ListenerProbe();
    private final List<SubscriptionListener> found = probe.found;
    private final List<SubscriptionListener> detached = new ArrayList<>();
    private final IntArrayList detachedCounts = new IntArrayList();
    private final IntBag nobody = new IntBag(1);

    public GameListeners(Artemis artemis) {
        this.artemis = artemis;
        subscriptions = artemis.allSubscriptions();
    }

    public boolean any() {
        for (int i = 0; i < subscriptions.size(); i++) {
            if (anyOn(subscriptions.get(i))) {
                return true;
            }
        }
        return false;
    }

    public boolean anyOn(EntitySubscription subscription) {
        probe.list(subscription);
        for (int i = 0; i < found.size(); i++) {
            if (isGames(found.get(i))) {
                return true;
            }
        }
        return false;
    }

    public void tell(EntitySubscription subscription, IntBag entities, boolean inserted, Failures failures) {
        probe.list(subscription);
        for (int i = 0; i < found.size() && !entities.isEmpty(); i++) {
            SubscriptionListener listener = found.get(i);
            try {
                if (isGames(listener) && inserted) {
                    listener.inserted(entities);
                } else if (isGames(listener)) {
                    listener.removed(entities);
                }
            } catch (Throwable e) {
                failures.add(e);
            }
        }
    }

    /** Has Artemis take in all changes while none of the game's listeners is attached. */
    public void updateUnheard() {
        int count = subscriptions.size();
        for (int i = 0; i < count; i++) {
            EntitySubscription subscription = subscriptions.get(i);
            probe.detachAll(subscription);
            detachedCounts.add(found.size());
            for (int j = 0; j < found.size(); j++) {
                detached.add(found.get(j));
                if (!isGames(found.get(j))) {
                    subscription.addSubscriptionListener(found.get(j));
                }
            }
        }
        // Artemis' own update must run, since that is what sizes its lists in a reservation.
        artemis.entities.recent.giveUp();
        try {
            artemis.updateSubscriptions();
        } finally {
            for (int i = 0, next = 0; i < count; i++) {
                probe.detachAll(subscriptions.get(i));
                for (int end = next + detachedCounts.getInt(i); next < end; next++) {
                    subscriptions.get(i).addSubscriptionListener(detached.get(next));
                }
            }
            invalidateLists(detached);
            detached.clear();
            detachedCounts.clear();
        }
    }

    /** Call after changing who is in a subscription behind Artemis' back. */
    public void invalidateLists(EntitySubscription subscription) {
        subscription.getEntities().setSize(0);
        probe.list(subscription);
        invalidateLists(found);
    }

    /** An {@code EntitySystem} caches its entities until it hears of a change, even an empty one. */
    private void invalidateLists(List<SubscriptionListener> listeners) {
        for (int i = 0; i < listeners.size(); i++) {
            if (listeners.get(i) instanceof EntitySystem system) {
                system.inserted(nobody);
            }
        }
    }

    /** Quiver's own and those of the tag and group managers only keep their books, so they always listen. */
    private static boolean isGames(SubscriptionListener listener) {
        String name = listener.getClass().getName();
        return !(listener instanceof ArtemisGuards
                || listener instanceof ListSizer
                || name.startsWith("com.artemis.managers.TagManager$")
                || name.startsWith("com.artemis.managers.GroupManager$"));
    }
}
