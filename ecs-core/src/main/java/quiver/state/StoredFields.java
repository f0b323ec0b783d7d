package quiver.state;

import com.artemis.World;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one stored object, or the columns of one row, as a {@linkplain SaveRules#withMigration migration} sees
 * them. Names are the stored ones. When the last step is done, each value goes into today's field of its name, and one
 * that has no such field makes the load refuse.
 *
 * <p>A step that gets an object which leads back to the migrated one, such as a deck whose cards know their owner, runs
 * again as that cycle is completed. It must only read what it gets: it should {@link #set} a changed copy, or make the
 * change in {@link #afterLoad}. The load is refused if it changes the fields or elements of such an object, but a
 * change further inside is not detected.
 */
public interface StoredFields {
    boolean has(String name);

    boolean getBoolean(String name);

    int getInt(String name);

    long getLong(String name);

    float getFloat(String name);

    double getDouble(String name);

    /** A text, or the name of an enum constant, which the game need not have any more. */
    @Nullable
    String getText(String name);

    /** An object, built with today's classes. A step may change it. */
    <T> @Nullable T get(String name, Class<T> type);

    /** The fields of an object whose class the game need not have any more, or null for null. They are only to read. */
    @Nullable
    StoredFields getFields(String name);

    /** Adds or replaces a value. A number must fit its field exactly. An enum constant may be given by its name. */
    void set(String name, @Nullable Object value);

    void remove(String name);

    /**
     * Runs a task once the world is loaded, such as to give the entity a component that was split from this one. It gets
     * the entity that has this component or row, or -1 for any other object.
     */
    void afterLoad(ObjIntConsumer<World> task);
}
