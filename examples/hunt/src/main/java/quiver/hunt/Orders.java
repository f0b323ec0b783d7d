package quiver.hunt;

/** Something that takes the player's orders. */
@FunctionalInterface
public interface Orders {
    /** What x and y mean depends on the {@link Order}; most ignore them. */
    void give(Order order, int x, int y);
}
