package quiver.paths;

import java.util.Arrays;
import quiver.tiles.TileSet;

/** Two patches that meet along a seam. Its elements are the first one's side labels, then the second one's. */
final class JoinedPatch extends Patch {
    private final Patch first;
    private final Patch second;
    private final int seamOfFirst;

    JoinedPatch(Patch first, int seamOfFirst, Patch second, char[][] sides) {
        super(first.area + second.area, sides);
        this.first = first;
        this.second = second;
        this.seamOfFirst = seamOfFirst;
        first.parent = this;
        second.parent = this;
    }

    @Override
    boolean relabel(Labeller labeller) {
        boolean firstChanged = first.refresh(labeller);
        boolean secondChanged = second.refresh(labeller);
        if (!firstChanged && !secondChanged) {
            return false;
        }
        labeller.start(first.sideLabels + second.sideLabels, first.sides[seamOfFirst].length);
        labeller.countSeam();
        joinSeam(labeller, 0);
        if (labeller.joinsDiagonals()) {
            joinSeam(labeller, -1);
            joinSeam(labeller, 1);
        }
        boolean changed = false;
        for (int side = 0; side < sides.length; side++) {
            if (side != seamOfFirst) {
                changed |= labelSide(labeller, first.sides[side], 0, sides[side], 0);
            }
            if (side != opposite(seamOfFirst)) {
                int start = sides[side].length - second.sides[side].length;
                changed |= labelSide(labeller, second.sides[side], first.sideLabels, sides[side], start);
            }
        }
        sideLabels = labeller.labels();
        tellChild(labeller, first, 0);
        tellChild(labeller, second, first.sideLabels);
        allLabels = labeller.labels();
        return changed;
    }

    @Override
    void countTiles(RegionTally into) {
        countTilesOf(first, into);
        countTilesOf(second, into);
    }

    @Override
    void addFirstTiles(TileSet into) {
        super.addFirstTiles(into);
        first.addFirstTiles(into);
        second.addFirstTiles(into);
    }

    @Override
    void addTiles(long key, TileSet into) {
        addTilesOf(first, key, into);
        addTilesOf(second, key, into);
    }

    private static void countTilesOf(Patch child, RegionTally into) {
        child.refreshTally();
        RegionTally part = child.tally();
        into.addRegionsOf(part);
        for (int label = 1; label <= child.sideLabels; label++) {
            into.addTiles(child.labelsInParent[label], part.sizes[label], part.firstTiles[label]);
        }
    }

    private static void addTilesOf(Patch child, long key, TileSet into) {
        for (int label = 1; label <= child.sideLabels; label++) {
            if (child.keyOf(label) == key) {
                child.addTiles(key, into);
                return;
            }
        }
    }

    private void joinSeam(Labeller labeller, int shift) {
        char[] near = first.sides[seamOfFirst];
        char[] far = second.sides[opposite(seamOfFirst)];
        boolean inRun = false;
        for (int i = Math.max(0, -shift); i < near.length - Math.max(0, shift); i++) {
            boolean touching = near[i] != 0 && far[i + shift] != 0;
            if (touching && !inRun) {
                labeller.join(near[i], first.sideLabels + far[i + shift]);
            }
            inRun = touching;
        }
    }

    private static boolean labelSide(Labeller labeller, char[] childSide, int firstElement, char[] side, int start) {
        boolean changed = false;
        for (int from = 0, to; from < childSide.length; from = to) {
            char element = childSide[from];
            for (to = from + 1; to < childSide.length && childSide[to] == element; ) {
                to++;
            }
            char label = labeller.label(element == 0 ? 0 : firstElement + element);
            for (int i = start + from; i < start + to && !changed; i++) {
                changed = side[i] != label;
            }
            Arrays.fill(side, start + from, start + to, label);
        }
        return changed;
    }

    private static void tellChild(Labeller labeller, Patch child, int firstElement) {
        for (int label = 1; label <= child.sideLabels; label++) {
            child.labelsInParent[label] = labeller.label(firstElement + label);
        }
    }
}
