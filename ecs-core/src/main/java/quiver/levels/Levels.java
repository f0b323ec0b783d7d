package quiver.levels;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.IdKeys;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.internal.world.moving.ParkedClaims;
import quiver.internal.world.schedule.AfterFrameTasks;
import quiver.services.Service;
import quiver.state.SaveFile;
import quiver.world.Handle;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/**
 * A game's levels, by name. Each is a world of its own, built when it is first needed. The current level runs, and the
 * others stand still.
 *
 * <pre>{@code
 * Levels levels = Levels.builder().seed(7).share(new Purse()).build(new Dungeon());
 * levels.enter("town");
 * levels.process();                                 // one frame of the town
 * levels.travel("cave", Arrival.at(3, 4), hero);    // the handle stays good
 * }</pre>
 *
 * <p>A system or a listener may enter, travel, send, freeze and discard. That takes effect when the frame ends, in the
 * order of the calls. Between frames it takes effect at once.
 *
 * <p>Running a frame allocates nothing. A trip between levels that are awake costs time and memory in proportion to the
 * travellers and what they carry. Freezing and thawing cost what saving and loading that level do.
 */
@SuppressWarnings("ReferenceEquality")
public final class Levels implements Service {
    private final transient List<Object> shared;
    private final transient LevelStore store;
    private final transient Deaths deaths = new Deaths(this::ledger);
    private final int mostAwake;
    private int changesUnderWay;
    private transient Listeners<Consumer<Level>> enterListeners = Listeners.of();

    Levels(LevelsBuilder builder, LevelFactory factory) {
        shared = List.copyOf(builder.shared);
        mostAwake = builder.mostAwake;
        store = new LevelStore(
                factory, name -> new Level(this, name), builder.sharedWorld.borrow(this), !shared.isEmpty());
    }

    public static LevelsBuilder builder() {
        return new LevelsBuilder();
    }

    /** The level that runs. */
    public Level current() {
        Level current = ledger().current;
        if (current == null) {
            throw new IllegalStateException("No level is current. Call enter() or load() first.");
        }
        return current;
    }

    public boolean hasCurrent() {
        return ledger().current != null;
    }

    /** The current level's world. */
    public QuiverWorld world() {
        return current().world();
    }

    /** The level of this name. If there is none yet, it is built and populated, which needs the time between frames. */
    public Level level(String name) {
        if (!ledger().levels.containsKey(checkName(name))) {
            checkBetweenFrames("build the level " + name);
            whileChanging(() -> store.create(name));
        }
        return existing(name);
    }

    /** The levels that exist, in the order that they were first built, as a new list. */
    public List<Level> all() {
        return List.copyOf(ledger().levels.values());
    }

    /** The level that an entity is on, or null if it has died. It thaws nothing, and may ask each level. */
    public @Nullable Level levelOf(long handle) {
        return ledger().levelOf(handle);
    }

    /** Runs one frame of the current level. */
    public void process() {
        nextFrame().process();
    }

    /** The world to run next, for a loop that runs it by {@link QuiverWorld#advance} or in another way. */
    public QuiverWorld nextFrame() {
        if (deaths.anyMissing()) {
            settle("start a frame");
        }
        return world();
    }

    /** Makes a level the current one, and moves nobody. */
    public void enter(String name) {
        checkName(name);
        change(() -> arriveAt(awaken(name), failures -> {}));
    }

    /** {@linkplain #send Sends} entities to a level, and makes it the current one before they are received. */
    public void travel(String name, Arrival arrival, long... travellers) {
        move(name, arrival, travellers.clone(), true);
    }

    /**
     * Moves entities, with all that they carry, to a level. They must be alive and on one level, which may be any. Those
     * who die before the frame ends stay behind, and if all do, nothing happens. A move that {@link QuiverWorld#moveTo}
     * or {@link Arrival#check} refuses moves nobody.
     */
    public void send(String name, Arrival arrival, long... travellers) {
        move(name, arrival, travellers.clone(), false);
    }

    /** Calls the listener each time that another level has become current, and after a load. */
    public void onEnter(Consumer<Level> listener) {
        enterListeners = enterListeners.with(listener);
    }

    /**
     * Replaces a level's world by a snapshot, which is about as large as its file, until something needs the world again.
     * What a save would not hold is lost, such as a task that waits for the level's next frame.
     */
    public void freeze(String name) {
        change(() -> {
            Level level = notCurrent(name, "frozen");
            if (!level.isFrozen()) {
                store.freeze(level);
            }
        });
    }

    /** Ends a level and every entity on it. The next level of this name is a new one, with another seed. */
    public void discard(String name) {
        change(() -> {
            Level level = notCurrent(name, "discarded");
            deaths.discarded(level.frozen != null ? level.frozen.residents() : Border.residentsOf(level.world()));
            ledger().discards.merge(name, 1, Integer::sum);
            store.remove(level);
            deaths.report();
        });
    }

    /** All the levels and the shared services. Add a header to it, keep it as a quick save, or write it on another thread. */
    public SaveFile snapshot() {
        settle("save");
        return store.save();
    }

    /**
     * Becomes the game of a snapshot, with new levels and worlds, and returns what the game dropped on purpose. One that
     * cannot be loaded changes nothing. Frozen levels stay frozen, and each is checked against a world that is built for that.
     *
     * <p>If {@code Levels} did not make the file, each world in it becomes a level, and the first is current. The
     * worlds in a file of format 1 have equal handles. So if it has several, each of their entities gets a new handle on
     * its first trip, which the {@link Arrival} can read.
     */
    public List<String> restore(SaveFile file) {
        settle("load");
        List<String> dropped = store.load(file);
        if (hasCurrent()) {
            announce(current());
        }
        return dropped;
    }

    public void save(Path file) throws IOException {
        snapshot().write(file);
    }

    public List<String> load(Path file) throws IOException {
        return restore(SaveFile.read(file));
    }

    /** A fingerprint of all that a snapshot would hold. */
    public long stateHash() {
        settle("hash the levels");
        return store.hash();
    }

    /** Disposes of every level's world. */
    public void dispose() {
        store.dispose();
    }

    long seedOf(String name) {
        return IdKeys.seedOf(ledger().worldName(name), store.seed());
    }

    void setUp(Level level, WorldBuilder builder) {
        builder.name(ledger().worldName(level.name()))
                .seed(level.seed())
                .borrow(this, level)
                .borrow(shared.toArray())
                .service(
                        new Border(deaths, this::ledger),
                        new ParkedClaims((relation, target) -> ledger().isClaimed(relation, target)));
    }

    QuiverWorld thaw(Level level) {
        if (!level.isFrozen()) {
            throw new IllegalStateException("The level " + level + " has no world: it is still being built, or was "
                    + "discarded or replaced by a load. Get the level from Levels when you need it.");
        }
        checkBetweenFrames("thaw the level " + level);
        store.thaw(level);
        deaths.report();
        return level.world();
    }

    private void move(String name, Arrival arrival, long[] travellers, boolean follows) {
        checkName(name);
        Objects.requireNonNull(arrival, "Travellers need an Arrival, such as Arrival.at(x, y).");
        originOf(travellers);
        change(() -> {
            // A thaw tells of deaths, which may take travellers with them, so both levels wake before any is counted.
            long[] living = livingAmong(travellers);
            if (living.length == 0) {
                return;
            }
            QuiverWorld from = originOf(living).world();
            Level level = awaken(name);
            long[] leaving = livingAmong(living);
            if (leaving.length > 0) {
                QuiverWorld to = level.world();
                for (long handle : leaving) {
                    arrival.check(from, from.require(handle), to);
                }
                long[] arrived = from == to ? leaving : moveWithFollowers(from, to, leaving);
                arriveAt(follows ? level : ledger().current, failures -> receive(arrival, to, arrived, failures));
            }
        });
    }

    /** Returns the travellers, and then the followers who need a place. */
    private static long[] moveWithFollowers(QuiverWorld from, QuiverWorld to, long[] travellers) {
        LongSet arrived = new LongLinkedOpenHashSet(from.moveTo(to, travellers));
        LongStream.of(Border.displacedFrom(from)).forEach(arrived::add);
        return arrived.toLongArray();
    }

    private static void receive(Arrival arrival, QuiverWorld world, long[] arrived, Failures failures) {
        for (long handle : arrived) {
            int entity = world.resolve(handle);
            if (entity != QuiverWorld.NO_ENTITY) {
                failures.guard(() -> arrival.receive(world, entity));
            }
        }
    }

    private void arriveAt(@Nullable Level level, Consumer<Failures> receive) {
        Level left = ledger().current;
        ledger().current = level;
        if (left != null && left != level) {
            left.world().stopAdvancing();
        }
        Failures failures = new Failures();
        receive.accept(failures);
        failures.guard(deaths::report);
        if (level != null && left != level) {
            failures.guard(() -> announce(level));
        }
        failures.throwAny();
        // A change that was made from within another must not freeze the worlds which that one is using.
        if (changesUnderWay == 1) {
            freezeSurplus();
        }
    }

    /** It waits for the other tasks that a frame has left, whose changes to a frozen level's old world would be lost. */
    private void freezeSurplus() {
        if (ledger().awake.size() <= mostAwake) {
            return;
        }
        for (Level level : ledger().awake) {
            if (level.world != null
                    && level.world.service(AfterFrameTasks.class).addLastIfRunning(this::freezeSurplus)) {
                return;
            }
        }
        store.freezeAllBut(mostAwake);
    }

    private void announce(Level level) {
        enterListeners.callEach(listener -> listener.accept(level));
    }

    private Level awaken(String name) {
        Level level = level(name);
        level.world();
        ledger().touch(level);
        return level;
    }

    private long[] livingAmong(long[] handles) {
        return LongStream.of(handles).filter(handle -> levelOf(handle) != null).toArray();
    }

    private Level originOf(long[] travellers) {
        if (travellers.length == 0) {
            throw new IllegalArgumentException("Nobody is travelling. To change level alone, call enter().");
        }
        Level origin = null;
        for (long handle : travellers) {
            Level level = origin != null && origin.contains(handle) ? origin : levelOf(handle);
            if (level == null) {
                throw new IllegalArgumentException("Handle " + Handle.toString(handle)
                        + " names no living entity on any level. Test it with levelOf().");
            }
            if (origin != null && level != origin) {
                throw new IllegalArgumentException(
                        "The travellers are on both " + origin + " and " + level + ". Move those of one at a time.");
            }
            origin = level;
        }
        return Objects.requireNonNull(origin);
    }

    private Level existing(String name) {
        Level level = ledger().levels.get(name);
        if (level == null) {
            throw new IllegalArgumentException("There is no level named " + name + ", only "
                    + ledger().levels.keySet() + ".");
        }
        return level;
    }

    private Level notCurrent(String name, String treated) {
        Level level = existing(name);
        if (level == ledger().current) {
            throw new IllegalStateException(name + " cannot be " + treated + " while it is current. Leave it first.");
        }
        return level;
    }

    private void change(Runnable change) {
        QuiverWorld running = running();
        if (running != null) {
            running.afterFrame(() -> change(change));
        } else {
            whileChanging(() -> {
                deaths.report();
                change.run();
            });
        }
    }

    private void whileChanging(Runnable change) {
        changesUnderWay++;
        try {
            change.run();
        } finally {
            changesUnderWay--;
        }
    }

    private void settle(String what) {
        checkBetweenFrames(what);
        deaths.report();
    }

    private void checkBetweenFrames(String what) {
        if (running() != null) {
            throw new IllegalStateException(
                    "A system or a listener cannot " + what + ". Leave it to world.afterFrame().");
        }
    }

    private @Nullable QuiverWorld running() {
        for (Level level : ledger().awake) {
            if (level.world != null && !level.world.isBetweenFrames()) {
                return level.world;
            }
        }
        return null;
    }

    private Ledger ledger() {
        return store.ledger;
    }

    private static String checkName(String name) {
        if (name.isEmpty() || name.equals(LevelStore.SHARED)) {
            throw new IllegalArgumentException("A level cannot be named \"" + name + "\". Choose another name.");
        }
        return name;
    }
}
