package quiver.internal.world.artemis;

import com.artemis.BaseEntitySystem;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import java.util.ArrayList;
import java.util.List;
import quiver.internal.ids.Generations;

/** Keeps the dead out of Artemis' subscriptions, and keeps their entity lists from making garbage. */
public final class Subscriptions {
    private final World world;
    private final Generations generations;
    private final ImmutableBag<EntitySubscription> all;
    private final EntitySubscription everything;
    private final BitVector announced;
    private final List<ListSizer> sizers = new ArrayList<>();
    private int vetted;
    private int sized;

    Subscriptions(World world, Generations generations, ImmutableBag<EntitySubscription> all) {
        this.world = world;
        this.generations = generations;
        this.all = all;
        everything = all.get(0);
        announced = everything.getActiveEntityIds();
        generations.trackCapacity(capacity -> sized = 0);
        addSizers();
    }

    /**
     * Call before a game can listen to a new subscription. Artemis fills a removed listener's place from the end, so a
     * sizer behind the game's listeners would change their order.
     */
    void addSizers() {
        while (sizers.size() < all.size()) {
            EntitySubscription subscription = all.get(sizers.size());
            ListSizer sizer = new ListSizer(subscription, generations);
            subscription.addSubscriptionListener(sizer);
            sizers.add(sizer);
        }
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

    /** Makes room in the lists of new subscriptions, and in all lists once the world has grown. */
    public void presizeLists() {
        for (; sized < all.size(); sized++) {
            if (all.get(sized) != everything || isListedByASystem(everything)) {
                sizers.get(sized).expectReads();
            }
            sizers.get(sized).makeRoom();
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
        for (int i = 0; i < world.getSystems().size(); i++) {
            if (world.getSystems().get(i) instanceof BaseEntitySystem lister
                    && lister.getSubscription() == subscription) {
                return true;
            }
        }
        return false;
    }
}
