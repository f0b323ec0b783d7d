package quiver.schema;

/** What the values of a column mean. */
public enum Holds {
    NUMBERS,
    /** Marked {@code @EntityHandle} or {@code @Carried}. */
    HANDLES,
    /** Marked {@code @Ticket}. */
    TICKETS,
    /** Marked with Artemis' {@code @EntityId}. */
    ENTITY_IDS,
    /** Marked {@link PackedTile}. */
    TILES
}
