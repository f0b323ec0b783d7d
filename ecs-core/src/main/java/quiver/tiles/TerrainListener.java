package quiver.tiles;

/** Keeps something derived from terrain up to date. It must not change the terrain while it is being told. */
@FunctionalInterface
public interface TerrainListener {
    /** Called after a tile has become a different type. */
    void tileChanged(int x, int y, TerrainType before, TerrainType after);
}
