package quiver.world;

/** A service or system whose data about an entity goes along when it {@linkplain QuiverWorld#moveTo moves}. */
public interface Portable {
    /** Is called once for each moving entity, before any {@link #pack}, to {@link Move#bring} what it carries. */
    default void gather(Move move, int entity) {}

    /**
     * Reads what it knows of the moving entities, and changes nothing: changes to the other world go into {@link
     * Move#then}. Throwing refuses the move. The entities are despawned here afterwards, in the ordinary way.
     */
    void pack(Move move);

    /** As {@link #pack}, for a part of the world that the entities are coming to. Its changes are made after the others. */
    default void receive(Move move) {}
}
