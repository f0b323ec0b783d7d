package quiver.tiled;

/** Cells as decimal numbers between commas. A last comma is allowed, and so is a line end in place of one. */
final class CsvCells implements CellSource {
    private final String text;
    private final Origin origin;
    private int at;

    CsvCells(Node data) {
        text = data.asText();
        origin = data.origin;
        at = afterSpace(0);
    }

    @Override
    public int read(int[] row) {
        int count = 0;
        while (count < row.length && hasMore()) {
            row[count++] = next();
        }
        return count;
    }

    @Override
    public boolean hasMore() {
        return at < text.length();
    }

    private int next() {
        int end = at;
        long cell = 0;
        for (char digit = charAt(end);
                digit >= '0' && digit <= '9' && cell <= Cell.MAX_UNSIGNED;
                digit = charAt(++end)) {
            cell = cell * 10 + (digit - '0');
        }
        if (end == at || cell > Cell.MAX_UNSIGNED || !endsValue(charAt(end))) {
            throw notACell();
        }
        end = afterSpace(end);
        at = charAt(end) == ',' ? afterSpace(end + 1) : end;
        return (int) cell;
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : ' ';
    }

    private int afterSpace(int from) {
        int index = from;
        while (index < text.length() && text.charAt(index) <= ' ') {
            index++;
        }
        return index;
    }

    private static boolean endsValue(char character) {
        return character == ',' || character <= ' ';
    }

    private TiledException notACell() {
        int end = at;
        while (!endsValue(charAt(end))) {
            end++;
        }
        int linesBefore = (int) text.chars().limit(at).filter(c -> c == '\n').count();
        return new Origin(origin.file(), origin.line() + linesBefore)
                .error("a cell must be a whole number from 0 to " + Cell.MAX_UNSIGNED + ", not "
                        + Origin.quote(text.substring(at, end)));
    }
}
