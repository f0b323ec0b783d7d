package quiver.effects;

/** What an {@link Effect} does when it is applied to an entity that has it already. */
public enum SecondDose {
    /** It lasts for the new duration, or for what is left if that is longer. */
    REFRESH,
    /** The new duration is added to what is left, and {@link Effect#doses} goes up by one. */
    STACK,
    /** Nothing changes. */
    IGNORE
}
