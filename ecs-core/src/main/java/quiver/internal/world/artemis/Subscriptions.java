package quiver.internal.world.artemis;

import com.artemis.BaseEntitySystem;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import java.util.stream.IntStream;
import quiver.internal.ids.Generations;

/** Keeps the dead out of Artemis' subscriptions, and keeps their entity lists from making garbage. */
public final class Subscriptions {
    private final World world;
    private final Generations generations;
    private final ImmutableBag<EntitySubscription> all;
    private final EntitySubscription everything;
    private final BitVector announced;
    private int vetted;
    private int sized;

    /**
     * Presizes the list of all entities once it has grown, which shows that the game asks for it.
     */
    final class SharedList implements EntitySubscription.SubscriptionListener {
        private final IntBag list;
        private final int unusedCapacity;

        SharedList(IntBag list) {
            this.list = list;
            unusedCapacity = list.getCapacity();
        }

        @Override
        public void inserted(IntBag entities) {
            if (list.getCapacity() > unusedCapacity) {
                list.ensureCapacity(generations.capacity());
            }
        }

        @Override
        public void removed(IntBag entities) {}
    }

    Subscriptions(World world, Generations generations, ImmutableBag<EntitySubscription> all) {
        this.world = world;
        this.generations = generations;
        this.all = all;
        everything = all.get(0);
        announced = everything.getActiveEntityIds();
        everything.addSubscriptionListener(new SharedList(everything.getEntities()));
        generations.trackCapacity(capacity -> sized = 0);
    }

    /** A new subscription takes in entities whose deletion has been reported already, and would keep them for ever. */
    public void vetNewOnes() {
        for (; vetted < all.size(); vetted++) {
            BitVector members = all.get(vetted).getActiveEntityIds();
            for (int entity = members.nextSetBit(0); entity >= 0; entity = members.nextSetBit(entity + 1)) {
                if (!generations.isAlive(entity) && !announced.get(entity)) {
                    members.clear(entity);
                    forgetList(all.get(vetted));
                }
            }
        }
    }

    /** An entity list grows one slot at a time, so a growing game would copy the whole list on every frame. */
    public void presizeLists() {
        for (; sized < all.size(); sized++) {
            EntitySubscription subscription = all.get(sized);
            if (subscription != everything || isListedByASystem(subscription)) {
                subscription.getEntities().ensureCapacity(generations.capacity());
            }
        }
    }

    /** Artemis marks a list as stale only after its listeners have returned, so not if one throws. */
    void forgetLists() {
        for (int i = 0; i < all.size(); i++) {
            forgetList(all.get(i));
        }
    }

    private static void forgetList(EntitySubscription subscription) {
        subscription.getEntities().setSize(0);
    }

    private boolean isListedByASystem(EntitySubscription subscription) {
        return IntStream.range(0, world.getSystems().size())
                .mapToObj(world.getSystems()::get)
                .anyMatch(system ->
                        system instanceof BaseEntitySystem lister && lister.getSubscription() == subscription);
    }
}
