package quiver.paths;

import java.util.Objects;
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
        boolean endsOnOneTile = target.isOneTile() && !box.isEmpty();
        surcharge = endsOnOneTile ? STRAIGHT * Math.max(map.costs().at(box.minX, box.minY) - least, 0) : 0;
        viaPortal = Long.MAX_VALUE;
        guided = withLandmarks && landmarks.aim(target);
    }

    void aimWithPortals(boolean withLandmarks) {
        aimOnFoot(withLandmarks);
        Portals portals = map.portals;
        for (int portal = 0; portals != null && portal < portals.count(); portal++) {
            int exit = portals.leaving.far(portal);
            long rest = overOpenGround(Tile.x(exit), Tile.y(exit));
            viaPortal = Math.min(viaPortal, STRAIGHT * portals.leaving.cost(portal) + rest);
        }
    }

    long from(int x, int y) {
        long direct = overOpenGround(x, y);
        long plain = min(direct + (surcharge & -direct >> 63), viaPortal);
        return guided ? max(plain, landmarks.from(x, y)) : plain;
    }

    /** The least that a route from x,y can cost if it takes a portal. */
    long throughAnyPortal(int x, int y) {
        PortalList portals = Objects.requireNonNull(map.portals).leaving;
        aimWithPortals(false);
        long toEntrance = Long.MAX_VALUE;
        for (int portal = 0; portal < portals.size(); portal++) {
            int entrance = portals.near(portal);
            toEntrance = Math.min(toEntrance, over(Math.abs(Tile.x(entrance) - x), Math.abs(Tile.y(entrance) - y)));
        }
        return toEntrance + viaPortal;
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
