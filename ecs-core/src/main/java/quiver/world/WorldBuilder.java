package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.parallel.Workers;

/** Configures and builds one {@link QuiverWorld}. */
public final class WorldBuilder {
    private final WorldConfigurationBuilder artemis;
    private final Map<Class<?>, Object> services = new LinkedHashMap<>();
    private final Map<String, Object> named = new HashMap<>();
    private final List<BaseSystem> systems = new ArrayList<>();
    private final List<Class<?>> savedTypes = new ArrayList<>();
    private int capacity = 1024;
    private int stepsPerSecond = 60;
    private int threads = 1;
    private @Nullable Workers sharedWorkers;
    private long seed;
    private boolean debug;
    private boolean built;

    record Settings(
            int capacity,
            int stepsPerSecond,
            long seed,
            int threads,
            @Nullable Workers sharedWorkers,
            List<Object> services,
            Map<String, Object> named,
            List<Class<?>> savedTypes) {
        @Nullable
        Object service(Class<?> type) {
            for (int i = 0; i < services.size(); i++) {
                if (services.get(i).getClass() == type) {
                    return services.get(i);
                }
            }
            return null;
        }
    }

    WorldBuilder(WorldConfigurationBuilder artemis) {
        this.artemis = artemis;
    }

    /** Adds systems, which run in the order they were added. */
    public WorldBuilder with(BaseSystem... systems) {
        Collections.addAll(this.systems, systems);
        return this;
    }

    /** Whether to keep the {@link DebugOnly} systems given to {@link #with}; by default they are left out. */
    public WorldBuilder debug(boolean debug) {
        this.debug = debug;
        return this;
    }

    /** Adds an object that systems get by declaring a field of its class. See also {@link WorldService}. */
    public WorldBuilder service(Object service) {
        if (service instanceof BaseSystem) {
            throw new IllegalArgumentException(service.getClass().getSimpleName() + " is a system. Add it by with().");
        }
        if (services.putIfAbsent(service.getClass(), service) != null) {
            throw new IllegalArgumentException(
                    "The world already has a " + service.getClass().getSimpleName() + ".");
        }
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
     * Registers classes that a snapshot may hold and the world would not otherwise know when it loads one: components
     * and tables that no system names, and subclasses of a field's declared type.
     */
    public WorldBuilder saves(Class<?>... types) {
        Collections.addAll(savedTypes, types);
        return this;
    }

    /** How many entities to make room for at first. The world grows past it. */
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

    /** Seeds every stream from {@link QuiverWorld#random}; 0 by default. */
    public WorldBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    public QuiverWorld build() {
        if (built) {
            throw new IllegalStateException("This builder's systems belong to a world already. Use a new builder.");
        }
        built = true;
        systems.stream().filter(system -> debug || !Systems.isDebugOnly(system)).forEach(artemis::with);
        Settings settings = new Settings(
                capacity,
                stepsPerSecond,
                seed,
                threads,
                sharedWorkers,
                List.copyOf(services.values()),
                Map.copyOf(named),
                List.copyOf(savedTypes));
        WorldConfiguration configuration = artemis.with(
                        WorldConfigurationBuilder.Priority.HIGHEST, new Bootstrap(settings))
                .register(new Injection())
                .build()
                .setInvocationStrategy(new FrameLoop())
                .expectedEntityCount(capacity);
        services.forEach((type, service) -> configuration.register(type.getName(), service));
        named.forEach(configuration::register);
        return new QuiverWorld(configuration);
    }

    private static int positive(String what, int value) {
        if (value < 1) {
            throw new IllegalArgumentException("The " + what + " must be at least 1, not " + value + ".");
        }
        return value;
    }
}
