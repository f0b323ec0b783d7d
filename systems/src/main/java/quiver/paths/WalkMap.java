package quiver.paths;

import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;
import quiver.internal.tiles.TerrainUsers;
import quiver.services.Service;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;

/**
 * A terrain as a walker with certain {@link Moves} meets it. It follows the terrain's changes, and
 * any number of {@link Pathfinder}s and {@link DistanceField}s can share it, on several threads while the terrain holds
 * still. The first thread to ask after a change does the relabelling, and the others wait.
 *
 * <p>It takes under 3 bytes a tile and allocates nothing after construction. A tile change costs a few stores. The
 * next {@link #connected} relabels the 32x32 tiles around each change, and the borders of ever larger rectangles only
 * as far as connections differ: at worst in proportion to the map's side, never to its area.
 */
public final class WalkMap implements Service, AutoCloseable {
    final TerrainUsers users;

    private final Terrain terrain;
    private final Moves moves;
    private final BitLines rows;
    private final char[] stepsByNeighbours = new char[Directions.SETS];
    private final JumpRules jumpRules;
    private final Regions regions;
    private final BitBlocks blocks;
    private final TileCosts costs;
    private final ChangeLog changes;
    private final TerrainListener listener = new Follower();

    private boolean closed;

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            if (costs.tileChanged(x, y, before, after)) {
                changes.add(x, y);
            }
            if (before.walkable() != after.walkable()) {
                regions.tileChanged(x, y);
            }
        }

        @Override
        public void terrainReplaced() {
            costs.recount();
            regions.relabelAll();
            changes.overflow();
        }
    }

    /** Reads the whole terrain once. */
    public WalkMap(Terrain terrain, Moves moves) {
        this.terrain = terrain;
        this.moves = moves;
        users = TerrainUsers.of(terrain);
        rows = BitLayer.of(terrain.walkLayer()).rows();
        for (int walkable = 0; walkable < Directions.SETS; walkable++) {
            stepsByNeighbours[walkable] = (char) Directions.steps(moves, walkable);
        }
        jumpRules = new JumpRules(moves);
        changes = new ChangeLog(terrain);
        regions = new Regions(terrain, moves.allowsDiagonal(0));
        blocks = BitLayer.of(terrain.walkLayer()).blocks();
        costs = new TileCosts(terrain);
        terrain.addWeakListener(listener);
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

    /** Stops following the terrain now. A map that is just dropped does so when it is collected. */
    @Override
    public void close() {
        closed = true;
        terrain.removeListener(listener);
    }

    /** The {@link Directions} in which a step can be taken from a tile of the map. */
    int steps(int x, int y) {
        return stepsAmong(Directions.ofRows(rows.run(y - 1, x - 1), rows.run(y, x - 1), rows.run(y + 1, x - 1)));
    }

    /** The steps that can be taken from the middle of a 3x3 square with these walkable tiles. */
    int stepsAmong(int walkable) {
        return stepsByNeighbours[walkable];
    }

    TileCosts costs() {
        return costs;
    }

    JumpRules jumpRules() {
        return jumpRules;
    }

    ChangeLog changes() {
        checkOpen();
        return changes;
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException(
                    "This WalkMap is closed and no longer follows its terrain. Make a new one.");
        }
    }
}
