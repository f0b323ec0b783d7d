package quiver.hunt;

/** The event of a hunter's arrival on a tile. */
public final class Footstep {
    public int hunter;
    public int x;
    public int y;
}
