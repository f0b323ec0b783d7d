package quiver.tiles;

/** One yes-or-no property of every tile of a {@link Terrain}, which keeps it up to date. Both methods take constant time. */
public interface TerrainLayer {
    /** Whether the tile has the property. Tiles off the map do not. */
    boolean get(int x, int y);

    /** How many tiles have the property. */
    int count();
}
