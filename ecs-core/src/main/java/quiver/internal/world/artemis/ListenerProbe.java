package quiver.internal.world.artemis;

import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Artemis does not list a subscription's listeners. But asked to remove this, it compares it with each in turn. */
final class ListenerProbe implements SubscriptionListener {
    private static final int USUAL_LISTENERS = 32;

    /** The listeners of the subscription that was last asked about, in Artemis' order. */
    final List<SubscriptionListener> found = new ArrayList<>(USUAL_LISTENERS);

    private boolean matchesAny;

    void list(EntitySubscription subscription) {
        found.clear();
        matchesAny = false;
        subscription.removeSubscriptionListener(this);
    }

    /** Lists the listeners, and removes them all. */
    void detachAll(EntitySubscription subscription) {
        list(subscription);
        matchesAny = true;
        for (int i = 0; i < found.size(); i++) {
            subscription.removeSubscriptionListener(this);
        }
    }

    @Override
    public void inserted(IntBag entities) {}

    @Override
    public void removed(IntBag entities) {}

    @Override
    @SuppressWarnings("EqualsHashCode")
    public boolean equals(@Nullable Object listener) {
        if (!matchesAny && listener instanceof SubscriptionListener met) {
            found.add(met);
        }
        return matchesAny;
    }
}
