package quiver.collision;

import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.Comparator;

/** The corners, sides and tangents on one side of a point's path. Their objects are reused. */
final class GrazeList {
    private static final Comparator<Graze> BY_START = (a, b) -> Double.compare(a.from, b.from);
    private static final Comparator<Graze> BY_NORMAL_THEN_SLOT = Comparator.<Graze>comparingDouble(a -> a.normalX)
            .thenComparingDouble(a -> a.normalY)
            .thenComparingInt(a -> a.slot);

    /** Solid ground beside the path between two times. The normal is zero for a surface parallel to the path. */
    static final class Graze {
        double from;
        double to;
        double normalX;
        double normalY;
        int slot;

        /** Whether this surface faces the point, rather than running beside it. */
        boolean faces() {
            return normalX != 0 || normalY != 0;
        }
    }

    private Graze[] grazes = {};
    private int size;

    int size() {
        return size;
    }

    Graze get(int index) {
        return grazes[index];
    }

    void clear() {
        size = 0;
    }

    /** One more, for the caller to fill. */
    Graze add() {
        if (size == grazes.length) {
            grazes = Arrays.copyOf(grazes, 2 * size + 1);
            for (int i = size; i < grazes.length; i++) {
                grazes[i] = new Graze();
            }
        }
        return grazes[size++];
    }

    void sortByStart() {
        ObjectArrays.quickSort(grazes, 0, size, BY_START);
    }

    /** Keeps those that are there at a time, and of any with the same normal only the one of the lowest slot. */
    void keepDistinctAt(double time) {
        ObjectArrays.quickSort(grazes, 0, size, BY_NORMAL_THEN_SLOT);
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Graze graze = grazes[i];
            boolean repeats =
                    kept > 0 && grazes[kept - 1].normalX == graze.normalX && grazes[kept - 1].normalY == graze.normalY;
            if (graze.from <= time && time <= graze.to && !repeats) {
                ObjectArrays.swap(grazes, kept++, i);
            }
        }
        size = kept;
    }
}
