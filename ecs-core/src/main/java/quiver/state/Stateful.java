package quiver.state;

/** Something whose state decides the future of a simulation. A world hashes its systems and services that are. */
public interface Stateful {
    /** Adds everything that can affect later frames, in an order that does not depend on the JDK. */
    void hashState(StateHasher hasher);
}
