package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Objects;
import quiver.state.SavedAs;
import quiver.tiles.Tile;

/**
 * A long route in outline, and how far along it a walker is. A {@link WaypointFinder} fills it, and turns it into steps a
 * stretch at a time. It leaves out the start and ends on the goal. Neighbours are at most 16 tiles apart along each axis,
 * or are the two ends of a portal.
 *
 * <p>Reuse it, since it allocates only to grow past the most waypoints it has held, at 4 bytes each.
 */
@SavedAs("quiver.paths.Waypoints")
public final class Waypoints {
    /** Marks a point that is reached through a portal. No tile's x has this bit. */
    private static final int BY_PORTAL = 1 << 15;

    /** The goal first, which is the order in which a search finds them, and the start last. */
    private int[] points = new int[8];

    private int count;
    private double cost;

    // The ends of the stretch that was last refined, as indexes of points.
    int stretchStart;
    int stretchEnd;

    public int size() {
        return Math.max(count - 1, 0);
    }

    /** A waypoint's {@link Tile}, counting from 0. */
    public int tile(int index) {
        return point(count - 2 - Objects.checkIndex(index, size()));
    }

    /** About what it costs to walk through every waypoint. The refined walk cuts corners, and mostly costs a little less. */
    public double cost() {
        return cost;
    }

    /** Makes room for this many waypoints. A route has about one for every 10 steps. */
    public void reserve(int waypoints) {
        points = IntArrays.ensureCapacity(points, waypoints + 1);
    }

    /** Whether it holds a route, which may be one of no steps. */
    boolean isPlanned() {
        return count > 0;
    }

    /** The tile this many points before the goal. */
    int point(int index) {
        return points[index] & ~BY_PORTAL;
    }

    boolean isReachedByPortal(int index) {
        return (points[index] & BY_PORTAL) != 0;
    }

    /** How many steps a walk through all of them takes at least. */
    int fewestSteps() {
        int steps = 0;
        for (int i = 0; i < count - 1; i++) {
            int across = Math.abs(Tile.x(point(i)) - Tile.x(point(i + 1)));
            int down = Math.abs(Tile.y(point(i)) - Tile.y(point(i + 1)));
            steps += isReachedByPortal(i) ? 1 : Math.max(across, down);
        }
        return steps;
    }

    void clear() {
        count = 0;
        cost = 0;
    }

    /** Puts a tile before the points so far. */
    void prepend(int tile, boolean byPortal) {
        if (count == 0 || point(count - 1) != tile) {
            points = IntArrays.grow(points, ++count);
        }
        points[count - 1] = byPortal ? tile | BY_PORTAL : tile;
    }

    void finish(int start, double totalCost) {
        prepend(start, false);
        cost = totalCost;
        stretchStart = count - 1;
        stretchEnd = count - 1;
    }
}
