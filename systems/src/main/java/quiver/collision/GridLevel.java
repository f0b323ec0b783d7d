package quiver.collision;

/**
 * The grid for templates of one range of sizes. A cell's sides are 4, 16, 64 or more tiles. Cells are square unless the
 * templates are far from it, so that a long wall shares its cell with few others.
 *
 * <pre>
 * key   rank of the height: 4 | rank of the width: 4     rank 0 is 4 tiles
 * </pre>
 */
final class GridLevel {
    private static final int FINEST_CELL = 4;
    private static final int RANK_BITS = 4;

    final int key;
    final double cellsPerTileX;
    final double cellsPerTileY;

    int count;

    // How far an instance extends from the centre it is filed by, and the box of cells in use. Both only grow until
    // the level is empty.
    double reachX;
    double reachY;
    int minX;
    int minY;
    int maxX;
    int maxY;

    GridLevel(int key) {
        this.key = key;
        cellsPerTileX = 1.0 / cellSide(key % (1 << RANK_BITS));
        cellsPerTileY = 1.0 / cellSide(key >> RANK_BITS);
    }

    /** The finest level whose cells are as large as these bounds. */
    static int keyFor(Bounds bounds) {
        int across = rankFor(2 * bounds.halfWidth);
        int down = rankFor(2 * bounds.halfHeight);
        int larger = Math.max(across, down);
        return Math.abs(across - down) < 2 ? larger << RANK_BITS | larger : down << RANK_BITS | across;
    }

    static int floor(double cells) {
        return (int) Math.floor(cells);
    }

    int cellX(double x) {
        return floor(x * cellsPerTileX);
    }

    int cellY(double y) {
        return floor(y * cellsPerTileY);
    }

    double cellArea() {
        return 1 / (cellsPerTileX * cellsPerTileY);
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

    private static int rankFor(double size) {
        int rank = 0;
        while (cellSide(rank) < size) {
            rank++;
        }
        return rank;
    }

    private static int cellSide(int rank) {
        return FINEST_CELL << (2 * rank);
    }
}
