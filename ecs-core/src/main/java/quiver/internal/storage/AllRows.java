package quiver.internal.storage;

/** The rows of a loop over a whole table that has no gaps. */
record AllRows(RowStore table) implements Rows {
    @Override
    public int to(int range) {
        return table.loopEnd();
    }

    @Override
    public int entity(int row) {
        return table.entity(row);
    }
}
