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

/** Configures and builds one {@link QuiverWorld}. */
public final class WorldBuilder {
    private final WorldConfigurationBuilder artemis;
    private final Map<Class<?>, Object> services = new LinkedHashMap<>();
    private final Map<String, Object> named = new HashMap<>();
    private final List<BaseSystem> systems = new ArrayList<>();
    private int capacity = 1024;
    private int stepsPerSecond = 60;
    private long seed;
    private boolean debug;
    private boolean built;

    record Settings(int capacity, int stepsPerSecond, long seed, List<Object> services) {}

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
        return register(service.getClass().getName(), service);
    }

    /** Adds an object for fields marked with Artemis' {@code @Wire(name = ...)}. */
    public WorldBuilder register(String name, Object value) {
        named.put(name, value);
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
        Settings settings = new Settings(capacity, stepsPerSecond, seed, List.copyOf(services.values()));
        WorldConfiguration configuration = artemis.with(
                        WorldConfigurationBuilder.Priority.HIGHEST, new Bootstrap(settings))
                .register(new Injection())
                .build()
                .setInvocationStrategy(new FrameLoop())
                .expectedEntityCount(capacity);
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
