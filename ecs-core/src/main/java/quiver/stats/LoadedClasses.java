package quiver.stats;

import java.lang.management.ManagementFactory;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import quiver.internal.state.Reflect;

/** Lists the classes that the JVM has loaded, by the diagnostic command that {@code jcmd} calls VM.class_hierarchy. */
final class LoadedClasses {
    /** As in {@code |  |--java.util.ArrayList/null}. A hidden class has a second slash, and cannot be found by name. */
    private static final Pattern LINE = Pattern.compile("^[| -]*+([^/\\s]++)/[^/\\s]++(?!/)", Pattern.MULTILINE);

    private LoadedClasses() {}

    /** These classes, and the loaded ones that their class loaders or Quiver's can see. */
    static Set<Class<?>> seenFrom(Collection<? extends Class<?>> samples) {
        Set<Class<?>> classes = new HashSet<>(samples);
        classes.add(LoadedClasses.class);
        List<ClassLoader> loaders =
                classes.stream().map(Class::getClassLoader).distinct().toList();
        LINE.matcher(hierarchy())
                .results()
                .flatMap(line -> loaders.stream().<Class<?>>map(loader -> Reflect.find(line.group(1), loader)))
                .filter(Objects::nonNull)
                .forEach(classes::add);
        return classes;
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
