package quiver.internal.storage;

import java.util.BitSet;

/** The entities that match just the same aspects of a family of loops. They have equal rows in those loops' tables. */
final class Segment {
    final int number;

    /** The aspects that they match, by their places in the family. */
    final BitSet aspects;

    final RowStore[] tables;
    int start;
    int capacity;
    int size;

    /** How many are about to join. */
    int incoming;

    /** How many a reservation is making room for. */
    int expected;

    Segment(int number, BitSet aspects, RowStore[] tables) {
        this.number = number;
        this.aspects = aspects;
        this.tables = tables;
    }
}
