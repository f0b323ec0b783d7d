package quiver.stats;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import quiver.internal.state.Reflect;
import quiver.world.QuiverWorld;

/**
 * Does now what HotSpot would otherwise do in the middle of a frame, allocating on the game's thread. A count of bytes
 * that follows is then the game's own, and no allowance for the JVM is needed.
 *
 * <p>HotSpot loads a class on first use. And before its optimising compiler takes a method, the thread that asked must
 * create every string constant of the method's class and load every class in its signature. For a method that runs
 * once a frame, that is minutes into a game, so no warm-up covers it.
 *
 * <p>Call it after the warm-up, when the JVM has loaded what the frames use. The first call takes a few seconds, and
 * later ones work only on the classes that are new. It runs no static initialiser that could affect the game.
 */
public final class Preloader {
    /** How many references to follow from the game into other code, which soon leads to all of the JDK. */
    private static final int LIBRARY_DEPTH = 2;

    /** Holds each class's strings for as long as the class lives, or they could be collected and created again. */
    private static final ClassValue<List<String>> STRINGS = oncePerClass(Preloader::prepareForCompiler);

    private static final ClassValue<List<Class<?>>> REFERENCES = oncePerClass(Preloader::prepareForFirstUse);

    private Preloader() {}

    /** Preloads for the game that this world's systems belong to. */
    public static void preload(QuiverWorld world) {
        preload(classesOfSystems(world));
    }

    /** Preloads for the game that these classes belong to. One from each of its jars or class folders is enough. */
    public static void preload(Collection<? extends Class<?>> samples) {
        GameCode game = new GameCode(samples);
        Set<Class<?>> classes = LoadedClasses.seenFrom(samples);
        List<Class<?>> frontier = classes.stream().filter(game::contains).toList();
        Set<Class<?>> reached = new HashSet<>(frontier);
        for (int depth = 0; depth < LIBRARY_DEPTH; depth++) {
            frontier = follow(frontier, game, reached);
        }
        classes.addAll(reached);
        classes.forEach(STRINGS::get);
    }

    static List<Class<?>> classesOfSystems(QuiverWorld world) {
        return world.systems().stream().<Class<?>>map(Object::getClass).toList();
    }

    /** Follows references through all of the game's code, and returns the other classes that they first lead to. */
    private static List<Class<?>> follow(List<Class<?>> start, GameCode game, Set<Class<?>> reached) {
        List<Class<?>> pending = new ArrayList<>(start);
        List<Class<?>> outside = new ArrayList<>();
        for (int next = 0; next < pending.size(); next++) {
            Class<?> type = pending.get(next);
            for (Class<?> named : REFERENCES.get(type)) {
                if (reached.add(named)) {
                    // A class runs its superclass's code as its own.
                    (game.contains(named) || named == type.getSuperclass() ? pending : outside).add(named);
                }
            }
        }
        return outside;
    }

    /** Links the class, initialises it if that is harmless, and loads the classes that it names. */
    private static List<Class<?>> prepareForFirstUse(Class<?> type) {
        try {
            // Reflection links a class without initialising it.
            var unused = type.getDeclaredConstructors();
            if (StaticInitialisers.isHarmless(type)) {
                Class.forName(type.getName(), true, type.getClassLoader());
            }
        } catch (ClassNotFoundException | LinkageError optionalDependency) {
            // The game cannot use this class either.
        }
        return load(ClassFile.of(type).namedClasses(), type);
    }

    private static List<String> prepareForCompiler(Class<?> type) {
        ClassFile file = ClassFile.of(type);
        var unused = load(file.signatureClasses(), type);
        return Stream.concat(file.strings().stream(), abstractMethodErrors(type))
                .map(String::intern)
                .toList();
    }

    /**
     * Where a class leaves an interface's method abstract, HotSpot may write a body that throws. Its message is then
     * a string constant of the class, though not in the class file.
     */
    private static Stream<String> abstractMethodErrors(Class<?> type) {
        if (!Modifier.isAbstract(type.getModifiers())
                || (type.getSuperclass() == null && type.getInterfaces().length == 0)) {
            return Stream.empty();
        }
        try {
            return Stream.of(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()))
                    .map(method -> "Method " + signature(type, method) + " is abstract");
        } catch (LinkageError optionalDependency) {
            return Stream.empty();
        }
    }

    private static String signature(Class<?> type, Method method) {
        return Type.getInternalName(type) + "." + method.getName() + Type.getMethodDescriptor(method);
    }

    private static List<Class<?>> load(Set<String> names, Class<?> user) {
        return names.stream()
                .flatMap(name -> Stream.<Class<?>>ofNullable(Reflect.find(name, user.getClassLoader())))
                .collect(Collectors.toUnmodifiableList());
    }

    private static <T> ClassValue<T> oncePerClass(Function<Class<?>, T> work) {
        return new ClassValue<>() {
            @Override
            protected T computeValue(Class<?> type) {
                return work.apply(type);
            }
        };
    }
}
