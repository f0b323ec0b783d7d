package quiver.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field of a service or a system as part of the simulation's state: it is hashed, saved and loaded, and a reset
 * puts it back as it was when the world was built. It can hold whatever a component's field can.
 *
 * <p>An array, collection or object in a final field is refilled rather than replaced. So is, in any field, one whose
 * declared type is {@link Stateful} or has saved fields of its own.
 *
 * <p>A mark that cannot take effect is an error when the world is built: one on a static or a transient field, or inside
 * an object that is held only by unmarked fields.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Saved {}
