package quiver.internal.collections;

import java.util.List;

/** Short lists of distinct values, whose places stand for them. */
public final class Palettes {
    private Palettes() {}

    /** The place of the first equal value. One that the list lacks is added at its end. */
    public static <T> int placeOf(T value, List<T> palette) {
        int place = palette.indexOf(value);
        if (place >= 0) {
            return place;
        }
        palette.add(value);
        return palette.size() - 1;
    }
}
