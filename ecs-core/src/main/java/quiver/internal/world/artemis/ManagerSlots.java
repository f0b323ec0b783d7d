package quiver.internal.world.artemis;

import com.artemis.AspectSubscriptionManager;
import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.Bag;

/**
 * Gives a configuration managers of our own. A world uses those that it finds at the head of the configuration's list of
 * systems, but only a world shows that list. So one is begun, and abandoned at its first overridable call, which comes
 * before it has touched any system.
 */
public final class ManagerSlots extends World {
    @SuppressWarnings("serial")
    private static final class Abandoned extends RuntimeException {
        final Bag<BaseSystem> systems;

        Abandoned(Bag<BaseSystem> systems) {
            this.systems = systems;
        }
    }

    private ManagerSlots(WorldConfiguration configuration) {
        super(configuration);
    }

    public static void fill(WorldConfiguration configuration, int capacity) {
        try {
            new ManagerSlots(configuration);
        } catch (Abandoned abandoned) {
            abandoned.systems.set(WorldConfiguration.COMPONENT_MANAGER_IDX, new ComponentStore(capacity));
            abandoned.systems.set(WorldConfiguration.ENTITY_MANAGER_IDX, new ArtemisEntities(capacity));
            abandoned.systems.set(WorldConfiguration.ASPECT_SUBSCRIPTION_MANAGER_IDX, new SubscriptionManager());
            return;
        }
        throw new IllegalStateException("Quiver needs Artemis-odb 2.3.0, and another version is on the class path.");
    }

    @Override
    public AspectSubscriptionManager getAspectSubscriptionManager() {
        throw new Abandoned((Bag<BaseSystem>) getSystems());
    }
}
