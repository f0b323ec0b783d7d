package quiver.paths;

/** A rectangle of tiles, edges included, that grows to take in others. It may stick out of the map. */
final class TileBox {
    int minX;
    int minY;
    int maxX;
    int maxY;

    void shrinkTo(int x, int y) {
        minX = x;
        minY = y;
        maxX = x;
        maxY = y;
    }

    boolean isEmpty() {
        return minX > maxX || minY > maxY;
    }

    boolean contains(int x, int y) {
        return ((x - minX) | (maxX - x) | (y - minY) | (maxY - y)) >= 0;
    }

    /** How many columns away from x it is. */
    int columnsFrom(int x) {
        return Math.max(Math.max(minX - x, x - maxX), 0);
    }

    int rowsFrom(int y) {
        return Math.max(Math.max(minY - y, y - maxY), 0);
    }

    void include(int x, int y) {
        minX = Math.min(minX, x);
        minY = Math.min(minY, y);
        maxX = Math.max(maxX, x);
        maxY = Math.max(maxY, y);
    }

    /** Takes in every tile within some steps of another box. */
    void include(TileBox other, int steps) {
        include(other.minX - steps, other.minY - steps);
        include(other.maxX + steps, other.maxY + steps);
    }
}
