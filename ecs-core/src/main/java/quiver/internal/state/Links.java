package quiver.internal.state;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** How stored objects refer to the things that a world owns, which are found again rather than copied. */
public interface Links {
    /** For state that is in no world. */
    Links NONE = new Links() {};

    /** The entity of a link that concerns none. */
    int NO_ENTITY = -1;

    /** A thing by its name, and for a thing that belongs to an entity, that entity. */
    record Link(String name, int entity) {}

    /** The link to a value, or null if it should be copied. */
    default @Nullable Link linkTo(Object value) {
        return null;
    }

    /** Something of the right class while a snapshot is being checked, or null if the world has no such thing. */
    default @Nullable Object standIn(Link link) {
        return null;
    }

    /** The thing itself, once the snapshot's entities exist. */
    default @Nullable Object follow(Link link) {
        return null;
    }

    /** Whether an entity is alive in the snapshot that is being checked. */
    default boolean isAlive(int entity) {
        return false;
    }

    /** Is shown each field's value as it is stored: an object, or an array of the values of many owners. */
    default void stored(Field field, @Nullable Object value) {}

    /** Whether {@link #translate} changes values. */
    default boolean translates() {
        return false;
    }

    /** The value to give a field in place of the one that was stored. */
    default @Nullable Object translate(Field field, @Nullable Object value) {
        return value;
    }
}
