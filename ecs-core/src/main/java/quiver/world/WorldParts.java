package quiver.world;

import com.artemis.Archetype;
import com.artemis.AspectSubscriptionManager;
import com.artemis.BaseSystem;
import com.artemis.ComponentManager;
import com.artemis.EntityManager;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.internal.ids.EntityIds;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdKeys;
import quiver.internal.parallel.Guard;
import quiver.internal.world.DespawnListeners;
import quiver.internal.world.Phase;
import quiver.internal.world.RandomStreams;
import quiver.internal.world.Settings;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.injection.Injection;
import quiver.internal.world.moving.Side;
import quiver.internal.world.saving.Stores;
import quiver.internal.world.saving.WorldState;
import quiver.internal.world.schedule.AfterFrameTasks;
import quiver.internal.world.schedule.FrameLoop;
import quiver.internal.world.schedule.StepClock;
import quiver.internal.world.schedule.Sync;
import quiver.internal.world.tables.Reservations;
import quiver.internal.world.tables.Spawner;
import quiver.internal.world.tables.TableHooks;
import quiver.internal.world.tables.Tables;
import quiver.parallel.Workers;

/** Puts a {@link QuiverWorld} together. Each part is given the others that it needs, and none reaches back into this. */
// These fields have no initialisers: bootstrap() sets them during the superclass constructor.
@SuppressWarnings("NullAway.Init")
abstract class WorldParts extends World {
    Settings settings;
    Injection injection;
    Workers workers;
    Guard guard;
    Phase phase;
    Generations generations;
    EntityIds ids;
    Artemis artemis;
    Tables tables;
    Spawner spawner;
    Reservations reservations;
    Sync sync;
    FrameLoop loop;
    StepClock clock;
    Map<Class<?>, EventChannel<?>> channels;
    RandomStreams streams;
    DespawnListeners despawnListeners;
    Flags flags;
    AfterFrameTasks tasksAfterFrame;

    @Nullable
    WorldState state;

    private final class ArtemisCalls implements Artemis.Calls {
        @Override
        public void create(@Nullable Archetype archetype) {
            if (archetype == null) {
                WorldParts.super.create();
            } else {
                WorldParts.super.create(archetype);
            }
        }

        @Override
        public void delete(int entity) {
            WorldParts.super.delete(entity);
        }

        @Override
        public void updateSubscriptions() {
            loop.updateSubscriptions();
        }

        @Override
        public void purge() {
            WorldParts.super.process();
        }

        @Override
        public boolean hasRun() {
            return clock.frames() > 0;
        }
    }

    WorldParts(WorldConfiguration configuration) {
        super(configuration);
    }

    void bootstrap(Settings settings, Injection injection) {
        QuiverWorld world = (QuiverWorld) this;
        this.settings = settings;
        this.injection = injection;
        workers = settings.workers();
        guard = Guard.of(workers);
        guard.serveWorld();
        phase = new Phase(guard);
        generations = new Generations(settings.capacity(), IdKeys.seedOf(settings.name(), settings.seed()));
        ids = new EntityIds(generations);
        artemis = new Artemis(this, new ArtemisCalls(), ids, guard);
        TableHooks hooks = new Hooks(generations, guard);
        tables = new Tables(world, generations, artemis, workers, hooks);
        spawner = new Spawner(world, ids, artemis, tables.storage, prefab -> prefab.bind(world));
        reservations = new Reservations(ids, artemis, tables, spawner);
        tables.onPublish(() -> {
            spawner.forgetRecipes();
            reservations.sizeArtemisAgain();
        });
        sync = new Sync(ids, artemis, tables, reservations, phase);
        loop = getInvocationStrategy();
        loop.attach(settings, artemis, tables, hooks, sync);
        clock = new StepClock(settings.stepsPerSecond());
        delta = clock.stepSeconds();
        channels = new HashMap<>();
        streams = new RandomStreams(settings.seed(), workers);
        tasksAfterFrame = new AfterFrameTasks();
        despawnListeners = new DespawnListeners();
        flags = new Flags(settings.flags(), generations, guard);
    }

    /** Artemis files systems by their exact classes, and its managers are subclassed here. */
    @Override
    public <T extends BaseSystem> T getSystem(Class<T> type) {
        // Artemis asks before there is a guard.
        if (guard != null) {
            guard.checkMayLookUp(type);
        }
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

    /** Call once every system has initialised. */
    void finishStarting() {
        Stores stores = new Stores(ids, artemis, tables, clock, streams, flags);
        state = new WorldState((QuiverWorld) this, settings, stores, phase, sync);
        phase.finishBuilding();
    }

    Side sideOfMove() {
        return new Side((QuiverWorld) this, generations, tables, state(), phase, settings);
    }

    /** An entity that Artemis has no room for yet has no components. */
    @Override
    public int compositionId(int entity) {
        return artemis.entities.isInUse() ? super.compositionId(entity) : 0;
    }
}
