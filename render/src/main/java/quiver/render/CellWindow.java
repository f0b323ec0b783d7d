package quiver.render;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import quiver.render.atlas.Atlas;
import quiver.tiles.Tile;

/**
 * The part of a layer that is on the graphics card: a texture of chunks that wraps around, so cell x,y is always at
 * x,y modulo its size. It holds a little more than the view, whatever the size of the layer. A chunk is loaded when it
 * comes into view, and of one that is loaded only the box around its changes is loaded again.
 */
final class CellWindow implements AutoCloseable {
    /** Chunks are as wide as an int has bits, so one int marks the stale columns of a chunk and one its rows. */
    static final int CHUNK = Integer.SIZE;

    private static final int EMPTY = -1;
    private static final int ALL = -1;

    /** With room to spare, pacing to and fro loads nothing. */
    private static final int MIN_CHUNKS = 16;

    private final GridLayer layer;
    private final Atlas atlas;
    private final DrawCounts counts;
    private final Texture texture;
    private final int maxChunks = Texture.maxSide() / CHUNK;
    private final int[] cells;
    private int chunksWide;
    private int chunksHigh;
    private int[] held = {};
    private int[] staleColumns = {};
    private int[] staleRows = {};

    CellWindow(GridLayer layer, Texture.Format format, Atlas atlas, DrawCounts counts) {
        this.layer = layer;
        this.atlas = atlas;
        this.counts = counts;
        texture = new Texture(Program.DATA_UNIT, format);
        cells = new int[CHUNK * CHUNK * format.ints];
    }

    int width() {
        return chunksWide * CHUNK;
    }

    int height() {
        return chunksHigh * CHUNK;
    }

    void markStale(int x, int y) {
        int slot = slotOf(chunkOf(x), chunkOf(y));
        if (held.length > 0 && held[slot] == keyOf(chunkOf(x), chunkOf(y))) {
            staleColumns[slot] |= 1 << x;
            staleRows[slot] |= 1 << y;
        }
    }

    void markAllStale() {
        Arrays.fill(held, EMPTY);
    }

    /** Brings a rectangle of cells up to date, and binds the texture. It may reach one chunk beyond the layer. */
    void load(int minX, int minY, int maxX, int maxY) {
        // By the size in cells and not in chunks, so that scrolling alone never makes the window grow.
        makeRoom(chunkOf(maxX - minX) + 2, chunkOf(maxY - minY) + 2);
        for (int chunkY = chunkOf(minY); chunkY <= chunkOf(maxY); chunkY++) {
            for (int chunkX = chunkOf(minX); chunkX <= chunkOf(maxX); chunkX++) {
                int slot = slotOf(chunkX, chunkY);
                if (held[slot] != keyOf(chunkX, chunkY)) {
                    held[slot] = keyOf(chunkX, chunkY);
                    staleColumns[slot] = ALL;
                    staleRows[slot] = ALL;
                }
                if (staleRows[slot] != 0) {
                    upload(chunkX, chunkY, staleColumns[slot], staleRows[slot]);
                    staleColumns[slot] = 0;
                    staleRows[slot] = 0;
                }
            }
        }
        texture.bind();
    }

    @Override
    public void close() {
        texture.close();
    }

    private void upload(int chunkX, int chunkY, int columns, int rows) {
        int x = chunkX * CHUNK + Integer.numberOfTrailingZeros(columns);
        int y = chunkY * CHUNK + Integer.numberOfTrailingZeros(rows);
        layer.fill(x, y, spanOf(columns), spanOf(rows), atlas, cells);
        texture.upload(x & (width() - 1), y & (height() - 1), spanOf(columns), spanOf(rows), cells);
        counts.cellsUploaded += (long) spanOf(columns) * spanOf(rows);
    }

    private void makeRoom(int wide, int high) {
        wide = Math.max(chunksWide, roomFor(wide, layer.width()));
        high = Math.max(chunksHigh, roomFor(high, layer.height()));
        if (wide != chunksWide || high != chunksHigh) {
            chunksWide = wide;
            chunksHigh = high;
            texture.resize(width(), height());
            held = new int[wide * high];
            staleColumns = new int[wide * high];
            staleRows = new int[wide * high];
            markAllStale();
        }
    }

    private int roomFor(int chunksInView, int cellsInLayer) {
        int wholeLayer = chunkOf(cellsInLayer) + 2;
        return Math.min(HashCommon.nextPowerOfTwo(Math.min(Math.max(chunksInView, MIN_CHUNKS), wholeLayer)), maxChunks);
    }

    private int slotOf(int chunkX, int chunkY) {
        return (chunkY & (chunksHigh - 1)) * chunksWide + (chunkX & (chunksWide - 1));
    }

    private static int keyOf(int chunkX, int chunkY) {
        return Tile.of(chunkX + 1, chunkY + 1);
    }

    private static int chunkOf(int cell) {
        return Math.floorDiv(cell, CHUNK);
    }

    /** From the lowest set bit to the highest. */
    private static int spanOf(int bits) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(bits) - Integer.numberOfTrailingZeros(bits);
    }
}
