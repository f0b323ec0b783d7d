package quiver.paths;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.WeakListeners;
import quiver.internal.parallel.SafeToRead;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;
import quiver.internal.tiles.TerrainUsers;
import quiver.services.Service;
import quiver.sight.Explored;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

/**
 * A terrain as creatures of one {@link MoveRule} meet it. It follows every change to the terrain and to what the rule
 * reads. Any number of {@link Pathfinder}s and {@link DistanceField}s can share it, on several threads while those hold
 * still. The first thread to ask after a change does the relabelling, and the others wait.
 *
 * <p>It takes under 5 bytes a tile, and more if it has at most 128x128 tiles or once long routes have prepared it. A
 * tile change costs a few stores. The next {@link #connected} relabels the 32x32 tiles around each change, and the
 * borders of ever larger rectangles only as far as connections differ: at worst in proportion to the map's
 * side, never to its area.
 */
@SafeToRead
public final class WalkMap implements Service, AutoCloseable {
    final TerrainUsers users;

    /** Null if the rule takes none. */
    final @Nullable Portals portals;

    // What speeds up the searches of all its pathfinders.
    final JumpStops edges;
    final Jumps jumps;
    final Clutter clutter;
    final Landmarks landmarks;

    private final Terrain terrain;
    private final MoveRule rule;
    private final TileCosts costs;
    private final BitLines rows;
    private final BitBlocks blocks;
    private final char[] stepsByNeighbours = new char[Directions.SETS];
    private final JumpRules jumpRules;
    private final RegionLabels labels;
    private final @Nullable RegionLinks links;
    private final Regions regions;
    private final ChangeLog changes;
    private final TerrainListener listener = new Follower();
    private final TileVisitor knownTilesListener = this::refresh;

    private @Nullable CellGraph cells;
    private boolean closed;

    private final class Follower implements TerrainListener {
        @Override
        public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
            costs.noteType(x, y, after);
            refresh(x, y);
        }

        @Override
        public void terrainReplaced() {
            refreshAll();
        }
    }

    /** A map for {@link MoveRule#WALKING} with these moves. */
    public WalkMap(Terrain terrain, Moves moves) {
        this(terrain, MoveRule.WALKING.withMoves(moves));
    }

    /** Reads the whole terrain once. */
    public WalkMap(Terrain terrain, MoveRule rule) {
        this.terrain = terrain;
        this.rule = rule;
        users = TerrainUsers.of(terrain);
        portals = rule.portals();
        rule.extraCosts().forEach(extra -> checkSameTerrain(extra.terrain, "extra costs"));
        if (portals != null) {
            checkSameTerrain(portals.terrain, "portals");
        }
        Explored known = rule.knownTiles();
        if (known != null) {
            checkSameTerrain(known.terrain(), "known tiles");
        }
        costs = new TileCosts(terrain, rule);
        rows = costs.passable.rows();
        blocks = costs.passable.blocks();
        for (int walkable = 0; walkable < Directions.SETS; walkable++) {
            stepsByNeighbours[walkable] = (char) Directions.steps(rule.moves(), walkable);
        }
        jumpRules = new JumpRules(rule.moves());
        changes = new ChangeLog(terrain);
        labels = new RegionLabels(terrain, rows, rule.moves().allowsDiagonal(0));
        regions = new Regions(this, labels);
        links = portals == null ? null : new RegionLinks(labels, costs.passable, portals.leaving);
        edges = new JumpStops(this);
        jumps = new Jumps(this);
        clutter = new Clutter(this);
        landmarks = new Landmarks(this);
        terrain.addWeakListener(listener);
        otherSources().forEach(followers -> followers.add(this));
        if (known != null) {
            known.addWeakListener(knownTilesListener);
        }
    }

    public Terrain terrain() {
        return terrain;
    }

    public MoveRule rule() {
        return rule;
    }

    public Moves moves() {
        return rule.moves();
    }

    /** Whether a creature of this rule can be at x,y. A large one has its top left tile there. */
    public boolean canStand(int x, int y) {
        checkOpen();
        return costs.passable.get(x, y);
    }

    /**
     * Whether some walk leads from the first tile to the second, in time logarithmic in the map. It may take the rule's
     * portals, so there need be no way back. No walk starts or ends in a wall or off the map.
     */
    public boolean connected(int fromX, int fromY, int toX, int toY) {
        return canStand(fromX, fromY)
                && canStand(toX, toY)
                && (labels.connected(fromX, fromY, toX, toY) || (links != null && links.leads(fromX, fromY, toX, toY)));
    }

    /** The groups of tiles that are joined on foot, with their ids, sizes and tiles. */
    public Regions regions() {
        return regions;
    }

    /** Whether one step, which may be through a portal, leads from the first tile to the second. */
    public boolean canStep(int fromX, int fromY, int toX, int toY) {
        checkOpen();
        return canStepBeside(fromX, fromY, toX, toY) || portalCost(fromX, fromY, toX, toY) != MoveRule.BLOCKED;
    }

    /**
     * The steps that lead from x,y to its neighbours, for a search of your own: a step by dx,dy is bit {@code 3 * dy + dx + 4}.
     * Portals are left out.
     */
    public int stepMask(int x, int y) {
        checkOpen();
        return terrain.contains(x, y) ? steps(x, y) : 0;
    }

    /** The cost of a straight step onto x,y, or 0 where a creature cannot stand. */
    public int cost(int x, int y) {
        checkOpen();
        return terrain.contains(x, y) ? costs.at(x, y) : MoveRule.BLOCKED;
    }

    /** The cost of the cheapest single step from the first tile to the second, or infinity if there is none. */
    public double stepCost(int fromX, int fromY, int toX, int toY) {
        int portal = portalCost(fromX, fromY, toX, toY);
        double cost = portal == MoveRule.BLOCKED ? Double.POSITIVE_INFINITY : portal;
        if (!canStepBeside(fromX, fromY, toX, toY)) {
            return cost;
        }
        boolean isLonger = fromX != toX && fromY != toY && !rule.hasEqualDiagonals();
        return Math.min(cost, costs.at(toX, toY) * (isLonger ? Math.sqrt(2) : 1));
    }

    private int portalCost(int fromX, int fromY, int toX, int toY) {
        if (portals == null || !canStand(fromX, fromY) || !canStand(toX, toY)) {
            return MoveRule.BLOCKED;
        }
        int portal = portals.leaving.find(Tile.of(fromX, fromY), Tile.of(toX, toY));
        return portal == PortalList.NONE ? MoveRule.BLOCKED : portals.leaving.cost(portal);
    }

    private boolean canStepBeside(int fromX, int fromY, int toX, int toY) {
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
        otherSources().forEach(followers -> followers.remove(this));
        Explored known = rule.knownTiles();
        if (known != null) {
            known.removeListener(knownTilesListener);
        }
    }

    /** Follows a change to one tile, in every position that covers it. */
    void refresh(int tileX, int tileY) {
        for (int y = Math.max(tileY - rule.size() + 1, 0); y <= tileY; y++) {
            for (int x = Math.max(tileX - rule.size() + 1, 0); x <= tileX; x++) {
                int before = costs.recompute(x, y);
                int after = costs.at(x, y);
                if (before != after) {
                    changes.add(x, y);
                    edges.tileChanged(x, y);
                    jumps.tileChanged(x, y);
                }
                if ((before == MoveRule.BLOCKED) != (after == MoveRule.BLOCKED)) {
                    labels.tileChanged(x, y);
                    clutter.tileFlipped(x, y);
                }
            }
        }
    }

    void refreshAll() {
        costs.recomputeAll();
        labels.relabelAll();
        edges.recomputeAll();
        jumps.forgetAll();
        clutter.recount();
        changes.overflow();
    }

    /** Follows a portal that was added, removed or given another cost. */
    void portalChanged(int entrance, int exit) {
        Objects.requireNonNull(links).portalChanged();
        edges.tileChanged(Tile.x(entrance), Tile.y(entrance));
        jumps.tileChanged(Tile.x(entrance), Tile.y(entrance));
        changes.add(Tile.x(entrance), Tile.y(entrance));
        changes.add(Tile.x(exit), Tile.y(exit));
    }

    /** Where a creature of this rule can be. */
    BitLayer passable() {
        return costs.passable;
    }

    /** The {@link Directions} in which a step can be taken from a tile of the map. */
    int steps(int x, int y) {
        return stepsAmong(passableAround(x, y));
    }

    /** The passable tiles of the 3x3 square around a tile of the map, as a set of {@link Directions}. */
    int passableAround(int x, int y) {
        return Directions.ofRows(rows.run(y - 1, x - 1), rows.run(y, x - 1), rows.run(y + 1, x - 1));
    }

    boolean joinedOnFoot(int fromX, int fromY, int toX, int toY) {
        return canStand(fromX, fromY) && canStand(toX, toY) && labels.connected(fromX, fromY, toX, toY);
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

    /** The graph that this map's {@link WaypointFinder}s share. */
    synchronized CellGraph cells() {
        if (cells == null) {
            cells = new CellGraph(this);
        }
        return cells;
    }

    ChangeLog changes() {
        checkOpen();
        return changes;
    }

    private Stream<WeakListeners<WalkMap>> otherSources() {
        return Stream.concat(
                rule.extraCosts().stream().map(extra -> extra.followers),
                Stream.ofNullable(portals).map(taken -> taken.followers));
    }

    @SuppressWarnings("ReferenceEquality")
    private void checkSameTerrain(Terrain other, String what) {
        if (other != terrain) {
            throw new IllegalArgumentException(
                    "This rule's " + what + " were made for another terrain. Make a set for each terrain.");
        }
    }

    void checkOpen() {
        if (closed) {
            throw new IllegalStateException(
                    "This WalkMap is closed and no longer follows its terrain. Make a new one.");
        }
    }
}
