package quiver.tiled;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Closeable;
import java.io.IOException;

/** The cells of a layer or a chunk as they are written, decoded a row at a time. */
interface CellSource extends Closeable {
    /** Fills the row, and returns how many cells there were for it. */
    int read(int[] row) throws IOException;

    boolean hasMore() throws IOException;

    @Override
    default void close() throws IOException {}

    /** Cells that the parser has made numbers of already. */
    static CellSource of(IntArrayList cells) {
        return new CellSource() {
            private int next;

            @Override
            public int read(int[] row) {
                int count = Math.min(row.length, cells.size() - next);
                System.arraycopy(cells.elements(), next, row, 0, count);
                next += count;
                return count;
            }

            @Override
            public boolean hasMore() {
                return next < cells.size();
            }
        };
    }
}
