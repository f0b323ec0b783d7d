package quiver.world;

import com.artemis.Archetype;
import com.artemis.BaseSystem;
import com.artemis.Entity;
import com.artemis.EntityEdit;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.inspect.Detail;
import quiver.inspect.Difference;
import quiver.inspect.SnapshotView;
import quiver.internal.ids.Generations;
import quiver.internal.listeners.Failures;
import quiver.internal.storage.RecordTables;
import quiver.internal.world.DespawnListeners;
import quiver.internal.world.Reflection;
import quiver.internal.world.inspect.LiveEntity;
import quiver.internal.world.moving.Mover;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.internal.world.schedule.AfterFrameTasks;
import quiver.internal.world.schedule.FrameLoop;
import quiver.internal.world.schema.Schemas;
import quiver.parallel.Workers;
import quiver.random.RandomStream;
import quiver.schema.TableSchema;
import quiver.state.Restoration;
import quiver.state.SaveFile;
import quiver.state.Snapshot;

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
public final class QuiverWorld extends WorldParts {
    public static final int NO_ENTITY = Generations.NO_ENTITY;

    /** Whether the running {@link #advance} is to take no further step, and to draw nothing. */
    private boolean advanceStopped;

    QuiverWorld(WorldConfiguration configuration) {
        super(configuration);
        finishStarting();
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

    /**
     * Runs as many fixed steps as this much real time calls for, draws once, and returns the number of steps. After a
     * load or a reset it runs one at most, so that the game does not leap ahead by the time that took. It stops early
     * after a step in which the world is loaded, reset or disposed of, or which {@linkplain #moveTo entities leave}, so
     * that the game can change level first. The next call makes up the steps that a move put off.
     */
    public int advance(double elapsedSeconds) {
        phase.checkBetweenFrames();
        clock.beginCatchUp(elapsedSeconds);
        advanceStopped = false;
        int steps = 0;
        boolean drawn = false;
        for (; !advanceStopped && clock.takeDueStep(); steps++) {
            delta = clock.stepSeconds();
            drawn = !clock.hasDueSteps();
            runFrame(drawn ? FrameLoop.Pass.WHOLE : FrameLoop.Pass.SIMULATION);
        }
        if (!drawn && !advanceStopped && loop.draws()) {
            redraw();
        }
        return steps;
    }

    /** Drops the steps and the picture that a running {@link #advance} still owes, as when the player has left. */
    public void stopAdvancing() {
        guard.checkNotParallel("stop the world advancing");
        advanceStopped = true;
        clock.dropDueSteps();
    }

    /** False during a frame, a load, a reset, a move or a despawn. It is true in the tasks of {@link #afterFrame}. */
    public boolean isBetweenFrames() {
        return phase.isBetweenFrames() && !despawnListeners.isAnnouncing();
    }

    @Override
    public void setDelta(float delta) {
        guard.checkMayChange("set the length of a frame");
        super.setDelta(delta);
    }

    @Override
    public void dispose() {
        advanceStopped = true;
        super.dispose();
    }

    /**
     * Runs a task once, when the running frame has ended, or else the next. That is how a system saves, loads or resets
     * the world. Tasks run in order, and are no part of a snapshot.
     */
    public void afterFrame(Runnable task) {
        guard.checkNotParallel("leave a task for after the frame");
        tasksAfterFrame.add(task);
    }

    /** Takes in the spawns, despawns and component changes made since the last frame, without running a system. */
    public void flush() {
        phase.begin(false);
        try {
            sync.run();
            sync.purge();
        } finally {
            phase.end();
        }
    }

    public int spawn(Prefab prefab) {
        checkMaySpawn();
        return spawner.spawn(prefab);
    }

    /**
     * Spawns many entities at once, and puts their ids at the start of the array. In each of the prefab's tables their
     * rows follow one another, from that of the first, until the running system ends.
     */
    public void spawn(Prefab prefab, int[] entities, int count) {
        checkMaySpawn();
        Objects.checkFromIndexSize(0, count, entities.length);
        spawner.spawn(prefab, entities, count);
    }

    /**
     * Makes room for this many more entities of a prefab, so that even spawning them all in one frame allocates nothing.
     * That includes the kind, sight and turn that the prefab grants. No listener hears of it, and it changes no id and no
     * hash. Reservations add up, so reserve once for the world and not once for each level.
     */
    public void reserve(Prefab prefab, int count) {
        phase.begin(false);
        try {
            reservations.reserve(prefab, count);
            // Or the first despawn would search the prefab's classes.
            state().entityIds.findMarks();
            state().carried.findMarks();
        } finally {
            phase.end();
        }
    }

    @Override
    public int create() {
        checkMaySpawn();
        int entity = ids.spawn();
        artemis.create(entity, null);
        return entity;
    }

    @Override
    public int create(Archetype archetype) {
        checkMaySpawn();
        Objects.requireNonNull(archetype, "archetype");
        int entity = ids.spawn();
        try {
            artemis.create(entity, archetype);
            return entity;
        } catch (Throwable e) {
            // A component's constructor failed. The id, with any components that it did get, goes the usual way.
            artemis.entities.editedAfterDespawn.add(entity);
            delete(entity);
            throw e;
        }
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
        prepareToDespawn();
        Failures.throwIfAny(deleteOne(entity, null));
    }

    /** Despawns the first entities of an array. If a listener throws, the rest are despawned before that comes out. */
    public void delete(int[] entities, int count) {
        prepareToDespawn();
        Objects.checkFromIndexSize(0, count, entities.length);
        if (despawnListeners.isEmpty() && !phase.isRearranging()) {
            IntBag despawned = ids.despawn(entities, count);
            flags.removeAllFrom(despawned);
            tables.takeOut(despawned);
            return;
        }
        Throwable failure = null;
        for (int i = 0; i < count; i++) {
            failure = deleteOne(entities[i], failure);
        }
        Failures.throwIfAny(failure);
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
        guard.checkMayChange("add or remove components");
        if (!generations.wasIssued(entity)) {
            throw generations.notAlive(entity);
        }
        artemis.lendEdit();
        return super.edit(entity);
    }

    /** True from the moment of spawning to the moment of despawning, unlike Artemis' {@code isActive}. */
    public boolean isAlive(int entity) {
        return generations.isAlive(entity);
    }

    public void checkAlive(int entity) {
        if (!isAlive(entity)) {
            throw generations.notAlive(entity);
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

    /** The entity that a handle names, or {@link #NO_ENTITY} if it has died or is in another world. An entity id is an error. */
    public int resolve(long handle) {
        int entity = generations.resolve(handle);
        if (entity < 0 && Handle.isId(handle)) {
            throw Handle.notAHandle(handle);
        }
        return entity;
    }

    /**
     * Keeps an id from being widened to a handle, which for id 0 would be {@link Handle#NONE}. It always throws.
     *
     * @deprecated An id is no handle. Keep what {@link #handle} gives, or test the id with {@link #isAlive}.
     */
    @Deprecated
    @SuppressWarnings("DoNotCallSuggester")
    public int resolve(int entity) {
        throw Handle.notAHandle(entity);
    }

    /** The entity that a handle names. A dead handle is an error. */
    public int require(long handle) {
        int entity = resolve(handle);
        if (entity == NO_ENTITY) {
            throw generations.deadHandle(handle);
        }
        return entity;
    }

    /** Tells the listener how many ids to have room for: now, and before any higher id is handed out. */
    public void trackCapacity(IntConsumer listener) {
        generations.trackCapacity(listener);
    }

    public <T extends Table<?>> T table(Class<T> type) {
        guard.checkMayLookUp(type);
        return type.cast(tables.bindingOf(type).table);
    }

    /** The flag of this name, which {@link WorldBuilder#flags} must have declared. Look it up once and keep it. */
    public Flag flag(String name) {
        return flags.get(name);
    }

    /** The declared flags in order of name, as a new list. */
    public List<Flag> flags() {
        return flags.all();
    }

    /** The tables that the world has met, its systems' own included, in order of name. It allocates, so keep the result. */
    public List<TableSchema> schema() {
        return Schemas.of(this, generations, tables);
    }

    public <T> T service(Class<T> type) {
        guard.checkMayLookUp(type);
        Object service = findService(type);
        if (service == null) {
            throw new IllegalArgumentException(
                    "The world has no " + type.getSimpleName() + ". Add one with WorldBuilder.service().");
        }
        return type.cast(service);
    }

    public boolean hasService(Class<?> type) {
        return settings.service(type) != null;
    }

    /** Fills the fields of an object that is no system, as those of systems are filled. */
    @Override
    public void inject(Object target, boolean failIfNotInjectable) {
        injection.admit(target);
        super.inject(target, failIfNotInjectable);
    }

    /** The channel for events of a class. Only {@code obtain()} needs it to have a constructor without arguments. */
    @SuppressWarnings("unchecked")
    public <E> EventChannel<E> events(Class<E> type) {
        EventChannel<?> channel = channels.get(type);
        if (channel == null) {
            guard.checkNotParallel("be the first to use an event channel");
            channel = new EventChannel<>(() -> Reflection.instantiate(type), workers);
            channels.put(type, channel);
        }
        return (EventChannel<E>) channel;
    }

    /** The simulation's random stream of this name. Cosmetic code should make a {@link RandomStream} of its own. */
    public RandomStream random(String name) {
        return streams.get(name);
    }

    /** The seed that it was built or last reset with, or that a loaded snapshot had. */
    public long seed() {
        return streams.seed();
    }

    /** The name that it was built with, which is empty by default. */
    public String name() {
        return settings.name();
    }

    public Clock clock() {
        return clock;
    }

    /** The threads that share this world's bulk work. */
    public Workers workers() {
        return workers;
    }

    /** The game's systems in running order, as a new list. */
    public List<BaseSystem> systems() {
        return IntStream.range(FrameLoop.BUILT_IN_SYSTEMS, getSystems().size())
                .mapToObj(getSystems()::get)
                .toList();
    }

    /** The same systems as a new list of lists, each holding those that may run {@linkplain Reads at the same time}. */
    public List<List<BaseSystem>> stages() {
        return loop.stages();
    }

    /** Adds an observer of every frame that starts from now on. */
    public void observe(FrameObserver observer) {
        loop.observe(observer);
    }

    /** The observers in the order that they are told, as a new list. */
    public List<FrameObserver> observers() {
        return loop.observers();
    }

    /** Removes an observer, which still hears the rest of a frame that has started. */
    public void stopObserving(FrameObserver observer) {
        loop.stopObserving(observer);
    }

    /** A fingerprint of all that a snapshot would hold. It reads everything and allocates, so it is not for every frame. */
    public long stateHash() {
        return state().hash();
    }

    /**
     * A living entity's components, rows and flags, and what each {@link quiver.inspect.Inspectable} knows of it, such as
     * its relations, effects and pending actions. It changes nothing, so a rendering system may ask. It allocates.
     */
    public List<Detail> describe(int entity) {
        guard.checkNotParallel("describe an entity");
        checkAlive(entity);
        LiveEntity described = new LiveEntity(entity, generations);
        described.addComponents(artemis.compositions.of(entity).mappers, state().catalog());
        described.addRows(schema());
        flags.of(entity).forEach(flag -> described.addFlag(flag.name()));
        described.addParts(state().parts.members);
        return described.details();
    }

    /**
     * The first entity and field in which this world differs from a second, or else the first field of the world's own. It
     * is empty just when their {@linkplain #stateHash hashes} are equal. It reads both worlds whole and changes neither.
     */
    public Optional<Difference> firstDifference(QuiverWorld second) {
        if (stateHash() == second.stateHash()) {
            return Optional.empty();
        }
        return SnapshotView.of(state().toInspect())
                .differencesFrom(SnapshotView.of(second.state().toInspect()))
                .findFirst()
                // The hash also covers which objects a hash table shares, for which a comparison has no place.
                .or(() -> Optional.of(new Difference(NO_ENTITY, "the sharing of objects", "one way", "another way")));
    }

    /**
     * Despawns everything, and starts the clock, the random streams and every service and system with saved state
     * afresh. Terrain stays. Old handles and tickets stay dead. It allocates nothing once warm.
     */
    public void reset(long seed) {
        state().restarter.reset(seed);
    }

    /** Copies the whole state and changes nothing. Changes made since the last frame stay pending, here and in the copy. */
    public Snapshot snapshot() {
        return state().snapshot();
    }

    /** Checks a snapshot against this world, and changes nothing until the result is applied. */
    public Restoration prepare(Snapshot snapshot) {
        return state().prepare(snapshot);
    }

    /** Becomes the world of a snapshot, and returns {@linkplain Restoration#dropped what the game dropped on purpose}. */
    public List<String> restore(Snapshot snapshot) {
        return prepare(snapshot).apply();
    }

    /** Writes a snapshot as a file of its own. {@link SaveFile} adds a header. */
    public void save(Path file) throws IOException {
        new SaveFile().with(SaveFile.WORLD, snapshot()).write(file);
    }

    /** Restores what {@link #save} wrote. A file that cannot be loaded changes nothing. */
    public List<String> load(Path file) throws IOException {
        return restore(SaveFile.read(file).snapshot(SaveFile.WORLD));
    }

    /**
     * Moves entities, and all that they have {@link Carried}, to another world, where they arrive off the map. They
     * keep their handles, which are returned in the same order. A move that is refused changes neither world.
     *
     * <p>A game of several levels has {@code Levels} call this. A move is refused if the other world lacks a system, a
     * flag or an action type that an entity needs, or if a field cannot be stored. It is also refused between worlds with
     * the same name and seed if it would copy one of their handles or tickets in a payload or an unmarked field.
     *
     * <p>An entity gets a new handle if its own could name a stranger there: if the two worlds have the same name and
     * seed, or if it was loaded from a save of format 1. {@code Levels} that loaded such a save of one world keep its handles.
     */
    public long[] moveTo(QuiverWorld other, long... handles) {
        guard.checkMayChange("move entities to another world");
        other.guard.checkMayChange("move entities to another world");
        long[] arrived = Mover.move(sideOfMove(), other.sideOfMove(), move -> flags.pack(move, other.flags), handles);
        clock.putOffDueSteps();
        return arrived;
    }

    /** Whether entities are coming and going by a reset, a load or a move, to which no rule of a game should react. */
    public boolean isRearranging() {
        return phase.isRearranging();
    }

    private void runFrame(FrameLoop.Pass pass) {
        phase.begin(false);
        try {
            if (pass.steps) {
                clock.startFrame(delta);
            }
            loop.runFrame(pass);
        } finally {
            phase.end();
        }
        tasksAfterFrame.runDue(pass.steps);
    }

    private void prepareToDespawn() {
        guard.checkMayChange("despawn");
        if (state != null && !phase.isRearranging()) {
            state.carried.findMarks();
        }
    }

    /** Returns what listeners have thrown so far. */
    private @Nullable Throwable deleteOne(int entity, @Nullable Throwable earlier) {
        if (!isAlive(entity)
                || despawnListeners.isAnnouncing(entity)
                || (phase.isRearranging() && state().restarter.keeps(entity))) {
            return earlier;
        }
        Throwable failure = despawnListeners.announce(entity, earlier);
        ids.despawn(entity);
        flags.removeAllFrom(entity);
        tables.takeOut(entity);
        return despawnListeners.despawnQueued(this, failure);
    }

    /** Quiver's own packages get these parts of the world as services. */
    private @Nullable Object findService(Class<?> type) {
        if (type == RecordTables.class) {
            return tables.ofSystems;
        }
        if (type == AfterFrameTasks.class) {
            return tasksAfterFrame;
        }
        if (type == Prefetchers.class) {
            return tables.prefetchers;
        }
        return type == DespawnListeners.class ? despawnListeners : settings.service(type);
    }

    private void checkMaySpawn() {
        guard.checkMayChange("spawn");
        if (phase.isRearranging()) {
            state().restarter.checkMaySpawn();
        }
    }
}
