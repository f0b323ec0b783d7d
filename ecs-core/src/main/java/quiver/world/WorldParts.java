package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.ComponentManager;
import com.artemis.EntityManager;
import com.artemis.World;
import com.artemis.WorldConfiguration;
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
    IdManager ids;
    ArtemisGuards guards;
    Subscriptions subscriptions;
    Compositions compositions;
    Tables tables;
    Spawner spawner;
    FrameLoop loop;
    Clock clock;
    Workers workers;
    Guard guard;
    Map<Class<?>, EventChannel<?>> channels;
    RandomStreams streams;
    DespawnListeners despawnListeners;
    AfterFrameTasks tasksAfterFrame;

    @Nullable
    WorldState state;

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
        ids = (IdManager) getEntityManager();
        ids.attach(generations, guard);
        guards = new ArtemisGuards(world, generations);
        subscriptions = new Subscriptions(world, generations);
        compositions = new Compositions(world);
        tables = new Tables(world);
        spawner = new Spawner(world);
        loop = getInvocationStrategy();
        clock = new Clock(settings.stepsPerSecond());
        delta = clock.stepSeconds();
        channels = new HashMap<>();
        streams = new RandomStreams(settings.seed(), workers);
        tasksAfterFrame = new AfterFrameTasks();
        despawnListeners = new DespawnListeners();
    }

    /** Artemis files systems by their exact classes, and two of its managers are subclassed here. */
    @Override
    public <T extends BaseSystem> T getSystem(Class<T> type) {
        if (type == ComponentManager.class) {
            return type.cast(getComponentManager());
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

    void createInArtemis() {
        super.create();
    }

    void deleteInArtemis(int entity) {
        ids.doom(entity);
        super.delete(entity);
    }

    void purge() {
        if (guards.hasEntitiesToPurge()) {
            // A pooled component may despawn another entity as it is stripped.
            do {
                if (guards.hasDeletesToTakeIn()) {
                    loop.sync();
                }
                guards.stripHaunted();
            } while (guards.hasDeletesToTakeIn());
            if (state != null && !rearranging) {
                state.entityIds.forgetTheDead();
            }
            guards.prepareForPurge();
            try {
                super.process();
            } finally {
                ids.queueReleased();
            }
        }
    }

    void checkBetweenFrames() {
        if (!betweenFrames) {
            throw new IllegalStateException("Call this between frames, not from a system or a listener. Leave it to "
                    + (state == null ? "WorldBuilder.onBuilt()." : "world.afterFrame()."));
        }
    }
}
