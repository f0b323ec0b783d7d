package quiver.tiled;

import java.io.Closeable;
import java.io.IOException;

/** The cells of a layer or a chunk, decoded a row at a time. */
interface CellSource extends Closeable {
    /** Fills the row, and returns how many cells there were for it. */
    int read(int[] row) throws IOException;

    boolean hasMore() throws IOException;

    @Override
    default void close() throws IOException {}
}
