package quiver.effects;

/** What a game does when an {@link Effect} ends. */
@FunctionalInterface
public interface EndHandler {
    /** The entity has lost the effect and its flag by now, so the handler may apply it again. */
    void ended(int entity, EndCause cause);
}
