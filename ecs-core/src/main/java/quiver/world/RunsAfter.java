package quiver.world;

import com.artemis.BaseSystem;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the systems that this one must follow in a frame. Systems run in the order they were added, and a world in which
 * that order is wrong is not built. A class stands for its subclasses too, and one that the world lacks is ignored. The
 * marks of a system's superclasses count as well.
 *
 * <p>Marks that form a cycle are refused. To require the other system as well, declare a field of its class.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface RunsAfter {
    Class<? extends BaseSystem>[] value();
}
