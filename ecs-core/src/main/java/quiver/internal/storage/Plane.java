package quiver.internal.storage;

import org.jspecify.annotations.Nullable;

/** Thirty-two of the bits that say what each entity has. */
final class Plane {
    /** By entity. A dead one has no table's. */
    int[] has = {};

    /** The bits that stand for rows. The others are copies of what Artemis holds. */
    int tableBits;

    /** The bits that some entity has gained or lost since rows last moved, and those that one has lost. */
    int touched;

    int lost;

    /** By bit: the table whose rows it stands for, if any, and the layouts that select by it. */
    final @Nullable RowStore[] tables = new RowStore[Integer.SIZE];

    final Layout[][] layouts = new Layout[Integer.SIZE][0];
}
