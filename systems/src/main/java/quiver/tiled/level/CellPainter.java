package quiver.tiled.level;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import quiver.tiled.Area;
import quiver.tiled.Cell;
import quiver.tiled.CellLayer;
import quiver.tiled.Point;
import quiver.tiled.Pose;
import quiver.tiled.TilesetTile;
import quiver.tiles.Tile;

/** Builds one tile layer into a level. What a tile does is worked out once, and then stamped on each of its cells. */
final class CellPainter {
    /** How far from its cell a tile's shapes can block walking. */
    private static final Area NEAR = new Area(-64, -64, 129, 129);

    /** @param blocked pairs of x and y, from the cell, of the tiles that the solid covers */
    private record Stamp(Ground.Brush brush, @Nullable Solid solid, IntArrayList blocked) {}

    private final Site site;
    private final CellLayer layer;
    private final Rule layerRule;
    private final Ground.Brush blocker;
    private final Point corner;
    private final int shiftX;
    private final int shiftY;
    private final Int2ObjectMap<Stamp> stamps = new Int2ObjectOpenHashMap<>();
    private final IntArrayList blockedTiles = new IntArrayList();

    CellPainter(Site site, CellLayer layer) {
        this.site = site;
        this.layer = layer;
        layerRule = site.vocabulary.ruleOf(layer);
        blocker = site.ground.brush(Rule.SOLID);
        corner = site.inLevel(layer, Point.ZERO);
        Area shown = site.map.shownArea(layer);
        shiftX = shown.x() - layer.cells().bounds().x() - site.area.x();
        shiftY = shown.y() - layer.cells().bounds().y() - site.area.y();
    }

    void paint() {
        layer.cells().forEach(this::paintCell);
        // Last, so that a shape that reaches into a neighbour's cell blocks it whichever of them comes first.
        for (int i = 0; i < blockedTiles.size(); i++) {
            blocker.paint(Tile.x(blockedTiles.getInt(i)), Tile.y(blockedTiles.getInt(i)), false);
        }
    }

    private void paintCell(int cellX, int cellY, int cell) {
        Stamp stamp = stamps.get(cell);
        if (stamp == null) {
            stamp = stampOf(cell);
            stamps.put(cell, stamp);
        }
        int x = cellX + shiftX;
        int y = cellY + shiftY;
        stamp.brush.paint(x, y, layer.isVisible());
        if (stamp.solid != null) {
            site.place(stamp.solid, corner.x() + cellX, corner.y() + cellY, layer.origin());
            site.spend(stamp.blocked.size() / 2, layer.origin());
            for (int i = 0; i < stamp.blocked.size(); i += 2) {
                block(x + stamp.blocked.getInt(i), y + stamp.blocked.getInt(i + 1));
            }
        }
    }

    private void block(int x, int y) {
        if (Tile.isOnMap(x, y, site.area.width(), site.area.height())) {
            blockedTiles.add(Tile.of(x, y));
        }
    }

    private Stamp stampOf(int cell) {
        TilesetTile tile = site.map.tile(cell);
        IntArrayList blocked = new IntArrayList();
        if (tile == null) {
            return new Stamp(site.ground.brush(layerRule), null, blocked);
        }
        Rule rule = site.vocabulary.ruleOf(tile).over(layerRule);
        Pose pose = Pose.inCell(site.map, tile, Cell.flips(cell), tile.width(), tile.height());
        Solid solid = rule.isDoor() ? null : site.solids.ofTile(tile, pose).orElse(null);
        if (solid != null && (rule.blocksWalking() || !rule.decidesWalking())) {
            Point at = corner.plus(new Point(-shiftX, -shiftY));
            Footprint.visit(solid, at, NEAR, work -> site.spend(work, layer.origin()), (x, y) -> {
                blocked.add(x);
                blocked.add(y);
            });
        }
        return new Stamp(site.ground.brush(rule), solid, blocked);
    }
}
