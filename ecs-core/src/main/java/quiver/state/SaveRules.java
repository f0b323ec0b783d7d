package quiver.state;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a game tells Quiver about its saves: how to store other libraries' types, what it has dropped on purpose, and how
 * to migrate from its older versions. It is immutable. Give it to {@code WorldBuilder.saves} and to a {@link SaveFile}'s
 * header.
 *
 * <pre>{@code
 * static final SaveRules RULES = new SaveRules()
 *         .withType(Path.class, String.class, Path::toString, Path::of)
 *         .withDropped("components/stats/fields/luck")
 *         .withMigration(2, Stats.class, old -> old.set("health", 10 * old.getInt("health")));
 * }</pre>
 */
public final class SaveRules {
    static final int FIRST_VERSION = 1;

    private final List<TaughtForm<?, ?>> taught;
    private final List<String> dropped;
    private final List<Migration> migrations;

    private record Migration(int version, Class<?> type, Consumer<StoredFields> step) {}

    /** No rules: a load refuses whatever it has no place for. */
    public SaveRules() {
        this(List.of(), List.of(), List.of());
    }

    private SaveRules(List<TaughtForm<?, ?>> taught, List<String> dropped, List<Migration> migrations) {
        this.taught = taught;
        this.dropped = dropped;
        this.migrations = migrations;
    }

    /**
     * A copy that stores objects of a type, and of its subtypes, as stand-ins: any value that Quiver can store. The
     * second function must make an object that behaves as the one given to the first.
     */
    public <T, S> SaveRules withType(
            Class<T> type,
            Class<S> standIn,
            Function<? super T, ? extends S> toStandIn,
            Function<? super S, ? extends T> fromStandIn) {
        if (standIn.isPrimitive() || type.isAssignableFrom(standIn) || ScalarForm.suits(type)) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " cannot be stored as " + standIn.getSimpleName()
                            + ". Give a class that Quiver cannot store yet, and a stand-in of another, with boxes for numbers.");
        }
        return new SaveRules(
                plus(taught, new TaughtForm<>(type, standIn, toStandIn, fromStandIn)), dropped, migrations);
    }

    /** A copy that loads files without these things, or anything under them. A refused load lists their names. */
    public SaveRules withDropped(String... names) {
        return new SaveRules(
                taught, Stream.concat(dropped.stream(), Stream.of(names)).toList(), migrations);
    }

    /**
     * A copy that changes the stored fields of each object of a class and of its subclasses, in files from before this
     * version of the game. The class may be a component, a table, a service, a system, a header or anything that their
     * fields hold. A game's version is that of its last migration, and 1 before it has any. Steps run in the order of
     * their versions. One may run more than once for an object, each time on the values as they were stored, so it
     * should change nothing but those.
     */
    public SaveRules withMigration(int version, Class<?> type, Consumer<StoredFields> step) {
        if (version <= FIRST_VERSION) {
            throw new IllegalArgumentException(
                    "A game starts at version 1, so its first migration is to 2, not to " + version + ".");
        }
        if (type.isEnum() || type.getSuperclass() == null) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " has no stored fields to migrate. Name a class that has, or the one that holds it.");
        }
        return new SaveRules(taught, dropped, plus(migrations, new Migration(version, type, step)));
    }

    /** A copy with another's rules too, such as those of a plugin. */
    public SaveRules with(SaveRules more) {
        return new SaveRules(
                Stream.concat(taught.stream(), more.taught.stream()).toList(),
                Stream.concat(dropped.stream(), more.dropped.stream()).toList(),
                Stream.concat(migrations.stream(), more.migrations.stream()).toList());
    }

    int version() {
        return migrations.stream().mapToInt(Migration::version).max().orElse(FIRST_VERSION);
    }

    List<TaughtForm<?, ?>> taught() {
        return taught;
    }

    boolean allowsDropping(String name) {
        return dropped.stream().anyMatch(allowed -> name.equals(allowed) || name.startsWith(allowed + "/"));
    }

    List<Consumer<StoredFields>> stepsFor(Class<?> type, int storedVersion) {
        return migrations.stream()
                .filter(migration -> migration.type.isAssignableFrom(type) && migration.version > storedVersion)
                .sorted(Comparator.comparingInt(Migration::version))
                .map(Migration::step)
                .toList();
    }

    private static <T> List<T> plus(List<T> list, T element) {
        return Stream.concat(list.stream(), Stream.of(element)).toList();
    }
}
