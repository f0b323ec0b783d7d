package quiver.internal.state;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** For a large structure of Quiver's that leads to no object of a game's. Each save's {@link SavedMarks search} skips it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface HoldsNoMarks {}
