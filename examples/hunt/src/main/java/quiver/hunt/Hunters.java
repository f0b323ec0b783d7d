package quiver.hunt;

import quiver.tiles.Compass;
import quiver.world.Table;

/** The hunters' numbers, a column for each. Their tiles are in the tile index, and their speeds in the turn system. */
@SuppressWarnings("NullAway.Init")
public final class Hunters extends Table<Hunter> {
    public static final float FULL_HEALTH = 2;
    public static final int FULL_QUIVER = 4;

    /** In arrows that it takes to kill. */
    public float[] health;

    /** Seconds until the bow is ready. */
    public float[] reload;

    public byte[] arrows;

    /** The way it is wandering, as in {@link Compass}. */
    public byte[] heading;

    /** The steps that it has planned, as a {@link Trail}. */
    public int[] trail;

    /** The {@link quiver.tiles.Tile} that it comes back to after dying. */
    public int[] den;
}
