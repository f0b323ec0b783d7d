package quiver.internal.world.artemis;

import com.artemis.Aspect;
import com.artemis.AspectSubscriptionManager;
import com.artemis.EntitySubscription;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.ImmutableBag;

/** Artemis' subscription manager. It notices when a game could first see an entity that has no ordinary component. */
@SkipWire
final class SubscriptionManager extends AspectSubscriptionManager {
    private Runnable onSeeingAll = () -> {};
    private Runnable onNewSubscription = () -> {};

    void onSeeingAll(Runnable task) {
        onSeeingAll = task;
    }

    void onNewSubscription(Runnable task) {
        onNewSubscription = task;
    }

    @Override
    public EntitySubscription get(Aspect.Builder builder) {
        int before = all().size();
        EntitySubscription subscription = super.get(builder);
        if (all().size() > before) {
            onNewSubscription.run();
        }
        Aspect aspect = subscription.getAspect();
        if (aspect.getAllSet().isEmpty() && aspect.getOneSet().isEmpty()) {
            onSeeingAll.run();
        }
        return subscription;
    }

    @Override
    public ImmutableBag<EntitySubscription> getSubscriptions() {
        onSeeingAll.run();
        return all();
    }

    /** For the world itself. The first is the subscription of all entities. */
    ImmutableBag<EntitySubscription> all() {
        return super.getSubscriptions();
    }
}
