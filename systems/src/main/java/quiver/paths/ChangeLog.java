package quiver.paths;

import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * The tiles that have changed in a way that matters to walking. Changes are numbered from 0, and the latest are
 * remembered: about as many as a field over the whole map can repair faster than it can start over.
 */
final class ChangeLog {
    private static final int FEWEST_REMEMBERED = 1024;
    private static final int TILES_PER_REMEMBERED = 256;

    private final int[] tiles;
    private long count;

    ChangeLog(Terrain terrain) {
        tiles = new int[Math.max(FEWEST_REMEMBERED, terrain.width() * terrain.height() / TILES_PER_REMEMBERED)];
    }

    long count() {
        return count;
    }

    boolean remembersFrom(long change) {
        return count - change <= tiles.length;
    }

    int tile(long change) {
        return tiles[(int) (change % tiles.length)];
    }

    void add(int x, int y) {
        tiles[(int) (count++ % tiles.length)] = Tile.of(x, y);
    }

    /** Counts more changes than are remembered, for when any tile may have changed. */
    void overflow() {
        count += tiles.length + 1;
    }
}
