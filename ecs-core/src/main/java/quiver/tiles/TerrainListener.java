package quiver.tiles;

/** Keeps something derived from terrain up to date. Changing the terrain from its callbacks is refused. */
public interface TerrainListener {
    /** Called after a tile has become a different type. */
    void tileChanged(int x, int y, TerrainType before, TerrainType after);

    /** Called once, in place of {@link #tileChanged}, after any or all tiles may have changed. The size is the same. */
    void terrainReplaced();
}
