package quiver.stats;

import java.security.CodeSource;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Distinguishes the classes of a game, of Quiver and of Artemis from those of other libraries and the JDK. */
final class GameCode {
    /** The first word of a package matters when a game is packed into one jar with its libraries. */
    private final Map<String, Set<String>> locationsByTopPackage = new HashMap<>();

    GameCode(Collection<? extends Class<?>> samples) {
        for (Class<?> sample : samples) {
            locationsByTopPackage
                    .computeIfAbsent(topPackageOf(sample), name -> new HashSet<>())
                    .add(locationOf(sample));
        }
    }

    boolean contains(Class<?> type) {
        String name = type.getName();
        Set<String> locations = locationsByTopPackage.get(topPackageOf(type));
        return (name.startsWith("quiver.") && !isTool(name))
                || name.startsWith("com.artemis.")
                || (locations != null && locations.contains(locationOf(type)));
    }

    /** The command and the harness call a game, and no frame calls them. They lead to thousands of classes. */
    private static boolean isTool(String name) {
        return name.startsWith("quiver.cli.") || name.startsWith("quiver.harness.");
    }

    private static String topPackageOf(Class<?> type) {
        return type.getName().substring(0, type.getName().indexOf('.') + 1);
    }

    private static String locationOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return source == null ? "" : String.valueOf(source.getLocation());
    }
}
