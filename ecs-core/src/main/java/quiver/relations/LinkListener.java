package quiver.relations;

/**
 * Follows the links of a {@link Relation}. It is called after the change, while both ends are alive, and may make further
 * changes. If one listener undoes a change, the rest hear only of that. It hears nothing of a load, a reset or a move to
 * another world.
 */
public interface LinkListener {
    void linked(int source, int target);

    /** The link was removed or replaced, or one of its ends is being despawned. */
    void unlinked(int source, int target);
}
