package quiver.paths;

import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/**
 * Steers away from the goals of a {@link DistanceField}, and past them if that is the way out of a dead end. A walker
 * heads for the tile in the threats' range where {@code boldness * distance from the threats - cost of getting there}
 * is greatest. It takes portals, but only those that end in the range.
 *
 * <p>It follows the threats' field: the first step after that changes computes it from scratch, in time that follows the
 * tiles in range, and other steps take constant time. It keeps as much memory as that field, and allocates only to grow.
 * Threads may share it whenever they may share that field.
 */
public final class EscapeField {
    /** Takes a way past the threat that leads a good deal farther, and otherwise backs off. */
    public static final double DEFAULT_BOLDNESS = 1.2;

    private static final int MAX_BOLDNESS = 10;
    private static final int CEILING = DistanceField.MAX_RANGE * FieldWindow.STRAIGHT;

    private final DistanceField threats;
    private final double boldness;
    private final WalkMap map;
    private final FieldWindow window;
    private final Spreader spreader;
    private final TileVisitor findFarthest = this::findFarthest;
    private final TileVisitor seedIfRefuge = this::seedIfRefuge;
    private volatile long revisionSeen = -1;
    private int farthest;

    public EscapeField(DistanceField threats) {
        this(threats, DEFAULT_BOLDNESS);
    }

    /** The bolder a walker, the more readily it leaves a near refuge for a far one. */
    public EscapeField(DistanceField threats, double boldness) {
        if (!(boldness > 1 && boldness <= MAX_BOLDNESS)) {
            throw new IllegalArgumentException(
                    "Boldness must be above 1 and at most " + MAX_BOLDNESS + ", not " + boldness + ".");
        }
        this.threats = threats;
        this.boldness = boldness;
        map = threats.map();
        window = new FieldWindow(map);
        spreader = Spreader.withinLoadedTiles(map, window);
    }

    /** The next {@link Tile} to flee to, or {@link Tile#NONE} in a refuge or out of the threats' range. */
    public int step(int x, int y) {
        return step(x, y, Occupancy.NONE);
    }

    /** The best free neighbour on the way to a refuge, or {@link Tile#NONE}. */
    public int step(int x, int y, Occupancy occupancy) {
        update();
        return FieldGradient.down(map, window, x, y, occupancy);
    }

    /** Does now what the next step would have to do. */
    public void update() {
        threats.update();
        if (revisionSeen != threats.solver().revision) {
            catchUp();
        }
    }

    /** How many tiles the last computation went over. */
    int loadedTiles() {
        return window.loadedTiles();
    }

    private synchronized void catchUp() {
        long revision = threats.solver().revision;
        if (revisionSeen != revision) {
            window.mirror(threats.window(), threats.solver().filled);
            farthest = 0;
            window.forEachLoaded(findFarthest);
            window.forEachLoaded(seedIfRefuge);
            spreader.spread(CEILING);
            revisionSeen = revision;
        }
    }

    private void findFarthest(int x, int y) {
        int distance = threats.window().get(x, y);
        if (FieldWindow.isReached(distance)) {
            farthest = Math.max(farthest, distance);
        } else {
            window.set(x, y, FieldWindow.WALL);
        }
    }

    /** A tile that is worth leaving for a neighbour gets its value from there, which saves sorting most of them. */
    private void seedIfRefuge(int x, int y) {
        if (window.get(x, y) == FieldWindow.WALL) {
            return;
        }
        int danger = danger(x, y);
        for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            int toX = x + Directions.dx(direction);
            int toY = y + Directions.dy(direction);
            if (window.get(toX, toY) != FieldWindow.WALL
                    && danger(toX, toY) + window.stepCost(direction, map.costs().at(toX, toY)) <= danger) {
                return;
            }
        }
        spreader.seed(x, y, danger);
    }

    private int danger(int x, int y) {
        return (int) Math.min(boldness * (farthest - threats.window().get(x, y)), CEILING);
    }
}
