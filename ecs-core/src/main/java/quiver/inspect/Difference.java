package quiver.inspect;

import org.jspecify.annotations.Nullable;

/**
 * A place in which two worlds or saves differ. Its texts are safe to print.
 *
 * @param entity the id of the entity, or -1 for a field that belongs to none, such as the clock's
 * @param field the path to the value, as in {@code Pack.items[2].charges}
 * @param first the value in the first world, or null if that has none
 * @param second the value in the second world, or null if that has none
 */
public record Difference(
        int entity,
        String field,
        @Nullable String first,
        @Nullable String second) {
    @Override
    public String toString() {
        return (entity < 0 ? "" : "entity " + entity + ": ") + field + " is " + orMissing(first) + " in the first and "
                + orMissing(second) + " in the second";
    }

    private static String orMissing(@Nullable String value) {
        return value == null ? "missing" : value;
    }
}
