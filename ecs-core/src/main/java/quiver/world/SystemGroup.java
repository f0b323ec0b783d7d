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
 *
 * <p>A rendering system is refused spawning, despawning, adding or removing rows and components, moving, scheduling,
 * pausing, switching other groups' systems, and changing terrain, sight, turns or colliders. It is also refused the
 * world's random streams and publishing on the world's event channels, so it should make its own for effects. It may
 * leave a save or a load to {@link QuiverWorld#afterFrame}.
 *
 * <p>Its questions about sight get up-to-date answers, but store no view, publish no delta and explore nothing. To set
 * goals, a range or a work limit, it needs a distance field or a pathfinder of its own.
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
