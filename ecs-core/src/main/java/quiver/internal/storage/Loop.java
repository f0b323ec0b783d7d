package quiver.internal.storage;

import java.util.List;

/**
 * What a packed system asks for: the entities of an aspect, with equal row numbers in some tables.
 *
 * @param takesRanges whether it can be given its rows as several ranges, and not only as one from row 0
 */
public record Loop(String name, List<RowStore> tables, Bits all, Bits one, Bits none, boolean takesRanges) {
    /** Whether it asks for all the rows of one table, which may then be in any order. */
    boolean isWholeTable() {
        return tables.size() == 1 && all.count() == 1 && one.count() == 0 && none.count() == 0;
    }

    /** Equal for loops over the same entities. */
    List<Bits> aspect() {
        return List.of(all, one, none);
    }
}
