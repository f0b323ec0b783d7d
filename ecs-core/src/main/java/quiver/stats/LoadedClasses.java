package quiver.stats;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.management.JMException;
import javax.management.ObjectName;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Reflect;

/** Lists the classes that the JVM has loaded, by the diagnostic command that {@code jcmd} calls VM.class_hierarchy. */
final class LoadedClasses {
    private LoadedClasses() {}

    /**
     * These classes, and the initialised ones that their class loaders or Quiver's can see. One that is only loaded has run
     * no code and has no instance.
     */
    static Set<Class<?>> usedSoFar(Collection<? extends Class<?>> samples) {
        Set<Class<?>> classes = new HashSet<>(samples);
        classes.add(LoadedClasses.class);
        List<ClassLoader> loaders =
                classes.stream().map(Class::getClassLoader).distinct().toList();
        Predicate<Class<?>> isUnused = testForUninitialised();
        for (String line : hierarchy().split("\n", -1)) {
            String name = nameIn(line);
            for (int index = 0; name != null && index < loaders.size(); index++) {
                Class<?> found = Reflect.find(name, loaders.get(index));
                if (found != null && !isUnused.test(found)) {
                    classes.add(found);
                }
            }
        }
        return classes;
    }

    /** As in {@code |  |--java.util.ArrayList/null}. A hidden class has a second slash, and cannot be found by name. */
    private static @Nullable String nameIn(String line) {
        int slash = line.indexOf('/');
        int branch = line.indexOf("--");
        return slash < 0 || slash != line.lastIndexOf('/')
                ? null
                : line.substring(branch < 0 || branch > slash ? 0 : branch + 2, slash);
    }

    /** From JDK 22 on, the JVM does not tell. Every loaded class then counts as used, and preloading takes longer. */
    private static Predicate<Class<?>> testForUninitialised() {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Method test = unsafe.getMethod("shouldBeInitialized", Class.class);
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            Object target = instance.get(null);
            return type -> Boolean.TRUE.equals(Reflect.call(test, target, type));
        } catch (ReflectiveOperationException unsupported) {
            return type -> false;
        }
    }

    /** Empty on a JVM that lacks the command. Less is then preloaded, so a count of bytes can only be higher. */
    private static String hierarchy() {
        try {
            return (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "vmClassHierarchy",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
        } catch (JMException unsupported) {
            return "";
        }
    }
}
