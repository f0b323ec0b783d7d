package quiver.paths;

import java.util.ArrayList;
import java.util.List;
import quiver.internal.state.HoldsNoMarks;
import quiver.internal.tiles.BitLines;
import quiver.tiles.Terrain;

/**
 * Which walkable tiles are connected. The map is halved again and again down to {@link LeafPatch}es, and each
 * {@link Patch} knows only how the tiles on its border are connected inside it. So a change is passed up only while it
 * shows on a border, and no change, not even one that cuts the map in two, revisits the tiles of other leaves.
 */
@HoldsNoMarks
final class RegionLabels {
    private final BitLines rows;
    private final LeafPatch[] leaves;
    private final int leavesWide;
    private final List<Patch> patches = new ArrayList<>();
    private final Patch root;
    private final Labeller labeller;
    private volatile boolean stale;
    private volatile boolean talliesAreStale = true;
    private long watchedVersion;

    RegionLabels(Terrain terrain, BitLines rows, boolean joinsDiagonals) {
        this.rows = rows;
        leavesWide = leavesCovering(terrain.width());
        leaves = new LeafPatch[leavesWide * leavesCovering(terrain.height())];
        root = build(terrain, 0, 0, terrain.width(), terrain.height());
        labeller = new Labeller(LeafPatch.PAIRS + 2 * (terrain.width() + terrain.height()), joinsDiagonals);
        root.refresh(labeller);
    }

    void tileChanged(int x, int y) {
        markStale(leafAt(x, y));
    }

    void relabelAll() {
        for (LeafPatch leaf : leaves) {
            markStale(leaf);
        }
        refresh();
    }

    /** Both tiles must be walkable. */
    boolean connected(int fromX, int fromY, int toX, int toY) {
        if (stale) {
            refresh();
        }
        LeafPatch from = leafAt(fromX, fromY);
        LeafPatch to = leafAt(toX, toY);
        return Patch.connected(from, from.labelAt(fromX, fromY), to, to.labelAt(toX, toY));
    }

    /** A number that the walkable tiles of one region share, until the next change. */
    long keyAt(int x, int y) {
        if (stale) {
            refresh();
        }
        LeafPatch leaf = leafAt(x, y);
        return leaf.keyOf(leaf.labelAt(x, y));
    }

    /** The patch that holds the whole map, with every tally up to date. */
    Patch talliedRoot() {
        if (stale || talliesAreStale) {
            refreshTallies();
        }
        return root;
    }

    /** The patch that encloses the region with this key, likewise. */
    Patch talliedPatch(long key) {
        talliedRoot();
        return patches.get(Patch.numberOf(key));
    }

    /** Makes {@link #watchedVersion} cover this tile from now on. */
    void watch(int x, int y) {
        leafAt(x, y).watched = true;
    }

    /** Stays the same for as long as the keys of all watched tiles do. */
    long watchedVersion() {
        if (stale) {
            refresh();
        }
        return watchedVersion + labeller.seamsJoined();
    }

    /** How many tiles and border tiles have been labelled so far. */
    long work() {
        return labeller.work();
    }

    private void markStale(LeafPatch leaf) {
        leaf.markStale();
        watchedVersion += leaf.watched ? 1 : 0;
        stale = true;
    }

    private synchronized void refresh() {
        if (stale) {
            root.refresh(labeller);
            talliesAreStale = true;
            stale = false;
        }
    }

    private synchronized void refreshTallies() {
        refresh();
        root.refreshTally();
        talliesAreStale = false;
    }

    private Patch build(Terrain terrain, int x, int y, int width, int height) {
        Patch patch = split(terrain, x, y, width, height);
        patch.number = patches.size();
        patches.add(patch);
        return patch;
    }

    private Patch split(Terrain terrain, int x, int y, int width, int height) {
        char[][] sides = Patch.sides(terrain, x, y, width, height);
        if (width <= LeafPatch.SIDE && height <= LeafPatch.SIDE) {
            LeafPatch leaf = new LeafPatch(rows, x, y, width, height, sides);
            leaves[leafIndex(x, y)] = leaf;
            return leaf;
        }
        int half = leavesCovering(Math.max(width, height)) / 2 * LeafPatch.SIDE;
        if (width >= height) {
            Patch left = build(terrain, x, y, half, height);
            return new JoinedPatch(left, Patch.RIGHT, build(terrain, x + half, y, width - half, height), sides);
        }
        Patch top = build(terrain, x, y, width, half);
        return new JoinedPatch(top, Patch.BOTTOM, build(terrain, x, y + half, width, height - half), sides);
    }

    private LeafPatch leafAt(int x, int y) {
        return leaves[leafIndex(x, y)];
    }

    private int leafIndex(int x, int y) {
        return y / LeafPatch.SIDE * leavesWide + x / LeafPatch.SIDE;
    }

    private static int leavesCovering(int tiles) {
        return (tiles + LeafPatch.SIDE - 1) / LeafPatch.SIDE;
    }
}
