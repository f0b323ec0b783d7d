package quiver.paths;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * A rectangle of the map whose walkable tiles share a label if they are connected inside it. Labels are numbered from 1
 * in the order they appear along its sides, so equal connections give equal sides. Higher labels are enclosed regions.
 */
abstract class Patch {
    static final int LEFT = 0;
    static final int RIGHT = 1;
    static final int TOP = 2;
    static final int BOTTOM = 3;

    /** The label of each tile along each side, or 0 for a wall. A side on the map's edge leads nowhere and is empty. */
    final char[][] sides;

    /** What the parent calls each label that appears on a side. */
    final char[] labelsInParent;

    final int area;

    @Nullable
    Patch parent;

    int number;
    int sideLabels;
    int allLabels;
    private boolean stale = true;

    /** Null until somebody asks about sizes or ids. */
    private @Nullable RegionTally tally;

    private boolean tallyIsStale = true;

    Patch(int area, char[][] sides) {
        this.area = area;
        this.sides = sides;
        int mostLabels = 0;
        for (char[] side : sides) {
            mostLabels += (side.length + 1) / 2;
        }
        labelsInParent = new char[mostLabels + 1];
    }

    static char[][] sides(Terrain terrain, int x, int y, int width, int height) {
        return new char[][] {
            new char[x > 0 ? height : 0],
            new char[x + width < terrain.width() ? height : 0],
            new char[y > 0 ? width : 0],
            new char[y + height < terrain.height() ? width : 0]
        };
    }

    static int opposite(int side) {
        return side ^ 1;
    }

    /** Follows two labels upwards, the one in the smaller patch first, until they meet or one is enclosed. */
    static boolean connected(Patch a, int labelA, Patch b, int labelB) {
        while (a != b || labelA != labelB) {
            boolean aIsSmaller = a.area <= b.area;
            Patch smaller = aIsSmaller ? a : b;
            int label = aIsSmaller ? labelA : labelB;
            if (smaller.parent == null || label > smaller.sideLabels) {
                return false;
            }
            b = aIsSmaller ? b : a;
            labelB = aIsSmaller ? labelB : labelA;
            a = smaller.parent;
            labelA = smaller.labelsInParent[label];
        }
        return true;
    }

    /** Follows a label upwards to the patch that encloses its region, and returns that patch's number and label. */
    final long keyOf(int label) {
        Patch patch = this;
        while (patch.parent != null && label <= patch.sideLabels) {
            label = patch.labelsInParent[label];
            patch = patch.parent;
        }
        return (long) patch.number << Character.SIZE | label;
    }

    static int numberOf(long key) {
        return (int) (key >>> Character.SIZE);
    }

    static int labelOf(long key) {
        return (char) key;
    }

    final void markStale() {
        for (Patch patch = this; patch != null && !patch.stale; patch = patch.parent) {
            patch.stale = true;
        }
    }

    /** Brings the labels up to date, and says whether the parent has to as well. */
    final boolean refresh(Labeller labeller) {
        boolean sidesChanged = stale && relabel(labeller);
        tallyIsStale |= stale;
        stale = false;
        return sidesChanged;
    }

    /** Brings the tally up to date with the labels. */
    final void refreshTally() {
        if (tallyIsStale) {
            tally = tally == null ? new RegionTally() : tally;
            tally.start(allLabels);
            countTiles(tally);
            for (int label = sideLabels + 1; label <= allLabels; label++) {
                tally.addRegion(label);
            }
            tallyIsStale = false;
        }
    }

    final RegionTally tally() {
        return Objects.requireNonNull(tally);
    }

    /** Adds the first tile of each region that ends inside it. */
    void addFirstTiles(TileSet into) {
        for (int label = sideLabels + 1; label <= allLabels; label++) {
            into.add(Tile.x(tally().firstTiles[label]), Tile.y(tally().firstTiles[label]));
        }
    }

    /** Adds its tiles of the region that has this key. */
    abstract void addTiles(long key, TileSet into);

    abstract void countTiles(RegionTally into);

    abstract boolean relabel(Labeller labeller);
}
