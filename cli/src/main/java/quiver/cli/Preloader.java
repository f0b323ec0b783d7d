package quiver.cli;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import jdk.jfr.FlightRecorder;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import quiver.audio.SoundSystem;
import quiver.hunt.Hunt;
import quiver.hunt.play.Noises;
import quiver.hunt.play.Play;
import quiver.recording.FrameEvents;
import quiver.render.scene.RenderSystem;
import quiver.stats.FrameStats;
import quiver.world.QuiverWorld;

/**
 * Does while loading what HotSpot would otherwise do in the middle of a frame, allocating on the simulation thread. It
 * loads a class on first use; and before its optimising compiler takes a method, the thread that asked must create
 * every string constant of the method's class and load every class in its signature. For a method that runs once a
 * frame, that is minutes into a game, so no warm-up covers it.
 *
 * <p>Keep the preloader reachable, or the strings can be collected again.
 */
final class Preloader {
    private static final List<String> FOLLOWED_FULLY = List.of("quiver.", "com.artemis.");

    /** How many references to follow into other code, which soon leads to all of the JDK. */
    private static final int LIBRARY_DEPTH = 2;

    /** LWJGL picks it at run time, so no reference leads to it. */
    private static final String LWJGL_BACKEND = "org.lwjgl.system.MemoryBackendUnsafeLegacy";

    private static final int CLASS_CONSTANT = 7;
    private static final int STRING_CONSTANT = 8;

    private final Set<String> strings = new HashSet<>();
    private final Map<Class<?>, Integer> depths = new HashMap<>();
    private final Deque<Class<?>> pending = new ArrayDeque<>();

    private Preloader() {}

    /** Preloads the game, the systems of its world, what measures them, and the classes that those lead to. */
    static Preloader preload(QuiverWorld world) throws IOException {
        Preloader preloader = new Preloader();
        world.systems().forEach(system -> preloader.add(system.getClass(), 0));
        preloader.add(Hunt.class, 0);
        preloader.add(FrameStats.class, 0);
        boolean drawn = world.systems().stream().anyMatch(RenderSystem.class::isInstance);
        if (drawn || world.getSystem(SoundSystem.class) != null) {
            preloader.add(drawn ? Play.class : Noises.class, 0);
            load(LWJGL_BACKEND, Preloader.class, false).ifPresent(backend -> preloader.add(backend, 1));
        }
        if (FlightRecorder.isInitialized()) {
            preloader.add(FrameEvents.class, 0);
        }
        preloader.add(ManagementFactory.getThreadMXBean().getClass(), 0);
        while (!preloader.pending.isEmpty()) {
            preloader.visit(preloader.pending.remove());
        }
        return preloader;
    }

    private void add(Class<?> type, int depth) {
        if (depth < depths.getOrDefault(type, LIBRARY_DEPTH + 1)) {
            depths.put(type, depth);
            pending.add(type);
            if (type.getSuperclass() != null) {
                add(type.getSuperclass(), depth);
            }
        }
    }

    private void visit(Class<?> type) throws IOException {
        int depth = Objects.requireNonNull(depths.get(type));
        for (Object constant : constantsOf(type)) {
            if (constant instanceof String text) {
                strings.add(text.intern());
            } else if (constant instanceof Type named && depth < LIBRARY_DEPTH) {
                String name = named.getInternalName().replace('/', '.');
                boolean followed = FOLLOWED_FULLY.stream().anyMatch(name::startsWith);
                load(name, type, depth == 0).ifPresent(loaded -> add(loaded, followed ? 0 : depth + 1));
            }
        }
        if (depth < LIBRARY_DEPTH && Modifier.isAbstract(type.getModifiers()) && !type.isArray()) {
            internAbstractMethodErrors(type);
        }
    }

    /**
     * Where a class leaves an interface's method abstract, HotSpot may write a body that throws. Its message is then
     * a string constant of the class, though not in the class file.
     */
    private void internAbstractMethodErrors(Class<?> type) {
        for (Method method : type.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) {
                String signature =
                        Type.getInternalName(type) + "." + method.getName() + Type.getMethodDescriptor(method);
                strings.add(("Method " + signature + " is abstract").intern());
            }
        }
    }

    /** Its strings and the types that it names; none for an array, or for a class file too new for ASM. */
    private static List<Object> constantsOf(Class<?> type) throws IOException {
        try (InputStream file = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
            if (file == null) {
                return List.of();
            }
            ClassReader reader = new ClassReader(file);
            char[] buffer = new char[reader.getMaxStringLength()];
            return IntStream.range(1, reader.getItemCount())
                    .filter(item -> reader.getItem(item) > 0)
                    .filter(item -> isClassOrString(reader.readByte(reader.getItem(item) - 1)))
                    .mapToObj(item -> reader.readConst(item, buffer))
                    .toList();
        } catch (IllegalArgumentException tooNew) {
            return List.of();
        }
    }

    private static boolean isClassOrString(int tag) {
        return tag == CLASS_CONSTANT || tag == STRING_CONSTANT;
    }

    private static Optional<Class<?>> load(String name, Class<?> user, boolean inFull) {
        try {
            Class<?> type = Class.forName(name, inFull, user.getClassLoader());
            if (inFull) {
                // Listing the methods loads the classes in their signatures.
                var unused = type.getDeclaredMethods();
            }
            return Optional.of(type);
        } catch (ClassNotFoundException | LinkageError optionalDependency) {
            return Optional.empty();
        }
    }
}
