package quiver.world;

import com.artemis.Archetype;
import com.artemis.BaseSystem;
import com.artemis.Entity;
import com.artemis.EntityEdit;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.random.RandomStream;
import quiver.state.StateHasher;
import quiver.state.Stateful;

/**
 * An Artemis world with generational handles, packed {@linkplain Table tables}, prefabs, events, random streams and a
 * fixed step. Ordinary Artemis components, mappers, aspects and systems work in it unchanged.
 *
 * <p>An {@code int entity} is good until the frame ends; a {@code long handle} is good for ever. Entities may be
 * spawned and despawned at any time, in constant time. A world belongs to one thread and shares nothing with others.
 *
 * <p>If a system or a listener throws, the rest of that frame is skipped and the next one starts from a consistent
 * world. As in Artemis, a {@code Manager} hears of the removal of an entity that came and went within one system,
 * though not of its arrival, so that it can drop any tag or group that the entity was given.
 */
// These fields have no initialisers: bootstrap() sets them during the superclass constructor.
@SuppressWarnings("NullAway.Init")
public final class QuiverWorld extends World {
    public static final int NO_ENTITY = -1;

    private WorldBuilder.Settings settings;
    private Generations generations;
    private ArtemisGuards guards;
    private Subscriptions subscriptions;
    private Tables tables;
    private Spawner spawner;
    private FrameLoop loop;
    private Clock clock;
    private Map<Class<?>, EventChannel<?>> channels;
    private Map<String, RandomStream> streams;
    private DespawnListeners despawnListeners;
    private boolean betweenFrames;

    QuiverWorld(WorldConfiguration configuration) {
        super(configuration);
        betweenFrames = true;
    }

    public static WorldBuilder builder() {
        return builder(new WorldConfigurationBuilder());
    }

    /** Starts from an Artemis game's own systems, plugins and field resolvers. Quiver replaces the invocation strategy. */
    public static WorldBuilder builder(WorldConfigurationBuilder artemis) {
        return new WorldBuilder(artemis);
    }

    /** Runs one frame: one fixed step, unless the game has set another {@code delta}. */
    @Override
    public void process() {
        runFrame(FrameLoop.Pass.WHOLE);
    }

    /** Runs one frame without the systems of the {@linkplain SystemGroup#RENDERING rendering group}. */
    public void simulate() {
        runFrame(FrameLoop.Pass.SIMULATION);
    }

    /** Runs the rendering group alone. No time passes, and no change is taken in. */
    public void redraw() {
        runFrame(FrameLoop.Pass.PICTURE);
    }

    /** Runs as many fixed steps as this much real time calls for, draws once, and returns the number of steps. */
    public int advance(double elapsedSeconds) {
        checkBetweenFrames();
        int steps = clock.stepsDueAfter(elapsedSeconds);
        for (int step = 1; step <= steps; step++) {
            delta = clock.stepSeconds();
            runFrame(step < steps ? FrameLoop.Pass.SIMULATION : FrameLoop.Pass.WHOLE);
        }
        if (steps == 0 && loop.draws()) {
            redraw();
        }
        return steps;
    }

    /** Takes in the spawns, despawns and component changes made since the last frame, without running a system. */
    public void flush() {
        checkBetweenFrames();
        betweenFrames = false;
        try {
            loop.sync();
            purge();
        } finally {
            betweenFrames = true;
        }
    }

    public int spawn(Prefab prefab) {
        return spawner.spawn(prefab);
    }

    /**
     * Makes room for this many more entities of a prefab, so that even spawning them all in one frame allocates
     * nothing. It really spawns and despawns them, and listeners see that: call it while loading. Reservations add
     * up and each call repeats the earlier ones, so reserve once for the world and not once for each level.
     */
    public void reserve(Prefab prefab, int count) {
        checkBetweenFrames();
        spawner.reserve(prefab, count);
    }

    @Override
    public int create() {
        return born(super.create());
    }

    @Override
    public int create(Archetype archetype) {
        return born(super.create(archetype));
    }

    @Override
    public Entity createEntity() {
        return getEntity(create());
    }

    @Override
    public Entity createEntity(Archetype archetype) {
        return getEntity(create(archetype));
    }

    /** Despawns the entity. An id that is not alive is ignored, since Artemis games often delete twice. */
    @Override
    public void delete(int entity) {
        if (!isAlive(entity) || despawnListeners.isAnnouncing(entity)) {
            return;
        }
        RuntimeException failure = despawnListeners.announce(entity);
        generations.died(entity);
        guards.deleted(entity);
        super.delete(entity);
        if (failure != null) {
            throw failure;
        }
    }

    /** Despawns the entity that a handle names. A dead handle is an error. */
    public void despawn(long handle) {
        delete(require(handle));
    }

    /**
     * Calls the listener once for each despawn, while the entity is still alive. Later listeners are called first. If
     * one throws, the despawn is completed before the exception comes out.
     */
    public void onDespawn(IntConsumer listener) {
        despawnListeners.add(listener);
    }

    @Override
    public EntityEdit edit(int entity) {
        if (!generations.wasIssued(entity)) {
            throw notAlive(entity);
        }
        return super.edit(entity);
    }

    /** True from the moment of spawning to the moment of despawning, unlike Artemis' {@code isActive}. */
    public boolean isAlive(int entity) {
        return generations.isAlive(entity);
    }

    public void checkAlive(int entity) {
        if (!isAlive(entity)) {
            throw notAlive(entity);
        }
    }

    public int entityCount() {
        return generations.aliveCount();
    }

    /** The handle of a living entity. */
    public long handle(int entity) {
        checkAlive(entity);
        return generations.handle(entity);
    }

    /** The entity that a handle names, or {@link #NO_ENTITY} if it has died. */
    public int resolve(long handle) {
        return generations.resolve(handle);
    }

    /** The entity that a handle names. A dead handle is an error. */
    public int require(long handle) {
        int entity = resolve(handle);
        if (entity == NO_ENTITY) {
            throw deadHandle(handle);
        }
        return entity;
    }

    /** Tells the listener how many ids to have room for: now, and before any higher id is handed out. */
    public void trackCapacity(IntConsumer listener) {
        generations.trackCapacity(listener);
    }

    public <T extends Table<?>> T table(Class<T> type) {
        return type.cast(tables.bindingOf(type).table);
    }

    public <T> T service(Class<T> type) {
        Object service = findService(type);
        if (service == null) {
            throw new IllegalArgumentException(
                    "The world has no " + type.getSimpleName() + ". Add one with WorldBuilder.service().");
        }
        return type.cast(service);
    }

    /** The channel for events of a class. Only {@code obtain()} needs it to have a constructor without arguments. */
    @SuppressWarnings("unchecked")
    public <E> EventChannel<E> events(Class<E> type) {
        EventChannel<?> channel = channels.get(type);
        if (channel == null) {
            channel = new EventChannel<>(() -> Reflection.instantiate(type));
            channels.put(type, channel);
        }
        return (EventChannel<E>) channel;
    }

    /** The simulation's random stream of this name. Cosmetic code should make a {@link RandomStream} of its own. */
    public RandomStream random(String name) {
        RandomStream stream = streams.get(name);
        if (stream == null) {
            stream = new RandomStream(settings.seed(), name);
            streams.put(name, stream);
        }
        return stream;
    }

    public Clock clock() {
        return clock;
    }

    /** The game's systems in running order, as a new list. */
    public List<BaseSystem> systems() {
        return IntStream.range(FrameLoop.BUILT_IN_SYSTEMS, getSystems().size())
                .mapToObj(getSystems()::get)
                .toList();
    }

    /** Adds an observer of every frame that starts from now on. */
    public void observe(FrameObserver observer) {
        loop.observe(observer);
    }

    /**
     * A fingerprint of entities, components, tables, time, random streams, and every {@link Stateful} service and
     * system. Transient fields are left out. It reads everything and allocates, so it is not for every frame.
     */
    public long stateHash() {
        StateHasher hasher = new StateHasher();
        ValueHasher values = new ValueHasher(hasher);
        clock.hashState(hasher);
        generations.hashState(hasher);
        WorldHash.addComponents(this, generations.idsIssued(), hasher, values);
        tables.hashState(hasher, values);
        streams.forEach((name, stream) -> stream.hashState(hasher.add(name)));
        Stream.concat(settings.services().stream(), systems().stream())
                .filter(Stateful.class::isInstance)
                .forEach(values::add);
        return hasher.hash();
    }

    void bootstrap(WorldBuilder.Settings settings) {
        this.settings = settings;
        generations = new Generations(settings.capacity());
        guards = new ArtemisGuards(this, generations);
        subscriptions = new Subscriptions(this, generations);
        tables = new Tables(this);
        spawner = new Spawner(this);
        loop = getInvocationStrategy();
        clock = new Clock(settings.stepsPerSecond());
        delta = clock.stepSeconds();
        channels = new HashMap<>();
        streams = new TreeMap<>();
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

    @Nullable
    Object findService(Class<?> type) {
        List<Object> services = settings.services();
        for (int i = 0; i < services.size(); i++) {
            if (services.get(i).getClass() == type) {
                return services.get(i);
            }
        }
        return null;
    }

    private void runFrame(FrameLoop.Pass pass) {
        checkBetweenFrames();
        if (pass.steps) {
            clock.startFrame(delta);
        }
        betweenFrames = false;
        try {
            loop.runFrame(pass);
        } finally {
            betweenFrames = true;
        }
    }

    private int born(int entity) {
        if (entity == 0) {
            guards.checkForReset();
        }
        generations.born(entity);
        return entity;
    }

    private void checkBetweenFrames() {
        if (!betweenFrames) {
            throw new IllegalStateException("Call this between frames, not from a system or a listener.");
        }
    }

    private IllegalArgumentException notAlive(int entity) {
        return new IllegalArgumentException("Entity " + entity
                + (generations.wasIssued(entity)
                        ? " has been despawned. Test with isAlive()."
                        : " was never created."));
    }

    private static IllegalArgumentException deadHandle(long handle) {
        return new IllegalArgumentException(
                Handle.generation(handle) == 0 && handle != Handle.NONE
                        ? handle + " is an entity id, not a handle. Convert it with world.handle()."
                        : "Handle " + Handle.toString(handle)
                                + " names no living entity. Test it with world.resolve().");
    }
}
