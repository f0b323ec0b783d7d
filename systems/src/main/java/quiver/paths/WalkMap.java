package quiver.paths;

import java.util.Arrays;
import quiver.tiles.BitBlocks;
import quiver.tiles.BitLines;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * A terrain as a walker with certain {@link Moves} meets it. It follows the terrain's changes until it is closed, and
 * any number of {@link Pathfinder}s and {@link DistanceField}s can share it, on several threads while the terrain holds
 * still.
 *
 * <p>It takes under 3 bytes a tile and allocates nothing after construction. A tile change costs a few stores. The
 * next {@link #connected} relabels the 32x32 tiles around each change, and the borders of ever larger rectangles only
 * as far as connections differ: at worst in proportion to the map's side, never to its area.
 */
public final class WalkMap implements AutoCloseable {
    /** How many of the latest changes {@link #changedTile} remembers. */
    static final int REMEMBERED_CHANGES = 1024;

    private final Terrain terrain;
    private final Moves moves;
    private final BitLines rows;
    private final char[] stepsByNeighbours = new char[Directions.SETS];
    private final JumpRules jumpRules;
    private final Regions regions;
    private final BitBlocks blocks;
    private final int[] tilesByCost = new int[TerrainType.MAX_COST + 1];
    private final int[] changedTiles = new int[REMEMBERED_CHANGES];
    private final TerrainListener listener = new Follower();
    private long changes;
    private int leastCost;
    private boolean closed;

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            follow(x, y, before, after);
        }

        @Override
        public void terrainReplaced() {
            countCosts();
            regions.relabelAll();
            // More changes than are remembered, so that every field is computed afresh.
            changes += REMEMBERED_CHANGES + 1;
        }
    }

    /** Reads the whole terrain once. */
    public WalkMap(Terrain terrain, Moves moves) {
        this.terrain = terrain;
        this.moves = moves;
        rows = terrain.walkLayer().rows();
        for (int walkable = 0; walkable < Directions.SETS; walkable++) {
            stepsByNeighbours[walkable] = (char) Directions.steps(moves, walkable);
        }
        jumpRules = new JumpRules(moves);
        regions = new Regions(terrain, moves.allowsDiagonal(0));
        blocks = terrain.walkLayer().blocks();
        countCosts();
        terrain.addListener(listener);
    }

    public Terrain terrain() {
        return terrain;
    }

    public Moves moves() {
        return moves;
    }

    /** Whether some walk joins two tiles, in time logarithmic in the map. No walk starts or ends in a wall or off it. */
    public boolean connected(int fromX, int fromY, int toX, int toY) {
        checkOpen();
        return terrain.isWalkable(fromX, fromY)
                && terrain.isWalkable(toX, toY)
                && regions.connected(fromX, fromY, toX, toY);
    }

    /** Whether one step leads from the first tile to the second. */
    public boolean canStep(int fromX, int fromY, int toX, int toY) {
        int dx = toX - fromX;
        int dy = toY - fromY;
        if (!terrain.contains(fromX, fromY)
                || !terrain.contains(toX, toY)
                || Math.max(Math.abs(dx), Math.abs(dy)) != 1) {
            return false;
        }
        int walkable = blocks.bit(fromX, fromY) << Directions.NONE
                | blocks.bit(toX, toY) << Directions.of(dx, dy)
                | blocks.bit(toX, fromY) << Directions.of(dx, 0)
                | blocks.bit(fromX, toY) << Directions.of(0, dy);
        return Directions.has(stepsByNeighbours[walkable], dx, dy);
    }

    /** Stops following the terrain. Needed only to drop this map while the terrain lives on. */
    @Override
    public void close() {
        closed = true;
        terrain.removeListener(listener);
    }

    /** The walkable tiles of the 3x3 square around a tile of the map, as a set of {@link Directions}. */
    int neighbours(int x, int y) {
        return Directions.ofRows(rows.run(y - 1, x - 1), rows.run(y, x - 1), rows.run(y + 1, x - 1));
    }

    /** The {@link Directions} in which a step can be taken from a tile of the map. */
    int steps(int x, int y) {
        return stepsByNeighbours[neighbours(x, y)];
    }

    /** The cost of a walkable tile. */
    int cost(int x, int y) {
        return isUniform() ? leastCost : terrain.get(x, y).cost();
    }

    int leastCost() {
        return leastCost;
    }

    /** Whether all walkable tiles cost the same. */
    boolean isUniform() {
        return tilesByCost[leastCost] == terrain.walkLayer().count();
    }

    JumpRules jumpRules() {
        return jumpRules;
    }

    /** How many times a tile has changed in a way that matters to walking. */
    long changes() {
        checkOpen();
        return changes;
    }

    int changedTile(long change) {
        return changedTiles[(int) (change % REMEMBERED_CHANGES)];
    }

    private void countCosts() {
        Arrays.fill(tilesByCost, 0);
        int onlyCost = onlyCostInPalette();
        if (onlyCost > 0) {
            tilesByCost[onlyCost] = terrain.walkLayer().count();
        } else {
            for (int y = 0; y < terrain.height(); y++) {
                for (int x = 0; x < terrain.width(); x++) {
                    tilesByCost[costOrZero(terrain.get(x, y))]++;
                }
            }
        }
        findLeastCost();
    }

    /** What every walkable type costs, or 0 if they differ. */
    private int onlyCostInPalette() {
        int only = 0;
        for (int i = 0; i < terrain.palette().size(); i++) {
            int cost = costOrZero(terrain.palette().get(i));
            if (cost != 0 && only != 0 && cost != only) {
                return 0;
            }
            only = Math.max(only, cost);
        }
        return Math.max(only, 1);
    }

    private void follow(int x, int y, TerrainType before, TerrainType after) {
        if (costOrZero(before) == costOrZero(after)) {
            return;
        }
        tilesByCost[costOrZero(before)]--;
        tilesByCost[costOrZero(after)]++;
        findLeastCost();
        changedTiles[(int) (changes++ % REMEMBERED_CHANGES)] = Tile.of(x, y);
        if (before.walkable() != after.walkable()) {
            regions.tileChanged(x, y);
        }
    }

    private void findLeastCost() {
        leastCost = 1;
        while (leastCost < TerrainType.MAX_COST && tilesByCost[leastCost] == 0) {
            leastCost++;
        }
    }

    private static int costOrZero(TerrainType type) {
        return type.walkable() ? type.cost() : 0;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException(
                    "This WalkMap is closed and no longer follows its terrain. Make a new one.");
        }
    }
}
