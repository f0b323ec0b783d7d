package quiver.hunt;

/** The event of a hunter's death. The hunter is still alive and on its tile while this is delivered. */
public final class Death {
    public int hunter;
}
