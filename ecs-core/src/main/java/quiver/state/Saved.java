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
 *
 * <h2>What a field may hold</h2>
 *
 * <ul>
 *   <li>Primitives, their boxes, strings, enums, {@code UUID}, {@code Locale}, {@code BigInteger}, {@code BigDecimal},
 *       and the dates, times, durations and zones of {@code java.time}.
 *   <li>The game's own static classes, and any records. A class is the game's own if it is marked {@link SavedAs}, or
 *       shares a jar, a folder or a root package such as {@code com.example} with one of its components or saved
 *       services.
 *   <li>Arrays. The lists, sets, maps and queues of {@code java.util}, except {@code WeakHashMap} and
 *       {@code Properties}, and the concurrent ones that do not block. {@code List.of} and its kin, and the empty,
 *       singleton, unmodifiable and synchronized collections of {@code Collections}. {@code Optional}, {@code BitSet},
 *       {@code StringBuilder}, the atomics, {@code Date} and {@code Random}.
 *   <li>fastutil's lists, sets, maps, queues and pairs, except sorted pairs and those with a custom hash strategy.
 *   <li>libGDX's {@code Array} and its kin, {@code Queue}, maps, sets, {@code BinaryHeap}, {@code Bits},
 *       {@code RandomXS128}, {@code Color}, vectors, matrices and shapes.
 *   <li>{@code Bag}, {@code IntBag}, {@code RandomStream}, {@code Route}, {@code Waypoints} and {@code TileSet}.
 *   <li>What a world owns: an {@code Entity}, another component, a service, a system, an {@code ActionType} or one of
 *       its random streams. It is looked up again in the loading world.
 *   <li>Anything given to {@code WorldBuilder.register}, and the types given to {@link SaveRules#withType}.
 * </ul>
 *
 * <p>A graph may have shared objects, cycles and any depth. A collection keeps its order, comparator, default value and
 * access order, and a wrapper still shows the collection that it wraps. A hash table's order is the same from run to
 * run only if its keys' hash codes are, and never for {@code Set.of} and {@code Map.of}. One of the JDK's in a final
 * field is refilled, and its table cannot shrink.
 *
 * <p>Anything else makes saving throw a {@link SaveException} before any file is touched. That includes a lambda, a
 * view such as {@code keySet()}, and whatever would load differently, such as a record whose constructor changes its
 * arguments. To find that out, saving builds the objects once. That calls the constructors of records and the functions
 * of taught types, and other constructors only if a key or a record needs a {@code transient} field.
 *
 * <h2>Loading</h2>
 *
 * <p>A {@code Random} or an object of a taught type is replaced even in a final field, so an unmarked field that holds
 * a saved {@code Random} is an error. A {@code transient} field is initialised before the stored ones are set, so
 * compute anything that it derives from them on first use.
 *
 * <p>A built-in terrain type loads as itself. Without a registered name, any other terrain type or a shape template
 * loads as an equal one that the world knows, or else as a copy. A projectile type must have a name or have been
 * reserved. Define action types and timelines, and call {@code newParty()}, before loading. Named parties need nothing.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Saved {}
