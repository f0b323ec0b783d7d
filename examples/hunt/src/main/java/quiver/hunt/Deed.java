package quiver.hunt;

/** What a {@link Report} can tell of. */
public enum Deed {
    SHOT,
    /** Its entity was hurt by its cause. */
    HURT,
    OPENED_DOOR,
    CLOSED_DOOR,
    PICKED_UP_ARROW,
    /** The hero lost his last heart, and is back at the start. */
    FELL,
    WENT_DOWN,
    WENT_UP,
    REGENERATED,
    NO_ARROWS,
    NO_TARGET,
    NO_DOOR,
    DOOR_BLOCKED,
    NO_WAY,
    NO_STAIRS,
    FIXED_MAP
}
