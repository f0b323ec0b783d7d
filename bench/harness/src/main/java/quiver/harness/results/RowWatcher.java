package quiver.harness.results;

import java.io.IOException;
import java.io.Reader;

/** Stops a row of CSV that goes on and on, which the parser would gather whole. */
final class RowWatcher extends Reader {
    /** Ends the parsing. */
    static final class EndlessRow extends RuntimeException {
        private static final long serialVersionUID = 1;

        EndlessRow(String message) {
            super(message);
        }
    }

    private final Reader source;
    private int length;

    RowWatcher(Reader source) {
        this.source = source;
    }

    void startRow() {
        length = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int most) throws IOException {
        int count = source.read(buffer, offset, most);
        length += count;
        if (count > 0 && length > Tally.MAX_LENGTH) {
            // Only quotes carry a row over the end of a line.
            boolean manyLines = new String(buffer, offset, count).lines().count() > 1;
            String limit = Tally.MAX_LENGTH + " characters";
            throw new EndlessRow(
                    manyLines
                            ? "a quote in this row is not closed within " + limit
                            : "this line is too long, or a quote in it is not closed: a row can be at most " + limit);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
