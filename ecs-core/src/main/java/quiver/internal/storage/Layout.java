package quiver.internal.storage;

import java.util.Collection;

/** Keeps the rows of some tables in the order that their loops need. A table is in at most one. */
abstract class Layout {
    final RowStore[] tables;
    boolean isTouched;

    Layout(Collection<RowStore> tables) {
        this.tables = tables.toArray(RowStore[]::new);
    }

    /** The bits that decide where an entity's rows go. */
    abstract Bits bitsNamed();

    /** Puts these entities' rows in their places. One that has lost a row is left with it behind all the loops' rows. */
    abstract void update(int[] changed, int count);

    /** See {@link Storage#adoptRows}. */
    abstract void adoptRows();

    /** Called after rows have moved. */
    void rest() {}

    void cover(int capacity) {}

    /** Notes that so many more entities will come, with the bits that this one has. */
    void expect(int example, int entities) {}

    /** Makes room for those that are {@linkplain #expect expected}. */
    void reserveExpected() {}
}
