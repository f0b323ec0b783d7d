package quiver.state;

import java.util.function.Consumer;
import java.util.function.Function;
import quiver.internal.state.Rules;

/**
 * What a game tells Quiver about its saves: how to store other libraries' types, what it has dropped on purpose, and how
 * to migrate from its older versions. It is immutable. Give it to {@code WorldBuilder.saves} and to a {@link SaveFile}'s
 * header.
 *
 * <pre>{@code
 * static final SaveRules RULES = SaveRules.none()
 *         .withType(Path.class, String.class, Path::toString, Path::of)
 *         .withDropped("components/stats/fields/luck")
 *         .withMigration(2, Stats.class, old -> old.set("health", 10 * old.getInt("health")));
 * }</pre>
 *
 * <p>Some changes need no rule. A record's new component is 0, a new system that is off stays off, and a registered
 * object loads as today's object of that name. A change from {@code int} to {@code Integer}, or from {@code int[]} to
 * {@code long[]}, needs a migration. A {@link Stateful} class has dropped a value if its {@code load} does not read it
 * and its {@code save} no longer writes it.
 *
 * <p>An object whose fields are all in the file is made without a constructor. For one with a new or a
 * {@code transient} field, the shortest constructor that accepts zeros, empty strings, empty collections and nulls is
 * called first. If none does, a new field makes the load refuse, and a transient one is 0 or null.
 */
public interface SaveRules {
    /** No rules: a load refuses whatever it has no place for. */
    static SaveRules none() {
        return new Rules();
    }

    /**
     * A copy that stores objects of a type, and of its subtypes, as stand-ins: any value that Quiver can store. The
     * second function must make an object that behaves as the one given to the first.
     */
    <T, S> SaveRules withType(
            Class<T> type,
            Class<S> standIn,
            Function<? super T, ? extends S> toStandIn,
            Function<? super S, ? extends T> fromStandIn);

    /** A copy that loads files without these things, or anything under them. A refused load lists their names. */
    SaveRules withDropped(String... names);

    /**
     * A copy that changes the stored fields of each object of a class and of its subclasses, in files from before this
     * version of the game. The class may be a component, a table, a service, a system, a header or anything that their
     * fields hold. A game's version is that of its last migration, and 1 before it has any. Steps run in the order of
     * their versions. One may run more than once for an object, each time on the values as they were stored, so it
     * should change nothing but those.
     */
    SaveRules withMigration(int version, Class<?> type, Consumer<StoredFields> step);

    /** A copy with another's rules too, such as those of a plugin. */
    SaveRules with(SaveRules more);
}
