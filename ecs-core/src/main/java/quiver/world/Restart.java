package quiver.world;

/**
 * The event that a world publishes once it has been reset or loaded. Whatever is derived from the simulation and not
 * saved with it, such as particles, sounds and cached pictures, should be dropped or built again.
 *
 * <pre>{@code
 * world.events(Restart.class).subscribe(restart -> minimap.forget());
 * }</pre>
 *
 * <p>Before this event, other listeners hear the following.
 *
 * <ul>
 *   <li>{@code onDespawn}, placement listeners and view deltas hear of each old entity leaving, and nothing of the
 *       loaded ones.
 *   <li>Artemis' {@code removed} and {@code inserted} hear of old entities leaving, and of loaded ones arriving with
 *       all their state in place.
 *   <li>A terrain listener hears {@code terrainReplaced} on a load.
 * </ul>
 *
 * <p>Whatever {@code inserted} does to saved state is undone, so it may set up newcomers as usual. What it builds
 * outside that state stays, such as {@code transient} fields and {@code @Transient} components. If a listener throws,
 * the load or reset is completed before the exception is rethrown.
 *
 * <p>A reset drops actions, colliders and explored tiles, and keeps reservations, parties, listeners, the pause and the
 * pace of turns. Once warm it allocates nothing, unless a saved linked or hashed collection began with contents, or a
 * saved field leads to a taught type, a {@code Random} or one of libGDX's collections.
 */
public enum Restart {
    /** The world is empty, and the game is about to fill it. */
    RESET,

    /** The world is as it was saved. Handles and tickets from before mean nothing now. */
    LOAD
}
