package quiver.cli;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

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

    private final Set<String> strings = new HashSet<>();
    private final Map<Class<?>, Integer> depths = new HashMap<>();
    private final Deque<Class<?>> pending = new ArrayDeque<>();

    private Preloader() {}

    /** Preloads these classes and those that they lead to. */
    static Preloader preload(Class<?>... roots) throws IOException {
        Preloader preloader = new Preloader();
        for (Class<?> root : roots) {
            preloader.add(root, 0);
        }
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
        ConstantPool pool = ConstantPool.of(type);
        pool.strings().forEach(text -> strings.add(text.intern()));
        int depth = Objects.requireNonNull(depths.get(type));
        if (depth == LIBRARY_DEPTH) {
            return;
        }
        for (String name : pool.classNames()) {
            boolean followed = FOLLOWED_FULLY.stream().anyMatch(name::startsWith);
            load(name, type, depth == 0).ifPresent(named -> add(named, followed ? 0 : depth + 1));
        }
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
