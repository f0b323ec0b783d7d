package quiver.state;

import java.util.function.BiConsumer;

/**
 * A service or system that describes its own state. Most need only mark their fields {@link Saved}; this is for those
 * whose memory is laid out for speed, and which should store what it means instead.
 *
 * <pre>{@code
 * public void save(StateWriter out) {
 *     out.put("wind", wind());
 * }
 *
 * public void load(StateReader in) {
 *     int wind = in.getInt("wind", 0, MAX_WIND);
 *     in.then(() -> setWind(wind));
 * }
 * }</pre>
 *
 * <p>A world calls services first and then systems, each in the order they were added.
 */
public interface Stateful {
    /** Writes everything that can affect later frames, in an order that does not depend on the JDK. It is hashed too. */
    void save(StateWriter out);

    /**
     * Reads and checks what {@link #save} wrote, and changes nothing: changes go into {@link StateReader#then}, and run
     * after {@link #reset} once the whole snapshot has been found good. A value that the class neither reads nor writes
     * any more counts as dropped.
     */
    void load(StateReader in);

    /**
     * Starts afresh, without allocating. Every entity has been despawned by now, but for one case: to undo what Artemis'
     * {@code inserted} did during a load, a world resets and loads its parts again with the loaded entities alive.
     */
    void reset();

    /**
     * Called in place of {@link #load} for a snapshot from before this was added to the game, after {@link #reset} and
     * once all else is loaded. Whatever follows a clock starts from its present time here.
     */
    default void startLate() {}

    /** Names the objects of its own that components may refer to, so that those references are stored by name. */
    default void nameConstants(BiConsumer<String, Object> names) {}
}
