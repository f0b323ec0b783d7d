package quiver.world;

/**
 * The event that a world publishes once it has been reset or loaded. Whatever is derived from the simulation and not
 * saved with it, such as particles, sounds and cached pictures, should be dropped or built again.
 *
 * <pre>{@code
 * world.events(Restart.class).subscribe(restart -> minimap.forget());
 * }</pre>
 */
public enum Restart {
    /** The world is empty, and the game is about to fill it. */
    RESET,

    /** The world is as it was saved. Handles and tickets from before mean nothing now. */
    LOAD
}
