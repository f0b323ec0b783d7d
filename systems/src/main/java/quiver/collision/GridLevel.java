package quiver.collision;

/** The grid for templates of one range of sizes. Each level's cells are four times as wide as the last one's. */
final class GridLevel {
    private static final int FINEST_CELL = 4;

    final int index;
    final double cellsPerTile;

    int count;

    // How far an instance extends from the centre it is filed by, and the box of cells in use. Both only grow until
    // the level is empty.
    double reachX;
    double reachY;
    int minX;
    int minY;
    int maxX;
    int maxY;

    GridLevel(int index) {
        this.index = index;
        cellsPerTile = 1.0 / cellSize(index);
    }

    /** The finest level whose cells are as large as these bounds. */
    static int indexFor(Bounds bounds) {
        int index = 0;
        while (cellSize(index) < 2 * Math.max(bounds.halfWidth, bounds.halfHeight)) {
            index++;
        }
        return index;
    }

    private static int cellSize(int index) {
        return FINEST_CELL << (2 * index);
    }

    int cell(double coordinate) {
        return floor(coordinate * cellsPerTile);
    }

    static int floor(double cells) {
        return (int) Math.floor(cells);
    }

    void add(Bounds bounds, int cellX, int cellY) {
        boolean first = count++ == 0;
        reachX = Math.max(bounds.halfWidth, first ? 0 : reachX);
        reachY = Math.max(bounds.halfHeight, first ? 0 : reachY);
        minX = first ? cellX : Math.min(minX, cellX);
        minY = first ? cellY : Math.min(minY, cellY);
        maxX = first ? cellX : Math.max(maxX, cellX);
        maxY = first ? cellY : Math.max(maxY, cellY);
    }
}
