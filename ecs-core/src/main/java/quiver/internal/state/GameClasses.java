package quiver.internal.state;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.World;
import java.lang.reflect.Modifier;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.state.SavedAs;

/**
 * Tells a game's own classes, whose fields are their meaning, from a library's, whose fields may hold hash codes,
 * addresses or caches. A class is the game's if it comes from the same jar or folder as one of its components or saved
 * services, or from under the same root package, such as {@code com.example}.
 */
final class GameClasses {
    private static final List<String> LIBRARIES = List.of("com.artemis.", FastutilForms.PACKAGE, GdxForms.PACKAGE);

    private static final Pattern ROOT_PACKAGE =
            Pattern.compile("(?:com|io)\\.git(?:hub|lab)\\.[^.]+|(?:[a-z]{2,3}|quiver)\\.[^.]+|[^.]*");

    private final Set<String> sources = new HashSet<>();
    private final Set<String> rootPackages = new HashSet<>();

    /** Whether a class's fields are in reach, and not the insides of the JDK, Artemis or fastutil. */
    static boolean isOpen(Class<?> type) {
        return type != Object.class
                && !Stream.of(BaseSystem.class, World.class).anyMatch(base -> base.isAssignableFrom(type))
                && withState(type)
                        .allMatch(each -> !each.getName().startsWith("com.artemis.")
                                && !each.getName().startsWith(FastutilForms.PACKAGE)
                                && each.getModule().isOpen(each.getPackageName(), GameClasses.class.getModule()));
    }

    static Unstorable foreign(Class<?> type) {
        return BaseSystem.class.isAssignableFrom(type) || type == Entity.class
                ? new Unstorable(type, "which is not one of this world's. Keep one that is")
                : new Unstorable(type, "whose fields are not the game's own. Teach it by SaveRules.withType()");
    }

    /** Counts a class, and those from the same place, as the game's. */
    void add(Class<?> type) {
        // Quiver stores a few classes of its own, which says nothing of the rest.
        if (!(type.getName().startsWith("quiver.") && sourceOf(type).equals(sourceOf(GameClasses.class)))) {
            sources.add(sourceOf(type));
        }
        rootPackages.add(rootPackageOf(type));
    }

    void addAll(GameClasses others) {
        sources.addAll(others.sources);
        rootPackages.addAll(others.rootPackages);
    }

    /** Whether a class may be copied field by field. A record's fields are its contract, whoever wrote it. */
    boolean vouchFor(Class<?> type) {
        return type.isRecord()
                || Component.class.isAssignableFrom(type)
                || withState(type).allMatch(each -> isOwn(each) || GdxForms.isPlain(each.getName()));
    }

    boolean isOwn(Class<?> type) {
        return type.isAnnotationPresent(SavedAs.class)
                || (LIBRARIES.stream().noneMatch(type.getName()::startsWith)
                        && (sources.contains(sourceOf(type)) || rootPackages.contains(rootPackageOf(type))));
    }

    /** The class, and each superclass that gives it a field. */
    private static Stream<Class<?>> withState(Class<?> type) {
        return Reflect.lineage(type)
                .filter(each -> each == type
                        || Arrays.stream(each.getDeclaredFields())
                                .anyMatch(field -> !Modifier.isStatic(field.getModifiers())));
    }

    private static String sourceOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return source == null ? "loader " + type.getClassLoader() : String.valueOf(source.getLocation());
    }

    private static String rootPackageOf(Class<?> type) {
        Matcher root = ROOT_PACKAGE.matcher(type.getPackageName());
        return root.lookingAt() ? root.group() : "";
    }
}
