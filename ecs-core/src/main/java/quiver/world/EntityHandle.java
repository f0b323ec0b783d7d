package quiver.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field or a column that holds handles, as Artemis' {@code @EntityId} marks one that holds ids. After a
 * {@linkplain QuiverWorld#moveTo move} each names the same entity, and resolves whenever that is in the same world.
 * It may be a {@code long}, a {@code long[]}, a {@code LongArrayList} or an {@code ArrayList<Long>}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface EntityHandle {}
