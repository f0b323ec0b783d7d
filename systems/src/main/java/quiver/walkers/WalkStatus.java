package quiver.walkers;

/** How a walker's latest trip stands. Saves hold these by number. */
public enum WalkStatus {
    /** It has had no goal, or was stopped. */
    IDLE,
    /** It is on its way, though it may be waiting for its route or for others. */
    WALKING,
    /** It reached its goal. It may have been pushed aside since. */
    ARRIVED,
    /** The terrain cuts it off from its goal, or the entity that it was heading for has left the map. */
    NO_WAY;

    /** What the column {@code status} holds. */
    @SuppressWarnings("EnumOrdinal")
    int number() {
        return ordinal();
    }
}
