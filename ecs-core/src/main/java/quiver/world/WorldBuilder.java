package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.world.Settings;
import quiver.internal.world.artemis.ManagerSlots;
import quiver.internal.world.injection.Injection;
import quiver.internal.world.schedule.FrameLoop;
import quiver.parallel.Workers;
import quiver.state.SaveRules;

/**
 * Configures and builds one {@link QuiverWorld}.
 *
 * <p>{@link #build} takes four steps, each in the order of adding.
 *
 * <ul>
 *   <li>It checks the order of systems, and fills the fields of systems and services.
 *   <li>It calls {@link WorldService#attach} on each service that has it. Quiver's turns, sight and action queue are
 *       ready by then, and so are earlier services.
 *   <li>It calls {@code initialize()} on each system.
 *   <li>It runs the tasks given to {@link #onBuilt}.
 * </ul>
 *
 * <p>Mappers, tables and event channels are created for the fields that need them. A missing system or
 * {@link quiver.services.Service} is an error, unless the field's owner fills it while the world is built. A field of
 * any other class stays null if there is no such service. With {@code @Wire}, a field of any class or interface gets
 * the one service that fits, and it is an error if there is none.
 *
 * <p>Only the empty fields of a service are filled. Fields that are final or {@code @Saved}, those of the JDK's and
 * libGDX's classes, and those of a borrowed service are left alone. A game's own Artemis {@code FieldResolver} does not
 * see services.
 */
public final class WorldBuilder {
    private final WorldConfigurationBuilder artemis;
    private final Map<Class<?>, Supplier<?>> services = new LinkedHashMap<>();
    private final Map<String, Object> named = new HashMap<>();
    private final List<BaseSystem> systems = new ArrayList<>();
    private final List<Class<?>> savedTypes = new ArrayList<>();
    private final List<Consumer<QuiverWorld>> builtTasks = new ArrayList<>();
    private final List<Object> borrowed = new ArrayList<>();
    private final Set<String> flags = new HashSet<>();
    private SaveRules saveRules = SaveRules.none();
    private int capacity = 1024;
    private int stepsPerSecond = 60;
    private int threads = 1;
    private @Nullable Workers sharedWorkers;
    private long seed;
    private String name = "";
    private boolean debug;
    private boolean built;

    WorldBuilder(WorldConfigurationBuilder artemis) {
        this.artemis = artemis;
    }

    /** Adds systems, which run in the order they were added. An order that breaks a {@link RunsAfter} is refused. */
    public WorldBuilder with(BaseSystem... systems) {
        Collections.addAll(this.systems, systems);
        return this;
    }

    /** Adds a plugin, whose systems run after those added so far and before those added later. */
    public WorldBuilder with(QuiverPlugin plugin) {
        plugin.setup(this);
        return this;
    }

    /** Whether to keep the {@link DebugOnly} systems given to {@link #with}; by default they are left out. */
    public WorldBuilder debug(boolean debug) {
        this.debug = debug;
        return this;
    }

    /**
     * Adds objects that systems and other services get by declaring a field of their class. Their own empty fields are
     * filled as those of systems are. See also {@link WorldService}.
     */
    public WorldBuilder service(Object... services) {
        for (Object service : services) {
            addService(service.getClass(), () -> service);
        }
        return this;
    }

    /**
     * Adds services that belong to another world or to the game, such as a purse that all levels share. Systems get them
     * as usual, but this world does not fill, hash, save, load or reset them.
     */
    public WorldBuilder borrow(Object... services) {
        for (Object service : services) {
            if (service instanceof WorldService) {
                throw new IllegalArgumentException(
                        "A " + service.getClass().getSimpleName() + " serves one world. Give each world its own.");
            }
            borrowed.add(service);
        }
        return service(services);
    }

    /** Adds a service of exactly this class that is not made until the world is built. */
    public <T> WorldBuilder lazyService(Class<T> type, Supplier<T> factory) {
        addService(type, factory);
        return this;
    }

    /**
     * Names an object. Fields marked with Artemis' {@code @Wire(name = ...)} get it, and a snapshot refers to it by
     * that name instead of copying it, which suits prefabs, projectile types and other constants.
     */
    public WorldBuilder register(String name, Object value) {
        named.put(name, value);
        return this;
    }

    /**
     * Registers classes that a snapshot may hold and the world would not otherwise know when it loads one: subclasses of
     * a field's declared type, and renamed components and tables that no system names.
     */
    public WorldBuilder saves(Class<?>... types) {
        Collections.addAll(savedTypes, types);
        return this;
    }

    /** Adds rules for types of other libraries, for what the game has dropped, and for its older saves. */
    public WorldBuilder saves(SaveRules rules) {
        saveRules = saveRules.with(rules);
        return this;
    }

    /** Declares {@linkplain Flag flags}, up to 256 in all. Declaring one again changes nothing. */
    public WorldBuilder flags(String... names) {
        for (String name : names) {
            Flags.checkMayDeclare(name, flags);
            flags.add(name);
        }
        return this;
    }

    /**
     * How many entities to make room for at first. The world grows past it.
     *
     * <p>The default is 1,024.
     */
    public WorldBuilder capacity(int entities) {
        capacity = positive("capacity", entities);
        return this;
    }

    /** The fixed step; 60 a second by default. */
    public WorldBuilder stepsPerSecond(int steps) {
        stepsPerSecond = positive("number of steps per second", steps);
        return this;
    }

    /**
     * How many threads share sight, {@link ParallelSystem}s and other bulk work; 1 by default. No result depends on it.
     * {@code dispose()} ends them.
     */
    public WorldBuilder threads(int threads) {
        this.threads = Workers.checkThreads(threads);
        sharedWorkers = null;
        return this;
    }

    /** As {@link #threads}, with workers that the caller owns, so that the levels of one game can share them. */
    public WorldBuilder workers(Workers workers) {
        sharedWorkers = workers;
        return this;
    }

    /**
     * Names the world. Handles and tickets are made from the name and the seed, so worlds that differ in either never
     * take one another's for their own. A game's levels get their names from {@code Levels}.
     */
    public WorldBuilder name(String name) {
        this.name = name;
        return this;
    }

    /** Seeds every stream from {@link QuiverWorld#random}, and the values of handles and tickets; 0 by default. */
    public WorldBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Adds a task for when every system has initialised, such as to reserve room or to spawn the first entities. */
    public WorldBuilder onBuilt(Consumer<QuiverWorld> task) {
        builtTasks.add(task);
        return this;
    }

    public QuiverWorld build() {
        if (built) {
            throw new IllegalStateException("This builder's systems belong to a world already. Use a new builder.");
        }
        built = true;
        Workers workers = sharedWorkers != null ? sharedWorkers : new Workers(threads);
        try {
            return buildWith(workers);
        } catch (Throwable e) {
            if (sharedWorkers == null) {
                workers.close();
            }
            throw e;
        }
    }

    private QuiverWorld buildWith(Workers workers) {
        systems.stream().filter(system -> debug || !Systems.isDebugOnly(system)).forEach(artemis::with);
        Settings settings = new Settings(
                capacity,
                stepsPerSecond,
                seed,
                name,
                workers,
                sharedWorkers == null,
                services.values().stream().<Object>map(Supplier::get).toList(),
                Map.copyOf(named),
                List.copyOf(savedTypes),
                List.copyOf(borrowed),
                Set.copyOf(flags),
                saveRules);
        Injection injection = new Injection(settings);
        WorldConfiguration configuration = artemis.with(
                        WorldConfigurationBuilder.Priority.HIGHEST, new Bootstrap(settings, injection))
                .register(injection)
                .build()
                .setInvocationStrategy(new FrameLoop());
        ManagerSlots.fill(configuration, capacity);
        configuration.expectedEntityCount(capacity);
        settings.services().forEach(configuration::register);
        named.forEach(configuration::register);
        QuiverWorld world = injection.checking(() -> {
            QuiverWorld started = new QuiverWorld(configuration);
            builtTasks.forEach(task -> task.accept(started));
            return started;
        });
        world.state().finishBuilding();
        return world;
    }

    private void addService(Class<?> type, Supplier<?> factory) {
        if (BaseSystem.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(type.getSimpleName() + " is a system. Add it by with().");
        }
        if (services.putIfAbsent(type, factory) != null) {
            throw new IllegalArgumentException("The world already has a " + type.getSimpleName() + ".");
        }
    }

    private static int positive(String what, int value) {
        if (value < 1) {
            throw new IllegalArgumentException("The " + what + " must be at least 1, not " + value + ".");
        }
        return value;
    }
}
