package quiver.render;

/** A rectangle of cells that grows to hold what is added to it. Both ends are included. */
final class CellBox {
    int minX;
    int minY;
    int maxX;
    int maxY;

    void clear() {
        minX = Integer.MAX_VALUE;
        minY = Integer.MAX_VALUE;
        maxX = Integer.MIN_VALUE;
        maxY = Integer.MIN_VALUE;
    }

    boolean isEmpty() {
        return minX > maxX;
    }

    /** Adds the cells of a chunk that lie in these columns and rows, of which there must be some. */
    void add(int chunkX, int chunkY, int columns, int rows) {
        minX = Math.min(minX, chunkX * CellWindow.CHUNK + Integer.numberOfTrailingZeros(columns));
        minY = Math.min(minY, chunkY * CellWindow.CHUNK + Integer.numberOfTrailingZeros(rows));
        maxX = Math.max(maxX, (chunkX + 1) * CellWindow.CHUNK - 1 - Integer.numberOfLeadingZeros(columns));
        maxY = Math.max(maxY, (chunkY + 1) * CellWindow.CHUNK - 1 - Integer.numberOfLeadingZeros(rows));
    }

    /** Adds the cells of a row from one column to another. */
    void addRun(int firstX, int lastX, int y) {
        minX = Math.min(minX, firstX);
        minY = Math.min(minY, y);
        maxX = Math.max(maxX, lastX);
        maxY = Math.max(maxY, y);
    }

    int width() {
        return maxX - minX + 1;
    }

    int height() {
        return maxY - minY + 1;
    }
}
