package quiver.effects;

/** Why an {@link Effect} ended. */
public enum EndCause {
    /** Its time ran out. */
    EXPIRED,
    /** The game called {@link Effect#cure} or {@link Effects#cureAll}. */
    CURED,
    /** The entity is despawning. It is still alive while the handler runs. */
    DESPAWNED
}
