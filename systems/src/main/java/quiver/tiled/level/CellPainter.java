package quiver.tiled.level;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quiver.tiled.Area;
import quiver.tiled.Cell;
import quiver.tiled.CellLayer;
import quiver.tiled.Point;
import quiver.tiled.Pose;
import quiver.tiled.TilesetTile;
import quiver.tiles.Tile;

/** Builds one tile layer into a level. What a tile does is computed once, and then stamped on each of its cells. */
final class CellPainter {
    /** How far from its cell a tile's shapes can block walking. */
    private static final Area NEAR = new Area(-64, -64, 129, 129);

    private static final int RECENT = 256;

    /**
     * @param blocked pairs of x and y, from the cell, of the tiles that the solid covers
     * @param crossed the steps between other tiles that it lies across
     */
    private record Stamp(
            TerrainPainter.Brush brush, @Nullable Solid solid, IntArrayList blocked, Set<Step> crossed) {}

    /** Between two tiles, given from the cell. */
    private record Step(int x, int y, int otherX, int otherY) {}

    private final Site site;
    private final CellLayer layer;
    private final Rule layerRule;
    private final TerrainPainter.Brush blocker;
    private final Point corner;
    private final int shiftX;
    private final int shiftY;
    private final Int2ObjectMap<Stamp> stamps = new Int2ObjectOpenHashMap<>();

    // A cache in front of the map, by the low bits of the cell. An empty cell is never painted, so it marks a free
    // slot.
    private final int[] recentCells = new int[RECENT];
    private final Stamp[] recentStamps = new Stamp[RECENT];

    private final IntArrayList blockedTiles = new IntArrayList();
    private final CrossedSteps crossedSteps;

    CellPainter(Site site, CellLayer layer, Rule layerRule) {
        this.site = site;
        this.layer = layer;
        this.layerRule = layerRule;
        blocker = site.ground.brush(Rule.SOLID);
        corner = site.inLevel(layer, Point.ZERO);
        shiftX = site.shiftX(layer);
        shiftY = site.shiftY(layer);
        crossedSteps = new CrossedSteps(site.ground);
    }

    void paint() {
        layer.cells().forEach(this::paintCell);
        // Last, so that a shape that reaches into a neighbour's cell blocks it whichever of them comes first.
        for (int i = 0; i < blockedTiles.size(); i++) {
            blocker.paint(Tile.x(blockedTiles.getInt(i)), Tile.y(blockedTiles.getInt(i)), false);
        }
        crossedSteps.close();
    }

    private void paintCell(int cellX, int cellY, int cell) {
        int slot = cell & (RECENT - 1);
        if (recentCells[slot] != cell) {
            recentStamps[slot] = stamps.computeIfAbsent(cell, this::stampOf);
            recentCells[slot] = cell;
        }
        Stamp stamp = recentStamps[slot];
        int x = cellX + shiftX;
        int y = cellY + shiftY;
        stamp.brush.paint(x, y, layer.isVisible());
        if (stamp.solid != null) {
            site.place(stamp.solid, corner.x() + cellX, corner.y() + cellY, layer.origin());
            blockAround(x, y, stamp);
        }
    }

    private void blockAround(int x, int y, Stamp stamp) {
        site.spend(stamp.blocked.size() / 2 + stamp.crossed.size(), layer.origin());
        for (int i = 0; i < stamp.blocked.size(); i += 2) {
            block(x + stamp.blocked.getInt(i), y + stamp.blocked.getInt(i + 1));
        }
        if (!stamp.crossed.isEmpty()) {
            for (Step step : stamp.crossed) {
                crossedSteps.add(blocker, x + step.x, y + step.y, x + step.otherX, y + step.otherY);
            }
        }
    }

    private void block(int x, int y) {
        if (Tile.isOnMap(x, y, site.area.width(), site.area.height())) {
            blockedTiles.add(Tile.of(x, y));
        }
    }

    private static int indexNear(int x, int y) {
        return y * NEAR.width() + x;
    }

    private Stamp stampOf(int cell) {
        TilesetTile tile = site.map.tile(cell);
        IntArrayList blocked = new IntArrayList();
        if (tile == null) {
            return new Stamp(site.ground.brush(layerRule), null, blocked, Set.of());
        }
        Set<Step> crossed = new LinkedHashSet<>();
        Rule rule = site.vocabulary.ruleOf(tile).over(layerRule);
        Pose pose = Pose.inCell(site.map, tile, Cell.flips(cell), tile.width(), tile.height());
        Solid solid = rule.isDoor() ? null : site.solids.ofTile(tile, pose).orElse(null);
        if (solid != null && (rule.blocksWalking() || !rule.decidesWalking())) {
            Point at = corner.plus(new Point(-shiftX, -shiftY));
            IntSet covered = new IntOpenHashSet();
            Footprint.visit(solid, at, NEAR, work -> site.spend(work, layer.origin()), (x, y) -> {
                blocked.add(x);
                blocked.add(y);
                covered.add(indexNear(x, y));
            });
            Crossings.visit(solid, at, NEAR, (x, y, otherX, otherY) -> {
                if (!covered.contains(indexNear(x, y)) && !covered.contains(indexNear(otherX, otherY))) {
                    crossed.add(new Step(x, y, otherX, otherY));
                }
            });
        }
        return new Stamp(site.ground.brush(rule), solid, blocked, crossed);
    }
}
