package quiver.internal.state;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import quiver.state.SaveRules;
import quiver.state.StoredFields;

/** The one implementation of {@link SaveRules}. */
public final class Rules implements SaveRules {
    static final int FIRST_VERSION = 1;

    private final List<TaughtForm<?, ?>> taught;
    private final List<String> dropped;
    private final List<Migration> migrations;

    private record Migration(int version, Class<?> type, Consumer<StoredFields> step) {}

    public Rules() {
        this(List.of(), List.of(), List.of());
    }

    private Rules(List<TaughtForm<?, ?>> taught, List<String> dropped, List<Migration> migrations) {
        this.taught = taught;
        this.dropped = dropped;
        this.migrations = migrations;
    }

    @Override
    public <T, S> Rules withType(
            Class<T> type,
            Class<S> standIn,
            Function<? super T, ? extends S> toStandIn,
            Function<? super S, ? extends T> fromStandIn) {
        if (standIn.isPrimitive() || type.isAssignableFrom(standIn) || ScalarForm.suits(type)) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " cannot be stored as " + standIn.getSimpleName()
                            + ". Give a class that Quiver cannot store yet, and a stand-in of another, with boxes for numbers.");
        }
        return new Rules(plus(taught, new TaughtForm<>(type, standIn, toStandIn, fromStandIn)), dropped, migrations);
    }

    @Override
    public Rules withDropped(String... names) {
        return new Rules(
                taught, Stream.concat(dropped.stream(), Stream.of(names)).toList(), migrations);
    }

    @Override
    public Rules withMigration(int version, Class<?> type, Consumer<StoredFields> step) {
        if (version <= FIRST_VERSION) {
            throw new IllegalArgumentException(
                    "A game starts at version 1, so its first migration is to 2, not to " + version + ".");
        }
        if (type.isEnum() || type.getSuperclass() == null) {
            throw new IllegalArgumentException(type.getSimpleName()
                    + " has no stored fields to migrate. Name a class that has, or the one that holds it.");
        }
        return new Rules(taught, dropped, plus(migrations, new Migration(version, type, step)));
    }

    @Override
    public Rules with(SaveRules other) {
        Rules more = (Rules) other;
        return new Rules(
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
