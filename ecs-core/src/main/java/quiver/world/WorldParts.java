package quiver.world;

import com.artemis.Archetype;
import com.artemis.AspectSubscriptionManager;
import com.artemis.BaseSystem;
import com.artemis.ComponentManager;
import com.artemis.EntityManager;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.parallel.Guard;
import quiver.parallel.Workers;

/** The parts of a {@link QuiverWorld}, and what they may ask of it and of Artemis that a game may not. */
// These fields have no initialisers: bootstrap() sets them during the superclass constructor.
@SuppressWarnings("NullAway.Init")
abstract class WorldParts extends World {
    WorldBuilder.Settings settings;
    Generations generations;
    EntityIds ids;
    ArtemisEntities entities;
    ComponentStore components;
    SubscriptionManager subscriptionManager;
    ArtemisGuards guards;
    Subscriptions subscriptions;
    Compositions compositions;
    Tables tables;
    Spawner spawner;
    Reservations reservations;
    FrameLoop loop;
    Clock clock;
    Workers workers;
    Guard guard;
    Map<Class<?>, EventChannel<?>> channels;
    RandomStreams streams;
    Flags flags;
    DespawnListeners despawnListeners;
    AfterFrameTasks tasksAfterFrame;

    @Nullable
    WorldState state;

    /** Whether a game could see in Artemis an entity that has no ordinary component. */
    boolean artemisSeesAll;

    boolean betweenFrames;
    boolean rearranging;
    boolean disposedInStep;

    WorldParts(WorldConfiguration configuration) {
        super(configuration);
    }

    void bootstrap(WorldBuilder.Settings settings) {
        QuiverWorld world = (QuiverWorld) this;
        this.settings = settings;
        workers = settings.workers();
        guard = workers.guard();
        guard.serveWorld();
        generations = new Generations(settings.capacity(), settings.seed());
        ids = new EntityIds(generations);
        entities = (ArtemisEntities) getEntityManager();
        entities.attach(ids, guard, this::deleteInArtemis);
        components = (ComponentStore) getComponentManager();
        components.onNewType(type -> entities.startUsing());
        subscriptionManager = (SubscriptionManager) getAspectSubscriptionManager();
        subscriptionManager.onSeeingAll(this::showAllToArtemis);
        guards = new ArtemisGuards(world, generations);
        subscriptions = new Subscriptions(world, generations);
        compositions = new Compositions(world);
        tables = new Tables(world);
        spawner = new Spawner(world, tables.storage);
        reservations = new Reservations(world);
        loop = getInvocationStrategy();
        clock = new Clock(settings.stepsPerSecond());
        delta = clock.stepSeconds();
        channels = new HashMap<>();
        streams = new RandomStreams(settings.seed(), workers);
        tasksAfterFrame = new AfterFrameTasks();
        despawnListeners = new DespawnListeners();
        flags = new Flags(settings.flags(), generations, guard, despawnListeners);
    }

    /** Artemis files systems by their exact classes, and its managers are subclassed here. */
    @Override
    public <T extends BaseSystem> T getSystem(Class<T> type) {
        if (type == ComponentManager.class) {
            return type.cast(getComponentManager());
        }
        if (type == AspectSubscriptionManager.class) {
            return type.cast(getAspectSubscriptionManager());
        }
        return type == EntityManager.class ? type.cast(getEntityManager()) : super.getSystem(type);
    }

    WorldState state() {
        if (state == null) {
            throw new IllegalStateException("Call this once the world has been built, not as a system initialises.");
        }
        return state;
    }

    /** Keeps frames out until {@link #endWork}. */
    void beginWork(boolean rearranges) {
        checkBetweenFrames();
        guard.openFrame();
        betweenFrames = false;
        rearranging = rearranges;
    }

    void endWork() {
        guard.closeFrame();
        betweenFrames = true;
        rearranging = false;
    }

    /** Returns what it was before. */
    boolean setRearranging(boolean rearranging) {
        boolean before = this.rearranging;
        this.rearranging = rearranging;
        return before;
    }

    /** An entity that Artemis has no room for yet has no components. */
    @Override
    public int compositionId(int entity) {
        return entities.isInUse() ? super.compositionId(entity) : 0;
    }

    /** Spawns an entity with no ordinary component, and tells Artemis only if a game could see it there. */
    int createUnknownToArtemis() {
        int entity = ids.spawn();
        if (artemisSeesAll) {
            createInArtemis(entity, null);
        } else {
            entities.makeRoomBelow(entity + 1);
        }
        return entity;
    }

    void createInArtemis(int entity, @Nullable Archetype archetype) {
        entities.setNextToCreate(entity);
        if (archetype == null) {
            super.create();
        } else {
            super.create(archetype);
        }
    }

    /** Takes a despawned entity out of the store and, if Artemis knows it, out of that. */
    void takeOut(int entity) {
        takeOutOfArtemis(entity);
        tables.storage.despawn(entity);
    }

    void takeOut(IntBag despawned) {
        for (int i = 0; entities.isInUse() && i < despawned.size(); i++) {
            takeOutOfArtemis(despawned.get(i));
        }
        tables.storage.despawn(despawned.getData(), despawned.size());
    }

    private void takeOutOfArtemis(int entity) {
        if (entities.knows(entity)) {
            entities.callBeforeSecondChange(entity);
            deleteInArtemis(entity);
        }
    }

    void deleteInArtemis(int entity) {
        guards.deleted(entity);
        repeatDeleteInArtemis(entity);
    }

    void repeatDeleteInArtemis(int entity) {
        entities.know(entity);
        super.delete(entity);
    }

    /** Frees the ids of the despawned, and strips their components. */
    void purge() {
        if (ids.anyDespawned()) {
            // A pooled component may despawn another entity as it is stripped.
            do {
                if (hasDespawnsToTakeIn()) {
                    loop.sync();
                }
                guards.stripLateEdits();
            } while (hasDespawnsToTakeIn());
            if (state != null && !rearranging) {
                state.entityIds.forgetTheDead();
            }
            IntBag despawned = ids.takeDespawned();
            try {
                purgeInArtemis();
            } finally {
                // No sooner, since a pooled component may spawn an entity as it is reset.
                ids.free.addAll(despawned.getData(), despawned.size());
            }
        }
        if (!rearranging) {
            reservations.sizeArtemisIfIdle();
        }
    }

    void purgeInArtemis() {
        if (guards.hasEntitiesToPurge()) {
            guards.prepareForPurge();
            super.process();
        }
    }

    /** A load keeps rows from moving, since the moves that the saving world had yet to make must stay pending. */
    private boolean hasDespawnsToTakeIn() {
        return guards.hasDeletesToTakeIn() || (!rearranging && tables.storage.hasChanges());
    }

    /** Those spawned before the first frame are heard arriving. Later ones are there already, as in a new subscription. */
    private void showAllToArtemis() {
        if (artemisSeesAll) {
            return;
        }
        entities.startUsing();
        artemisSeesAll = true;
        EntitySubscription all = subscriptionManager.all().get(0);
        EntityTransmuter touch = new EntityTransmuterFactory(this).build();
        entities.unguarded(() -> {
            for (int entity : generations.living()) {
                boolean wasKnown = entities.knows(entity);
                touch.transmute(entity);
                if (!wasKnown && clock.frames() > 0) {
                    all.getActiveEntityIds().set(entity);
                }
            }
        });
        all.getEntities().setSize(0);
    }

    void checkBetweenFrames() {
        if (!betweenFrames) {
            throw new IllegalStateException("Call this between frames, not from a system or a listener. Leave it to "
                    + (state == null ? "WorldBuilder.onBuilt()." : "world.afterFrame()."));
        }
    }
}
