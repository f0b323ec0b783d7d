package quiver.paths;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.index.TileQueries;

/**
 * Where a route may end. Keep one and set it for each search, which allocates nothing: first say what to head for, and
 * then how near is near enough.
 *
 * <pre>{@code
 * finder.find(x, y, goal.at(tiles, hero).stopNextTo(), route);
 * finder.find(x, y, goal.anyOf(tiles, FOOD), route);
 * finder.find(x, y, goal.at(clickX, clickY).orAsNearAsPossible(), route);
 * }</pre>
 *
 * <p>The route is the cheapest to any position that satisfies the goal. Nearness is measured between the nearest tiles of
 * the walker and of what it heads for, whatever lies between them.
 */
public final class Goal {
    /** The greatest range. */
    public static final int MAX_RANGE = 255;

    /** The coordinates of an entity that is not on the map. */
    private static final int NOWHERE = Integer.MIN_VALUE;

    enum Stop {
        /** With the walker's top left tile on the goal's tile. */
        EXACTLY,
        NEXT_TO,
        WITHIN
    }

    /** Whether it is a square at x,y. Otherwise it is any tile that matches. */
    boolean isPlace = true;

    int x = -1;
    int y = -1;
    int size = 1;
    Stop stop = Stop.EXACTLY;
    int squaredRange;
    boolean orNearest;

    private @Nullable TileTest test;
    private @Nullable TileQueries queries;
    private long kinds;

    /** Heads for a tile. */
    public Goal at(int tileX, int tileY) {
        restart(true, Stop.EXACTLY);
        x = tileX;
        y = tileY;
        return this;
    }

    /** Heads for any tile of an entity, where it is now. One that is not on the map cannot be reached or approached. */
    public Goal at(TileIndex tiles, int entity) {
        if (!tiles.isOnMap(entity)) {
            return at(NOWHERE, NOWHERE);
        }
        at(tiles.x(entity), tiles.y(entity));
        size = tiles.size(entity);
        stop = Stop.WITHIN;
        return this;
    }

    /**
     * Heads for the entity of these kinds that is cheapest to reach. A {@code where} view narrows the choice, and must leave
     * out a walker that is itself of these kinds.
     */
    public Goal anyOf(TileQueries among, long ofKinds) {
        Objects.requireNonNull(among, "among");
        restart(false, Stop.WITHIN);
        queries = among;
        kinds = ofKinds;
        return this;
    }

    /** Heads for the matching tile that is cheapest to reach. */
    public Goal anyTile(TileTest matching) {
        Objects.requireNonNull(matching, "matching");
        restart(false, Stop.WITHIN);
        test = matching;
        return this;
    }

    /** Ends beside it and not on it: along a side, or also at a corner if the rule has diagonal steps. */
    public Goal stopNextTo() {
        stop = Stop.NEXT_TO;
        return this;
    }

    /** Ends where dx² + dy² &lt;= range². With {@link #anyOf} or {@link #anyTile}, that whole disc is tested from each tile. */
    public Goal stopWithin(int range) {
        if (range < 0 || range > MAX_RANGE) {
            throw new IllegalArgumentException("The range must be from 0 to " + MAX_RANGE + ", not " + range + ".");
        }
        stop = Stop.WITHIN;
        squaredRange = range * range;
        return this;
    }

    /**
     * If the goal is {@linkplain Outcome#UNREACHABLE unreachable}, has the route lead to the reachable position that is
     * nearest to it as the crow flies. If a work limit runs out before that position is found, the outcome is
     * {@link Outcome#GAVE_UP}.
     *
     * <p>It needs {@code at}.
     */
    public Goal orAsNearAsPossible() {
        if (!isPlace) {
            throw new IllegalStateException(
                    "Only a goal at a tile or an entity has a place to get near. Call at() first.");
        }
        orNearest = x != NOWHERE;
        return this;
    }

    void copy(Goal other) {
        restart(other.isPlace, other.stop);
        x = other.x;
        y = other.y;
        size = other.size;
        squaredRange = other.squaredRange;
        orNearest = other.orNearest;
        test = other.test;
        queries = other.queries;
        kinds = other.kinds;
    }

    /** Whether a tile of the map is what a goal with no place heads for. */
    boolean matches(int tileX, int tileY) {
        return queries != null ? queries.isOccupied(tileX, tileY, kinds) : test != null && test.matches(tileX, tileY);
    }

    private void restart(boolean place, Stop usualStop) {
        isPlace = place;
        size = 1;
        stop = usualStop;
        squaredRange = 0;
        orNearest = false;
        test = null;
        queries = null;
    }
}
