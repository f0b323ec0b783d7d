package quiver.hunt;

import quiver.world.QuiverWorld;

/** The event of a hunter's death. The hunter is still alive and on its tile while this is delivered. */
public final class Death {
    public int hunter;

    /** {@link QuiverWorld#NO_ENTITY} if the killer died first. */
    public int killer;
}
