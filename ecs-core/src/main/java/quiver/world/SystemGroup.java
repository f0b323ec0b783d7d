package quiver.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the part of a game that a system belongs to. Profiles add up cost by group, and any name will do.
 *
 * <p>Only {@link #RENDERING} changes when a system runs: once for each picture rather than once for each step. Such a
 * system may read the simulation, and is refused any change to it.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SystemGroup {
    /** The group of a system that names none. */
    String LOGIC = "logic";

    String RENDERING = "rendering";
    String SOUND = "sound";

    String value();
}
