package quiver.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field or a column that holds tickets of actions. After a {@linkplain QuiverWorld#moveTo move} each names the
 * same action in the new world, or none if that stayed behind. It may have the types that an {@link EntityHandle} may.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Ticket {}
