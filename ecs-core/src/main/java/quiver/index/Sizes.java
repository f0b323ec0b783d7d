package quiver.index;

import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * The size of each entity, and the parts of the large ones. A large entity lies in the pile of its top left tile
 * itself, and has a <i>part</i> in the pile of each other tile. Its parts are a linked list, as are the spare ones.
 * No array here has a length until the first entity is large.
 */
final class Sizes {
    private static final int NONE = Piles.NONE;

    private final Piles piles;
    private byte[] sizeByEntity = {};
    private int[] firstPartByEntity = {};
    private int[] nextPart = {};
    private int firstSpare = NONE;
    private int spareParts;

    Sizes(Piles piles) {
        this.piles = piles;
    }

    static void check(long size) {
        if (size < 1 || size > TileIndex.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "An entity's size is from 1 to " + TileIndex.MAX_SIZE + " tiles a side, not " + size + ".");
        }
    }

    static int partsOf(int size) {
        return size * size - 1;
    }

    /** 1 for any int but a large entity. */
    int of(int entity) {
        return entity >= 0 && entity < sizeByEntity.length ? sizeByEntity[entity] : 1;
    }

    /** Makes room for an entity to take a new size. */
    void reserveFor(int entity, int size) {
        reserve(partsOf(size) - partsOf(of(entity)));
    }

    /** Makes room for this many more parts. */
    void reserve(long parts) {
        if (parts <= spareParts) {
            return;
        }
        int before = nextPart.length;
        nextPart = Arrays.copyOf(nextPart, piles.coverParts(before + parts - spareParts));
        for (int part = nextPart.length - 1; part >= before; part--) {
            release(part);
        }
        if (before == 0) {
            piles.arrays.add(new byte[] {1}, grown -> sizeByEntity = grown);
            piles.arrays.add(new int[] {NONE}, grown -> firstPartByEntity = grown);
        }
    }

    /** Changes the size of an entity that is in no pile. */
    void set(int entity, int size) {
        if (size == of(entity)) {
            return;
        }
        reserveFor(entity, size);
        int parts = partsOf(of(entity));
        for (; parts > partsOf(size); parts--) {
            int part = firstPartByEntity[entity];
            firstPartByEntity[entity] = nextPart[part];
            release(part);
        }
        for (; parts < partsOf(size); parts++) {
            int part = firstSpare;
            firstSpare = nextPart[part];
            spareParts--;
            nextPart[part] = firstPartByEntity[entity];
            firstPartByEntity[entity] = part;
        }
        sizeByEntity[entity] = (byte) size;
    }

    /** Whether a square of this size, with its top left tile at x,y, is wholly on the map. */
    boolean fits(int size, int x, int y) {
        return piles.contains(x, y) && piles.contains(x + size - 1, y + size - 1);
    }

    void checkFits(int size, int x, int y) {
        if (!fits(size, x, y)) {
            Tile.checkOnMap(x, y, piles.width, piles.height);
            throw new IllegalArgumentException("An entity of size " + size + " does not fit at " + x + "," + y
                    + ", which is its top left tile: it would reach " + (x + size - 1) + "," + (y + size - 1)
                    + ", off the " + piles.width + "x" + piles.height + " map.");
        }
    }

    /** Moves a large entity that is on the map. */
    void move(int entity, int x, int y) {
        unlinkParts(entity);
        piles.move(entity, x, y);
        linkParts(entity);
    }

    /** Puts the parts of a large entity on the tiles beside and below its own. */
    void linkParts(int entity) {
        int corner = piles.tile(entity);
        int tile = corner;
        for (int part = firstPartByEntity[entity]; part != NONE; part = nextPart[part]) {
            tile = piles.nextTile(entity, corner, tile);
            piles.linkPart(piles.nodeOf(part), entity, tile);
        }
    }

    void unlinkParts(int entity) {
        for (int part = firstPartByEntity[entity]; part != NONE; part = nextPart[part]) {
            piles.unlinkPart(piles.nodeOf(part));
        }
    }

    /** Steps from an entity through the nodes of its parts, and then gives {@link Piles#NONE}. */
    int nextNode(int node) {
        int part = piles.partOf(node);
        int next = part >= 0 ? nextPart[part] : piles.isLarge(node) ? firstPartByEntity[node] : NONE;
        return next == NONE ? NONE : piles.nodeOf(next);
    }

    private void release(int part) {
        nextPart[part] = firstSpare;
        firstSpare = part;
        spareParts++;
    }
}
