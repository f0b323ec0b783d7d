package quiver.tiled;

/**
 * Parses cells as decimal numbers between commas, from text that arrives in pieces. A last comma is allowed, and so is
 * a line end in place of one.
 */
final class CsvText {
    private static final long NO_DIGITS = -1;

    private final ListedCells cells;
    private final Origin origin;
    private long pending = NO_DIGITS;
    private boolean commaMayFollow;
    private int lineEnds;

    CsvText(ListedCells cells, Origin origin) {
        this.cells = cells;
        this.origin = origin;
    }

    void add(char[] text, int start, int end) {
        long cell = pending;
        boolean mayHaveComma = commaMayFollow;
        for (int at = start; at < end; at++) {
            char character = text[at];
            if (character >= '0' && character <= '9') {
                long longer = (cell == NO_DIGITS ? 0 : cell * 10) + (character - '0');
                if (longer > Cell.MAX_UNSIGNED) {
                    throw notACell(cell, text, at, end);
                }
                cell = longer;
            } else if (character == ',' && cell != NO_DIGITS) {
                cells.add((int) cell);
                cell = NO_DIGITS;
                mayHaveComma = false;
            } else if (character <= ' ') {
                keep(cell);
                mayHaveComma |= cell != NO_DIGITS;
                cell = NO_DIGITS;
                lineEnds += character == '\n' ? 1 : 0;
            } else if (character == ',' && mayHaveComma) {
                mayHaveComma = false;
            } else {
                throw notACell(cell, text, at, end);
            }
        }
        pending = cell;
        commaMayFollow = mayHaveComma;
    }

    void finish() {
        keep(pending);
    }

    private void keep(long cell) {
        if (cell != NO_DIGITS) {
            cells.add((int) cell);
        }
    }

    private TiledException notACell(long digitsSoFar, char[] text, int from, int end) {
        StringBuilder value = new StringBuilder(digitsSoFar == NO_DIGITS ? "" : Long.toString(digitsSoFar));
        for (int at = from; at < end && text[at] != ',' && text[at] > ' '; at++) {
            value.append(text[at]);
        }
        return new Origin(origin.file(), origin.line() + lineEnds)
                .error("a cell must be a whole number from 0 to " + Cell.MAX_UNSIGNED + ", not " + Origin.quote(value));
    }
}
