package quiver.world;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the tables, components, services and other systems that a system only reads. With this mark or {@link Writes}, the
 * system is <i>declared</i>, and may run at the same time as the declared systems next to it.
 *
 * <pre>{@code
 * @All({Position.class, Velocity.class})
 * @Reads(Velocities.class)
 * @Writes(Positions.class)
 * final class Drift extends PackedSystem { ... }
 * }</pre>
 *
 * <p>Neighbours form one {@linkplain QuiverWorld#stages stage} if none writes what another reads or writes, and none is
 * marked to {@linkplain RunsAfter run after} another. So the result is that of running them in order. A system may always
 * write its own fields and the objects that they hold, so two that hold the same array or other changeable object take turns.
 * To let both read it at once, put it in a service. It counts as reading whatever a service or a system that it names refers to. The marks of its
 * superclasses count too. Terrain, the tile index, sight, lights, walk maps, distance fields, colliders and flags need no mark.
 *
 * <p>From {@code checkProcessing()} to {@code end()}, a declared system is refused all that a {@link ParallelSystem}'s loop
 * is, and cannot start a loop of its own. A wrong declaration is an error on any number of threads:
 *
 * <ul>
 *   <li>The world is not built if the system, or an object in its fields, refers to something that it has not declared.
 *   <li>Looking up a table, mapper, component, service or system in the world while it runs is refused.
 *   <li>A write that it has not declared is found by comparing checksums of the stage's data before and after it. That reads
 *       all the data once for each system, so it is done on every frame only if assertions are enabled for one of the stage's
 *       classes, as they are in tests. Otherwise it is done on the stage's runs 1, 2, 4, 8, 16, 32 and 64, and
 *       then on every 256th for a changing sample of about a thousand elements of each array. Checked runs use one thread.
 *       A write that is made only on other runs goes unnoticed, so test with assertions.
 * </ul>
 *
 * <p>The checksums cannot see into an object with a volatile field, or one of the JDK's other than a collection, map, number or bit set:
 * a {@link java.util.Random}, say. Two systems that lead to the same such object when the world is built take turns. Static
 * fields are not checked at all. A run allocates nothing, unless a check meets a new class or more objects than before.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Reads {
    Class<?>[] value();
}
