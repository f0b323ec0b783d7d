package quiver.paths;

import quiver.tiles.Tile;

/**
 * A lower bound on the cost from a tile to a {@link Target}: the cost over open ground of the cheapest kind, or what the
 * {@link Landmarks} prove, whichever is greater.
 */
final class Estimate {
    /** The cost of a straight step onto a tile of cost 1. Whole numbers make equal costs compare equal. */
    static final long STRAIGHT = 2378;

    /** Over {@link #STRAIGHT}, it is √2 to seven digits. */
    private static final long DIAGONAL = 3363;

    /** The cost of a diagonal step onto a tile of cost 1. */
    final long diagonal;

    private final WalkMap map;
    private final Target target;
    private final TileBox box;
    private final LandmarkBound landmarks;
    private long perStep;
    private long savedPerDiagonal;

    /** What the last step costs beyond the rest. Without it, a goal in a bog is sought far and wide. */
    private long surcharge;

    /** The least that a route through a portal can cost from its entrance on. */
    private long fromBestEntrance = Long.MAX_VALUE;

    /** The same, or vast in a search that takes none. */
    private long viaPortal;

    private boolean guided;

    Estimate(WalkMap map, Target target, LandmarkBound landmarks) {
        this.map = map;
        this.target = target;
        this.landmarks = landmarks;
        box = target.box;
        diagonal = diagonalOf(map.rule());
    }

    /** Two straight steps stand in for the diagonal step of a rule that has none. */
    static long diagonalOf(MoveRule rule) {
        return rule.moves() == Moves.FOUR_WAY ? 2 * STRAIGHT : rule.hasEqualDiagonals() ? STRAIGHT : DIAGONAL;
    }

    /** For a search that takes no portal. */
    void aimOnFoot(boolean withLandmarks) {
        int least = map.costs().least();
        perStep = STRAIGHT * least;
        savedPerDiagonal = (2 * STRAIGHT - diagonal) * least;
        boolean mayEndOnCostlyTile =
                target.isOneTile() && !box.isEmpty() && !map.costs().isUniform();
        surcharge = mayEndOnCostlyTile ? STRAIGHT * Math.max(map.costs().at(box.minX, box.minY) - least, 0) : 0;
        viaPortal = Long.MAX_VALUE;
        guided = withLandmarks && landmarks.aim(target);
    }

    /** For a search that may take the portals that were last {@linkplain #weighPortals weighed}. */
    void aimWithPortals(boolean withLandmarks) {
        aimOnFoot(withLandmarks);
        viaPortal = fromBestEntrance;
    }

    long from(int x, int y) {
        long direct = overOpenGround(x, y);
        long onFoot = surcharge == 0 || direct == 0 ? direct : direct + surcharge;
        long plain = viaPortal == Long.MAX_VALUE ? onFoot : min(onFoot, viaPortal);
        return guided ? max(plain, landmarks.from(x, y)) : plain;
    }

    /** Returns the least that a route from x,y can cost if it takes a portal, which is vast if there is none. */
    long weighPortals(int x, int y) {
        fromBestEntrance = Long.MAX_VALUE;
        if (map.portals == null || map.portals.count() == 0) {
            return Long.MAX_VALUE;
        }
        aimOnFoot(false);
        PortalList portals = map.portals.leaving;
        long toEntrance = Long.MAX_VALUE;
        for (int portal = 0; portal < portals.size(); portal++) {
            int entrance = portals.near(portal);
            int exit = portals.far(portal);
            toEntrance = Math.min(toEntrance, over(Math.abs(Tile.x(entrance) - x), Math.abs(Tile.y(entrance) - y)));
            long rest = overOpenGround(Tile.x(exit), Tile.y(exit));
            fromBestEntrance = Math.min(fromBestEntrance, STRAIGHT * portals.cost(portal) + rest);
        }
        return toEntrance + fromBestEntrance;
    }

    long overOpenGround(int x, int y) {
        return over(box.columnsFrom(x), box.rowsFrom(y));
    }

    private long over(int across, int down) {
        return (across + down) * perStep - Math.min(across, down) * savedPerDiagonal;
    }

    // For longs, Math's own compile to branches, which a search mispredicts.
    private static long min(long a, long b) {
        return b + ((a - b) & (a - b) >> 63);
    }

    private static long max(long a, long b) {
        return a - ((a - b) & (a - b) >> 63);
    }
}
