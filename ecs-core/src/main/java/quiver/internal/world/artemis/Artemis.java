package quiver.internal.world.artemis;

import com.artemis.Archetype;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.ImmutableBag;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.EntityIds;
import quiver.internal.parallel.Guard;

/** The Artemis world under a Quiver world. It is told of an entity only once a game could see it there. */
public final class Artemis {
    public final ArtemisEntities entities;
    public final ComponentStore components;
    public final ArtemisGuards guards;
    public final Subscriptions subscriptions;
    public final Compositions compositions;

    private final World world;
    private final Calls calls;
    private final EntityIds ids;
    private final SubscriptionManager subscriptionManager;
    private final SmallUpdate smallUpdate;
    private IntConsumer beforeSecondChange = entity -> {};
    private Runnable afterListeners = () -> {};
    private boolean seesAll;
    private boolean hasLentEdits;

    /** The methods of Artemis' own classes that Quiver overrides, or that are protected. */
    public interface Calls {
        void create(@Nullable Archetype archetype);

        void delete(int entity);

        void updateSubscriptions();

        void purge();

        /** Whether any frame has started. */
        boolean hasRun();
    }

    /** @param world one whose managers came from {@link ManagerSlots} */
    public Artemis(World world, Calls calls, EntityIds ids, Guard guard) {
        this.world = world;
        this.calls = calls;
        this.ids = ids;
        entities = (ArtemisEntities) world.getEntityManager();
        entities.attach(ids, guard, this::delete);
        components = (ComponentStore) world.getComponentManager();
        components.onNewType(type -> entities.startUsing());
        subscriptionManager = (SubscriptionManager) world.getAspectSubscriptionManager();
        subscriptionManager.onSeeingAll(this::showAll);
        compositions = new Compositions(world, components);
        components.attach(ids.generations, compositions, guard);
        EntitySubscription everything = allSubscriptions().get(0);
        guards = new ArtemisGuards(world, ids.generations, entities, compositions);
        everything.addSubscriptionListener(guards);
        subscriptions = new Subscriptions(world, ids.generations, allSubscriptions());
        smallUpdate = new SmallUpdate(entities, components, allSubscriptions());
        components.onNewComposition(smallUpdate::catchUp);
        subscriptionManager.onNewSubscription(() -> {
            subscriptions.addSizers();
            smallUpdate.catchUp();
        });
    }

    /** Call as Artemis initialises the invocation strategy. */
    public void finishBuilding() {
        smallUpdate.testEmptyComposition();
    }

    /** Call when a game takes an {@code EntityEdit}, which only Artemis' own update returns to its pool. */
    public void lendEdit() {
        hasLentEdits = true;
    }

    /** The first is the subscription of all entities. Asking for them here shows the game nothing. */
    public ImmutableBag<EntitySubscription> allSubscriptions() {
        return subscriptionManager.all();
    }

    /** Whether a game could see an entity that has no ordinary component. */
    public boolean seesAll() {
        return seesAll;
    }

    /** Spawns an entity with no ordinary component. */
    public int spawnBare() {
        int entity = ids.spawn();
        if (seesAll) {
            create(entity, null);
        } else {
            entities.makeRoomBelow(entity + 1);
        }
        return entity;
    }

    public void create(int entity, @Nullable Archetype archetype) {
        entities.setNextToCreate(entity);
        calls.create(archetype);
    }

    public void deleteIfKnown(int entity) {
        if (entities.knows(entity)) {
            entities.callBeforeSecondChange(entity);
            delete(entity);
        }
    }

    public void delete(int entity) {
        guards.deleted(entity);
        repeatDelete(entity);
    }

    /** Strips the deleted of their components. */
    public void purge() {
        if (guards.hasEntitiesToPurge()) {
            guards.prepareForPurge();
            calls.purge();
        }
    }

    /** Sets what runs before a subscription listener changes an already changed entity, and after all listeners. */
    public void watchListeners(IntConsumer beforeSecondChange, Runnable afterListeners) {
        this.beforeSecondChange = beforeSecondChange;
        this.afterListeners = afterListeners;
    }

    /** If a listener throws, the next update delivers what that kept from the other subscriptions. */
    public void updateSubscriptions() {
        entities.setBeforeSecondChange(beforeSecondChange);
        try {
            if (!smallUpdate.run() || hasLentEdits) {
                calls.updateSubscriptions();
                hasLentEdits = false;
            }
        } catch (Throwable e) {
            entities.setBeforeSecondChange(null);
            guards.repeatChanges(this::repeatDelete);
            subscriptions.forgetLists();
            throw e;
        } finally {
            entities.setBeforeSecondChange(null);
            afterListeners.run();
        }
        entities.artemisHasCaughtUp();
    }

    private void repeatDelete(int entity) {
        entities.know(entity);
        calls.delete(entity);
    }

    /** Those spawned before the first frame are heard arriving. Later ones are there already, as in a new subscription. */
    private void showAll() {
        if (seesAll) {
            return;
        }
        entities.startUsing();
        seesAll = true;
        EntitySubscription all = allSubscriptions().get(0);
        EntityTransmuter touch = new EntityTransmuterFactory(world).build();
        entities.unguarded(() -> {
            for (int entity : ids.generations.living()) {
                boolean wasKnown = entities.knows(entity);
                touch.transmute(entity);
                if (!wasKnown && calls.hasRun()) {
                    all.getActiveEntityIds().set(entity);
                }
            }
        });
        all.getEntities().setSize(0);
    }
}
