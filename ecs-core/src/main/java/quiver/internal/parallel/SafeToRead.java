package quiver.internal.parallel;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that all workers may query at once and that refuses their changes, so no system need declare it. A worker's
 * scratch space has it too. So do a world's registries, or a service that refers to one would seem to read all that is in it.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SafeToRead {}
