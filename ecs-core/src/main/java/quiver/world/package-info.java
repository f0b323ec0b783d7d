/**
 * The world: Artemis with generational handles, packed tables, prefabs and a fixed-step clock.
 *
 * <h2>Differences from Artemis</h2>
 *
 * <ul>
 *   <li>{@link quiver.world.QuiverWorld#isAlive} is exact. Artemis' {@code isActive} stays true for a deleted id until
 *       the frame ends.
 *   <li>Giving a component to an id that was never created is an error. A component that is added to a deleted entity
 *       is removed before the id is freed.
 *   <li>An {@code @EntityId} field that names a dead entity becomes -1, or leaves its bag, when the frame ends. That
 *       applies in components, columns, {@code @Saved} fields and any object inside those. Each frame with a despawn
 *       reads all such fields, so a large crowd should store handles instead.
 *   <li>Deleting a free id is ignored, and listeners hear of a double delete once.
 *   <li>A subscription that is made just after a delete does not keep the dead entity.
 *   <li>If a subscription's listener throws, later subscriptions get that batch of changes when the world next takes in
 *       changes.
 *   <li>Entity lists are sized to the world instead of growing one slot at a time.
 *   <li>A change that would make a 32,768th combination of components is refused, and the world goes on.
 *   <li>Artemis' {@code Priority.HIGHEST} is reserved for Quiver.
 * </ul>
 *
 * <h2>Traps that remain</h2>
 *
 * <ul>
 *   <li>An entity that comes and goes within one system is reported only as {@code removed}, on {@code Aspect.all()},
 *       because Artemis' tag and group managers clean up on that call. Tables and {@code onDespawn} are exact.
 *   <li>Removing and adding a component within one system notifies no listener, but {@code Table.add} zeroes the row.
 *   <li>In {@code removed()}, an ordinary component that was removed is already null. Rows can still be read.
 *   <li>{@code Bag.iterator()} is shared, and {@code BitVector.nextClearBit} is wrong. Quiver uses neither.
 * </ul>
 *
 * <h2>Listeners</h2>
 *
 * <p>These rules hold for subscribers to events and view deltas, for {@code onDespawn}, for frame observers, and for
 * the listeners of a tile index, a terrain and a display.
 *
 * <ul>
 *   <li>If a listener throws anything, even an {@code Error} or a checked exception, the others are still called and
 *       the change is completed. The first exception is then rethrown unchanged, with up to 8 later ones suppressed in
 *       it.
 *   <li>Adding or removing a listener applies from the next event, and for an observer from the next frame. A display
 *       that is closing applies it at once.
 * </ul>
 */
@NullMarked
package quiver.world;

import org.jspecify.annotations.NullMarked;
