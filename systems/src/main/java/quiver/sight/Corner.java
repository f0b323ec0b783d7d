package quiver.sight;

import static quiver.sight.Shadows.AFTER;
import static quiver.sight.Shadows.BEFORE;
import static quiver.sight.Shadows.ROW_BITS;
import static quiver.sight.Shadows.SHALLOW_FANS;
import static quiver.sight.Shadows.STEEP_FANS;

/**
 * Casts a quarter of the near field, in the layout of {@link Shadows}. It visits the opaque tiles from the viewer
 * outwards and adds up their shadows, so open ground costs nothing.
 */
final class Corner {
    private static final long FIRST_COLUMN = 0x0001000100010001L;
    private static final int LAST_ROW = 3 * ROW_BITS;
    private static final long SHALLOW_0 = Shadows.band(0, (x, y) -> x >= y);
    private static final long SHALLOW_1 = Shadows.band(1, (x, y) -> x >= y);
    private static final long SHALLOW_2 = Shadows.band(2, (x, y) -> x >= y);
    private static final long STEEP_0 = Shadows.band(0, (x, y) -> y >= x);
    private static final long STEEP_1 = Shadows.band(1, (x, y) -> y >= x);
    private static final long STEEP_2 = Shadows.band(2, (x, y) -> y >= x);

    // The viewer's row and the three bands: the opaque tiles before a cast, and the visible ones after it.
    long axis;
    long band0;
    long band1;
    long band2;

    // The fans that no tile has blocked: those nearer the horizontal, and those nearer the vertical.
    long shallowFans;
    long steepFans;

    /** Makes a tile transparent, if it is in this corner. */
    void clear(int x, int y) {
        if (x >= 0 && y >= 0) {
            long tile = 1L << x << (((y - 1) & 3) * ROW_BITS);
            int band = (y - 1) >> 2;
            axis &= y == 0 ? ~(1L << x) : -1;
            band0 &= band == 0 ? ~tile : -1;
            band1 &= band == 1 ? ~tile : -1;
            band2 &= band == 2 ? ~tile : -1;
        }
    }

    /** As {@link #cast}, where a tile that is reached only through a diagonal gap blocks rays and is not seen. */
    void castClosingGaps(NearRange range) {
        long sealed0 = behindGaps(band0, axis << LAST_ROW);
        long sealed1 = behindGaps(band1, band0);
        long sealed2 = behindGaps(band2, band1);
        band0 |= sealed0;
        band1 |= sealed1;
        band2 |= sealed2;
        cast(range);
        band0 &= ~sealed0;
        band1 &= ~sealed1;
        band2 &= ~sealed2;
    }

    // The three loops differ in how many bands lie behind a tile. Apart, they keep their sums in registers.
    void cast(NearRange range) {
        long onAxis = axis & range.axis() & ~1;
        long walls0 = exposed(band0, onAxis << LAST_ROW, SHALLOW_0, STEEP_0) & range.band0();
        long walls1 = exposed(band1, band0, SHALLOW_1, STEEP_1) & range.band1();
        long walls2 = exposed(band2, band1, SHALLOW_2, STEEP_2) & range.band2();
        axis = (onAxis ^ (onAxis - 1)) & range.axis();

        int entry = Shadows.entryOfLowest(Shadows.AXIS, onAxis);
        long shallow = ~Shadows.get(entry + SHALLOW_FANS);
        long steep = -1;
        long before0 = Shadows.get(entry + BEFORE);
        long after0 = Shadows.get(entry + AFTER);
        long before1 = Shadows.get(entry + BEFORE + 2);
        long after1 = Shadows.get(entry + AFTER + 2);
        long before2 = Shadows.get(entry + BEFORE + 4);
        long after2 = Shadows.get(entry + AFTER + 4);
        long seen = 0;
        for (; walls0 != 0; walls0 &= walls0 - 1) {
            entry = Shadows.entryOfLowest(0, walls0);
            seen |= lowestIfHit(walls0, entry, shallow, steep);
            shallow &= ~Shadows.get(entry + SHALLOW_FANS);
            steep &= ~Shadows.get(entry + STEEP_FANS);
            before0 |= Shadows.get(entry + BEFORE);
            after0 |= Shadows.get(entry + AFTER);
            before1 |= Shadows.get(entry + BEFORE + 2);
            after1 |= Shadows.get(entry + AFTER + 2);
            before2 |= Shadows.get(entry + BEFORE + 4);
            after2 |= Shadows.get(entry + AFTER + 4);
        }
        band0 = (seen | ~(before0 & after0)) & range.band0();
        for (seen = 0; walls1 != 0; walls1 &= walls1 - 1) {
            entry = Shadows.entryOfLowest(1, walls1);
            seen |= lowestIfHit(walls1, entry, shallow, steep);
            shallow &= ~Shadows.get(entry + SHALLOW_FANS);
            steep &= ~Shadows.get(entry + STEEP_FANS);
            before1 |= Shadows.get(entry + BEFORE + 2);
            after1 |= Shadows.get(entry + AFTER + 2);
            before2 |= Shadows.get(entry + BEFORE + 4);
            after2 |= Shadows.get(entry + AFTER + 4);
        }
        band1 = (seen | ~(before1 & after1)) & range.band1();
        for (seen = 0; walls2 != 0; walls2 &= walls2 - 1) {
            entry = Shadows.entryOfLowest(2, walls2);
            seen |= lowestIfHit(walls2, entry, shallow, steep);
            shallow &= ~Shadows.get(entry + SHALLOW_FANS);
            steep &= ~Shadows.get(entry + STEEP_FANS);
            before2 |= Shadows.get(entry + BEFORE + 4);
            after2 |= Shadows.get(entry + AFTER + 4);
        }
        band2 = (seen | ~(before2 & after2)) & range.band2();
        shallowFans = shallow & range.onwardFans();
        steepFans = steep & range.onwardFans();
    }

    /** The lowest of these tiles if an unblocked fan meets it, and otherwise none. */
    private static long lowestIfHit(long tiles, int entry, long shallow, long steep) {
        long hits = (shallow & Shadows.get(entry + SHALLOW_FANS)) | (steep & Shadows.get(entry + STEEP_FANS));
        return tiles & -tiles & (hits | -hits) >> 63;
    }

    /** Leaves out the opaque tiles that rays could enter only from other opaque tiles, such as the inside of a rock. */
    private static long exposed(long opaque, long bandBefore, long shallow, long steep) {
        long above = movedDown(opaque, bandBefore);
        return opaque & ~(movedRight(above) & (above | shallow) & (movedRight(opaque) | steep));
    }

    private static long behindGaps(long opaque, long bandBefore) {
        return ~opaque & movedRight(opaque) & movedDown(opaque, bandBefore);
    }

    private static long movedRight(long band) {
        return band << 1 & ~FIRST_COLUMN;
    }

    private static long movedDown(long band, long bandBefore) {
        return band << ROW_BITS | bandBefore >>> LAST_ROW;
    }
}
