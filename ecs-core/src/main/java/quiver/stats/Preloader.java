package quiver.stats;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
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
 * <p>Call it after the warm-up, when the JVM has loaded what the frames use. The first call takes a second or two, and
 * later ones work only on the classes that are new. It runs no static initialiser that could affect the game.
 */
public final class Preloader {
    /** How many references to follow from the game into other code, which soon leads to all of the JDK. */
    private static final int LIBRARY_DEPTH = 2;

    private static final ClassValue<Progress> PROGRESS = new ClassValue<>() {
        @Override
        protected Progress computeValue(Class<?> type) {
            return new Progress();
        }
    };

    /** What has been done for a class. Two threads may both do a step, which does no harm. */
    private static final class Progress {
        volatile @Nullable List<Class<?>> references;

        /** Held for as long as the class lives, or they could be collected and created again. */
        volatile @Nullable List<String> strings;
    }

    // All of this code runs cold, thousands of times, so it reads each file once and uses no streams.
    private final Map<Class<?>, ClassFile> files = new HashMap<>();
    private final StaticInitialisers initialisers = new StaticInitialisers(this::fileOf);
    private final Map<@Nullable ClassLoader, Set<String>> loadedDescriptors = new HashMap<>();
    private final GameCode game;

    private Preloader(GameCode game) {
        this.game = game;
    }

    /** Preloads for the game that this world's systems belong to. */
    public static void preload(QuiverWorld world) {
        preload(classesOfSystems(world));
    }

    /** Preloads for the game that these classes belong to. One from each of its jars or class folders is enough. */
    public static void preload(Collection<? extends Class<?>> samples) {
        new Preloader(new GameCode(samples)).prepare(LoadedClasses.usedSoFar(samples));
    }

    static List<Class<?>> classesOfSystems(QuiverWorld world) {
        return world.systems().stream().<Class<?>>map(Object::getClass).toList();
    }

    private void prepare(Set<Class<?>> classes) {
        List<Class<?>> frontier = classes.stream().filter(game::contains).toList();
        Set<Class<?>> reached = new HashSet<>(frontier);
        for (int depth = 0; depth < LIBRARY_DEPTH; depth++) {
            frontier = follow(frontier, reached);
        }
        classes.addAll(reached);
        classes.forEach(this::prepareForCompiler);
    }

    /** Follows references through all of the game's code, and returns the other classes that they first lead to. */
    private List<Class<?>> follow(List<Class<?>> start, Set<Class<?>> reached) {
        List<Class<?>> pending = new ArrayList<>(start);
        List<Class<?>> outside = new ArrayList<>();
        for (int next = 0; next < pending.size(); next++) {
            Class<?> type = pending.get(next);
            for (Class<?> named : prepareForFirstUse(type)) {
                if (reached.add(named)) {
                    // A class runs its superclass's code as its own.
                    (game.contains(named) || named == type.getSuperclass() ? pending : outside).add(named);
                }
            }
        }
        return outside;
    }

    /** Links the class, initialises it if that is harmless, and loads and returns the classes that it names. */
    private List<Class<?>> prepareForFirstUse(Class<?> type) {
        Progress progress = PROGRESS.get(type);
        List<Class<?>> references = progress.references;
        if (references == null) {
            link(type);
            references = new ArrayList<>();
            for (String name : fileOf(type).namedClasses()) {
                Class<?> named = load(name, type);
                if (named != null) {
                    references.add(named);
                }
            }
            progress.references = references;
        }
        return references;
    }

    private void link(Class<?> type) {
        try {
            // Reflection links a class without initialising it.
            var unused = type.getDeclaredConstructors();
            if (initialisers.isHarmless(type)) {
                Class.forName(type.getName(), true, type.getClassLoader());
            }
        } catch (ClassNotFoundException | LinkageError optionalDependency) {
            // The game cannot use this class either.
        }
    }

    /** Creates the class's strings, and loads the classes that its methods take or return. */
    private void prepareForCompiler(Class<?> type) {
        Progress progress = PROGRESS.get(type);
        if (progress.strings != null) {
            return;
        }
        ClassFile file = fileOf(type);
        files.remove(type);
        Set<String> loaded = loadedDescriptors.computeIfAbsent(type.getClassLoader(), loader -> new HashSet<>());
        for (ClassFile.Member method : file.methods()) {
            if (loaded.add(method.descriptor())) {
                loadClassesIn(method.descriptor(), type);
            }
        }
        List<String> strings = new ArrayList<>(file.strings());
        addAbstractMethodErrors(type, strings);
        strings.replaceAll(String::intern);
        progress.strings = strings;
        // It runs the code that it inherits, too.
        if (type.getSuperclass() != null) {
            prepareForCompiler(type.getSuperclass());
        }
        for (Class<?> implemented : type.getInterfaces()) {
            prepareForCompiler(implemented);
        }
    }

    /** A descriptor such as {@code (I[Ljava/lang/String;)V} has each class between an L and a semicolon. */
    private static void loadClassesIn(String descriptor, Class<?> user) {
        int end = 0;
        for (int start = descriptor.indexOf('L'); start >= 0; start = descriptor.indexOf('L', end)) {
            end = descriptor.indexOf(';', start);
            int array = start;
            while (descriptor.charAt(array - 1) == '[') {
                array--;
            }
            var unused = load(
                    array < start ? descriptor.substring(array, end + 1) : descriptor.substring(start + 1, end), user);
        }
    }

    /**
     * Where a class leaves an interface's method abstract, HotSpot may write a body that throws. Its message is then
     * a string constant of the class, though not in the class file.
     */
    private static void addAbstractMethodErrors(Class<?> type, List<String> strings) {
        if (!Modifier.isAbstract(type.getModifiers())
                || (type.getSuperclass() == null && type.getInterfaces().length == 0)) {
            return;
        }
        try {
            for (Method method : type.getMethods()) {
                if (Modifier.isAbstract(method.getModifiers())) {
                    strings.add("Method " + Type.getInternalName(type) + "." + method.getName()
                            + Type.getMethodDescriptor(method) + " is abstract");
                }
            }
        } catch (LinkageError optionalDependency) {
            // The game cannot use this class either.
        }
    }

    private ClassFile fileOf(Class<?> type) {
        return files.computeIfAbsent(type, ClassFile::of);
    }

    private static @Nullable Class<?> load(String internalName, Class<?> user) {
        return Reflect.find(internalName.replace('/', '.'), user.getClassLoader());
    }
}
