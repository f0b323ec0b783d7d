package quiver.world;

import com.artemis.World;
import com.artemis.WorldConfiguration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.parallel.Workers;

/** The parts of a {@link QuiverWorld}, and what they may ask of it and of Artemis that a game may not. */
// These fields have no initialisers: bootstrap() sets them during the superclass constructor.
@SuppressWarnings("NullAway.Init")
abstract class WorldParts extends World {
    WorldBuilder.Settings settings;
    Generations generations;
    ArtemisGuards guards;
    Subscriptions subscriptions;
    Tables tables;
    Spawner spawner;
    FrameLoop loop;
    Clock clock;
    Workers workers;
    Map<Class<?>, EventChannel<?>> channels;
    RandomStreams streams;
    DespawnListeners despawnListeners;
    Queue<Runnable> tasksAfterFrame;

    @Nullable
    WorldState state;

    boolean betweenFrames;
    boolean rearranging;

    WorldParts(WorldConfiguration configuration) {
        super(configuration);
    }

    void bootstrap(WorldBuilder.Settings settings) {
        QuiverWorld world = (QuiverWorld) this;
        this.settings = settings;
        Workers shared = settings.sharedWorkers();
        workers = shared != null ? shared : new Workers(settings.threads());
        generations = new Generations(settings.capacity());
        guards = new ArtemisGuards(world, generations);
        subscriptions = new Subscriptions(world, generations);
        tables = new Tables(world);
        spawner = new Spawner(world);
        loop = getInvocationStrategy();
        clock = new Clock(settings.stepsPerSecond());
        delta = clock.stepSeconds();
        channels = new HashMap<>();
        streams = new RandomStreams(settings.seed(), workers);
        tasksAfterFrame = new ArrayDeque<>();
        despawnListeners = new DespawnListeners();
    }

    Tables tables() {
        return tables;
    }

    ArtemisGuards guards() {
        return guards;
    }

    Subscriptions subscriptions() {
        return subscriptions;
    }

    WorldBuilder.Settings settings() {
        return settings;
    }

    Generations generations() {
        return generations;
    }

    RandomStreams streams() {
        return streams;
    }

    FrameLoop loop() {
        return loop;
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
        betweenFrames = false;
        rearranging = rearranges;
    }

    void endWork() {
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

    void purgeInArtemis() {
        super.process();
    }

    void deleteInArtemis(int entity) {
        super.delete(entity);
    }

    void purge() {
        if (guards.hasEntitiesToPurge()) {
            if (guards.hasDeletesToTakeIn()) {
                loop.sync();
            }
            guards.stripBeforePurge();
            super.process();
        }
    }

    void checkBetweenFrames() {
        if (!betweenFrames) {
            throw new IllegalStateException("Call this between frames, not from a system or a listener. Leave it to "
                    + (state == null ? "WorldBuilder.onBuilt()." : "world.afterFrame()."));
        }
    }
}
