package quiver.internal.tiles;

import quiver.internal.parallel.SafeToRead;
import quiver.tiles.TerrainLayer;
import quiver.tiles.Tile;

/** A terrain's layer, kept by rows, by columns and by blocks for code that scans many tiles at a time. Only Terrain writes. */
@SafeToRead
public final class BitLayer implements TerrainLayer {
    /** Those of its terrain. */
    final TerrainUsers users;

    private final int width;
    private final int height;
    private final BitLines rows;
    private final BitLines columns;
    private final BitBlocks blocks;
    private int count;

    public BitLayer(int width, int height, TerrainUsers users) {
        this.users = users;
        users.addLayer(this);
        this.width = width;
        this.height = height;
        rows = new BitLines(height, width);
        columns = new BitLines(width, height);
        blocks = new BitBlocks(width, height);
    }

    public static BitLayer of(TerrainLayer layer) {
        if (layer instanceof BitLayer bits) {
            return bits;
        }
        throw new IllegalArgumentException(
                "This layer is not a terrain's. Use walkLayer(), sightLayer() or soundLayer().");
    }

    @Override
    public boolean get(int x, int y) {
        return Tile.isOnMap(x, y, width, height) && blocks.bit(x, y) != 0;
    }

    @Override
    public int count() {
        return count;
    }

    /** Line y, position x. */
    public BitLines rows() {
        return rows;
    }

    /** Line x, position y. */
    public BitLines columns() {
        return columns;
    }

    public BitBlocks blocks() {
        return blocks;
    }

    /** Sets the block whose top left tile is x,y. Its tiles off the map must be clear. */
    public void setBlock(int x, int y, long tiles) {
        int block = blocks.indexOf(x, y);
        count += Long.bitCount(tiles) - Long.bitCount(blocks.get(block));
        blocks.set(block, tiles);
        rows.setBlock(y, x, tiles);
        columns.setBlock(x, y, Blocks.transposed(tiles));
    }

    public void set(int x, int y, boolean value) {
        if (rows.get(y, x) != value) {
            rows.set(y, x, value);
            columns.set(x, y, value);
            blocks.flip(x, y);
            count += value ? 1 : -1;
        }
    }
}
