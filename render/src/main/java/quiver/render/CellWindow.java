package quiver.render;

import it.unimi.dsi.fastutil.HashCommon;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Objects;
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

    /** Weak, since the canvas keeps this, and a layer may refer to a whole world that has been dropped. */
    private final WeakReference<GridLayer> layer;

    private final Canvas canvas;
    private final int intsPerCell;
    private final Texture texture;
    private final int maxChunks = Integer.highestOneBit(Texture.maxSide() / CHUNK);
    private final int[] cells;
    private final CellBox stale = new CellBox();
    private final CellBox filled = new CellBox();
    private int chunksWide;
    private int chunksHigh;
    private int[] held = {};
    private int[] staleColumns = {};
    private int[] staleRows = {};

    // The columns and rows of each chunk in which a cell has shown something since the chunk was loaded whole.
    private int[] filledColumns = {};
    private int[] filledRows = {};

    CellWindow(GridLayer layer, Canvas canvas) {
        this.layer = new WeakReference<>(layer);
        this.canvas = canvas;
        intsPerCell = layer.format().ints;
        texture = new Texture(Program.DATA_UNIT, layer.format());
        cells = new int[CHUNK * CHUNK * intsPerCell];
    }

    int width() {
        return chunksWide * CHUNK;
    }

    int height() {
        return chunksHigh * CHUNK;
    }

    void markStale(int minX, int minY, int maxX, int maxY) {
        for (int chunkY = chunkOf(minY); chunkY <= chunkOf(maxY) && held.length > 0; chunkY++) {
            for (int chunkX = chunkOf(minX); chunkX <= chunkOf(maxX); chunkX++) {
                int slot = slotOf(chunkX, chunkY);
                if (held[slot] == keyOf(chunkX, chunkY)) {
                    staleColumns[slot] |= bitsBetween(minX, maxX, chunkX);
                    staleRows[slot] |= bitsBetween(minY, maxY, chunkY);
                }
            }
        }
    }

    void markAllStale() {
        Arrays.fill(held, EMPTY);
    }

    /**
     * Brings a rectangle of cells up to date, and binds the texture. It may reach one chunk beyond the layer.
     *
     * @return a box around those of the cells that show something, until the next call
     */
    CellBox load(int minX, int minY, int maxX, int maxY) {
        filled.clear();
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
                    upload(chunkX, chunkY, slot);
                }
                int columns = filledColumns[slot] & bitsBetween(minX, maxX, chunkX);
                int rows = filledRows[slot] & bitsBetween(minY, maxY, chunkY);
                if (columns != 0 && rows != 0) {
                    filled.add(chunkX, chunkY, columns, rows);
                }
            }
        }
        texture.bind();
        return filled;
    }

    @Override
    public void close() {
        texture.close();
    }

    /** Closes this, and has a layer that is still in use make another when it is next drawn. */
    void release() {
        GridLayer shown = layer.get();
        if (shown != null) {
            shown.release();
        } else {
            canvas.unregister(this);
            close();
        }
    }

    boolean isOrphaned() {
        return layer.refersTo(null);
    }

    private void upload(int chunkX, int chunkY, int slot) {
        stale.clear();
        stale.add(chunkX, chunkY, staleColumns[slot], staleRows[slot]);
        layer().fill(stale, canvas, cells);
        texture.upload(stale.minX & (width() - 1), stale.minY & (height() - 1), stale.width(), stale.height(), cells);
        canvas.counts().cellsUploaded += (long) stale.width() * stale.height();
        noteFilled(slot);
        staleColumns[slot] = 0;
        staleRows[slot] = 0;
    }

    private void noteFilled(int slot) {
        if (stale.width() == CHUNK && stale.height() == CHUNK) {
            filledColumns[slot] = 0;
            filledRows[slot] = 0;
        }
        int lastInt = intsPerCell - 1;
        for (int y = stale.minY; y <= stale.maxY; y++) {
            int columns = 0;
            for (int x = stale.minX; x <= stale.maxX; x++, lastInt += intsPerCell) {
                columns |= (cells[lastInt] == 0 ? 0 : 1) << x;
            }
            filledColumns[slot] |= columns;
            filledRows[slot] |= (columns == 0 ? 0 : 1) << y;
        }
    }

    private void makeRoom(int wide, int high) {
        wide = Math.max(chunksWide, roomFor(wide, layer().width()));
        high = Math.max(chunksHigh, roomFor(high, layer().height()));
        if (wide != chunksWide || high != chunksHigh) {
            chunksWide = wide;
            chunksHigh = high;
            texture.resize(width(), height());
            held = new int[wide * high];
            staleColumns = new int[wide * high];
            staleRows = new int[wide * high];
            filledColumns = new int[wide * high];
            filledRows = new int[wide * high];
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
        return cell >> Integer.numberOfTrailingZeros(CHUNK);
    }

    /** The columns or rows of a chunk that lie in a range, which must touch it. */
    private static int bitsBetween(int min, int max, int chunk) {
        int first = Math.max(min - chunk * CHUNK, 0);
        int last = Math.min(max - chunk * CHUNK, CHUNK - 1);
        return ALL << first & ALL >>> (CHUNK - 1 - last);
    }

    private GridLayer layer() {
        return Objects.requireNonNull(layer.get());
    }
}
