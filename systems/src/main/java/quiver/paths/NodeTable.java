package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * A long for each tile that a search has reached, in pages of 8x8 tiles that are handed out on first touch. So memory
 * and clearing follow the search and not the map.
 */
final class NodeTable {
    static final long UNREACHED = Long.MAX_VALUE;

    /** Unreached too, but marked by a {@link Pocket}. */
    static final long FLOODED = UNREACHED - 1;

    private static final int PAGE = 64;

    private static final int FIRST_ROOM = 16;

    private final int blocksWide;

    /** Where each block's page starts, with a ring of blocks round the map. Page 0 stays unreached, and is for the rest. */
    private final int[] pageStarts;

    /** The top left tile of each page in use, from page 1 on. */
    private final IntArrayList corners = new IntArrayList(FIRST_ROOM);

    private long[] nodes = new long[(FIRST_ROOM + 1) * PAGE];

    NodeTable(Terrain terrain) {
        blocksWide = Blocks.covering(terrain.width()) + 2;
        pageStarts = new int[blocksWide * (Blocks.covering(terrain.height()) + 2)];
        Arrays.fill(nodes, 0, PAGE, UNREACHED);
    }

    /** How many pages can be handed out without allocating. */
    int room() {
        return nodes.length / PAGE - 1;
    }

    void reserve(int pages) {
        nodes = LongArrays.ensureCapacity(nodes, (pages + 1) * PAGE);
        corners.ensureCapacity(room());
    }

    void clear() {
        for (int i = 0; i < corners.size(); i++) {
            pageStarts[block(Tile.x(corners.getInt(i)), Tile.y(corners.getInt(i)))] = 0;
        }
        corners.clear();
    }

    int slot(int x, int y) {
        int start = pageStarts[block(x, y)];
        return (start == 0 ? newPage(x, y) : start) + Blocks.bitIndex(x, y);
    }

    /** The slot of a tile that has been given one. */
    int reachedSlot(int x, int y) {
        return pageStarts[block(x, y)] + Blocks.bitIndex(x, y);
    }

    long get(int slot) {
        return nodes[slot];
    }

    void set(int slot, long node) {
        nodes[slot] = node;
    }

    /** The node of a tile on the map or beside it, without handing out a page. */
    long peek(int x, int y) {
        return nodes[reachedSlot(x, y)];
    }

    /** The reached {@link Tile} that is nearest to a target as the crow flies, and of those the cheapest. */
    int nearest(Target target) {
        int nearest = Tile.NONE;
        int least = Integer.MAX_VALUE;
        long nodeOfNearest = UNREACHED;
        for (int slot = PAGE; slot < (corners.size() + 1) * PAGE; slot++) {
            if (nodes[slot] < FLOODED) {
                int tile = corners.getInt(slot / PAGE - 1) + Tile.of(slot & 7, slot >> 3 & 7);
                int distance = target.squaredDistance(Tile.x(tile), Tile.y(tile));
                if (distance < least || (distance == least && nodes[slot] < nodeOfNearest)) {
                    least = distance;
                    nearest = tile;
                    nodeOfNearest = nodes[slot];
                }
            }
        }
        return nearest;
    }

    private int newPage(int x, int y) {
        if (corners.size() == room()) {
            reserve(3 * room() < pageStarts.length ? 2 * room() : pageStarts.length);
        }
        corners.add(Tile.of(x & ~7, y & ~7));
        int start = corners.size() * PAGE;
        System.arraycopy(nodes, 0, nodes, start, PAGE);
        pageStarts[block(x, y)] = start;
        return start;
    }

    private int block(int x, int y) {
        return (Blocks.of(y) + 1) * blocksWide + Blocks.of(x) + 1;
    }
}
