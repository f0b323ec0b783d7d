package quiver.stats;

import java.security.CodeSource;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** Distinguishes the classes of a game, of Quiver and of Artemis from those of other libraries and the JDK. */
final class GameCode {
    /** The first word of the package matters when a game is packed into one jar with its libraries. */
    private record Home(String location, String topPackage) {
        static Home of(Class<?> type) {
            CodeSource source = type.getProtectionDomain().getCodeSource();
            String name = type.getName();
            return new Home(
                    source == null ? "" : String.valueOf(source.getLocation()),
                    name.substring(0, name.indexOf('.') + 1));
        }
    }

    private final Set<Home> homes;

    GameCode(Collection<? extends Class<?>> samples) {
        homes = samples.stream().map(Home::of).collect(Collectors.toSet());
    }

    boolean contains(Class<?> type) {
        return type.getName().startsWith("quiver.")
                || type.getName().startsWith("com.artemis.")
                || homes.contains(Home.of(type));
    }
}
