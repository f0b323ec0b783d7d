package quiver.internal.storage;

/** The rows of a loop over a whole table that has no gaps. */
record AllRows(RowStore table) implements Rows {
    @Override
    public int ranges() {
        return 1;
    }

    @Override
    public int from(int range) {
        return 0;
    }

    @Override
    public int to(int range) {
        return table.loopEnd();
    }

    @Override
    public int entity(int row) {
        return table.entity(row);
    }
}
