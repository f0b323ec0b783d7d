package quiver.internal.storage;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The entities that match just the same aspects of a family of loops. They have equal rows in those loops' tables. */
final class Segment {
    private static final int LEAST_SPARE_ROWS = 16;

    final int number;

    /** The aspects that they match, by their places in the family. */
    final BitSet aspects;

    final RowStore[] tables;
    int start;
    int capacity;
    int size;

    /** How many are about to join. */
    int incoming;

    /** The most that it has held, with those about to join. */
    int peak;

    /** How many a reservation is making room for. */
    int expected;

    /** How many rows reservations have promised it. */
    int reserved;

    Segment(int number, BitSet aspects, RowStore[] tables) {
        this.number = number;
        this.aspects = aspects;
        this.tables = tables;
    }

    boolean uses(RowStore table) {
        for (RowStore each : tables) {
            if (each == table) {
                return true;
            }
        }
        return false;
    }

    /** The rows that it never gives up, so that entities which come and go in waves soon stop moving any segment. */
    int leastCapacity() {
        return Math.max(peak, reserved);
    }

    /** How many more rows it is given when there is room. */
    int spareRows() {
        return peak > reserved ? peak / 4 + LEAST_SPARE_ROWS : 0;
    }

    /** Its place in a sorted list that has it. */
    int indexIn(List<Segment> sorted) {
        return Collections.binarySearch(sorted, this, Segment::compare);
    }

    /** Adds it to a sorted list that lacks it, and returns its place. */
    int insertInto(List<Segment> sorted) {
        int index = -1 - indexIn(sorted);
        sorted.add(index, this);
        return index;
    }

    /** Those that match an earlier aspect come first. That follows from the aspects alone, so a load keeps the order. */
    private static int compare(Segment one, Segment other) {
        int mine = -1;
        int theirs;
        do {
            theirs = other.aspects.nextSetBit(mine + 1);
            mine = one.aspects.nextSetBit(mine + 1);
        } while (mine == theirs && mine >= 0);
        // Having no more aspects, which is -1, sorts last.
        return Integer.compareUnsigned(mine, theirs);
    }
}
