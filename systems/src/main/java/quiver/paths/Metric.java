package quiver.paths;

/** The whole numbers in which waypoint searches count a step onto a tile of cost 1. */
final class Metric {
    static final int STRAIGHT = 12;

    /** With {@link #STRAIGHT}, 17 gives √2 to within 0.2%. Without diagonal steps, it is two straight ones. */
    final int diagonal;

    Metric(MoveRule rule) {
        if (rule.moves() == Moves.FOUR_WAY) {
            diagonal = 2 * STRAIGHT;
        } else {
            diagonal = rule.hasEqualDiagonals() ? STRAIGHT : 17;
        }
    }

    /** The length of the shortest walk over dx,dy on open ground. */
    int distance(int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return (across + down) * STRAIGHT - Math.min(across, down) * (2 * STRAIGHT - diagonal);
    }
}
