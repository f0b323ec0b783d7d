package quiver.hunt;

/** What a player can ask for. Orders are the game's only input, so a list of them replays a game. */
public enum Order {
    /** Walk by x,y, each from -1 to 1. Walking into a door opens it, and into a hunter strikes it. */
    STEP,

    /** Walk to tile x,y, over as many turns as that takes. */
    GO_TO,

    /** Drop the orders that are waiting, and any journey. */
    STOP,

    WAIT,

    /** Shoot at tile x,y. */
    SHOOT,

    SHOOT_NEAREST,

    /** Open or close a door next to the hero. */
    USE_DOOR,

    /** From now on the hunters wait for the hero. */
    TURN_BASED,

    REAL_TIME,

    /** Take the stairs that the hero stands on. */
    CLIMB,

    /** Make the level anew. */
    REGENERATE
}
