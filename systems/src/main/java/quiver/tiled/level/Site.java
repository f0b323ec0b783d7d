package quiver.tiled.level;

import java.util.ArrayList;
import java.util.List;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.tiled.Area;
import quiver.tiled.CellLayer;
import quiver.tiled.Layer;
import quiver.tiled.ObjectLayer;
import quiver.tiled.Origin;
import quiver.tiled.Point;
import quiver.tiled.TiledMap;

/** What the layers of a level are built into. */
final class Site {
    /** What objects and shapes may come to, in tiles covered, points and properties. It bounds the time to load. */
    private static final long WORK_FOR_ANY_MAP = 1 << 24;

    private static final int WORK_PER_TILE = 16;

    final TiledMap map;
    final Area area;
    final Vocabulary vocabulary;
    final Solids solids;
    final TerrainPainter ground;
    final Colliders colliders = new Colliders();
    final List<PlacedObject> objects = new ArrayList<>();
    final List<Layer> solidLayers = new ArrayList<>();

    private long workLeft;

    private Site(TiledMap map, Vocabulary vocabulary) {
        this.map = map;
        area = map.playArea();
        this.vocabulary = vocabulary;
        solids = new Solids(map);
        ground = new TerrainPainter(area.width(), area.height(), map.origin());
        workLeft = WORK_FOR_ANY_MAP + (long) WORK_PER_TILE * area.width() * area.height();
    }

    /** Paints every layer from the bottom up, without going by the names of the backdrops. */
    static Site painted(TiledMap map, Vocabulary vocabulary, LayerRules rules, List<CellLayer> backdrops) {
        Site site = new Site(map, vocabulary);
        for (Layer layer : map.layers()) {
            long strokesBefore = site.ground.blockingStrokes();
            if (layer instanceof CellLayer cells) {
                new CellPainter(site, cells, rules.ruleOf(layer, !backdrops.contains(cells))).paint();
            } else if (layer instanceof ObjectLayer group) {
                new ObjectPainter(site, group, rules.ruleOf(layer, true)).paint();
            }
            if (site.ground.blockingStrokes() > strokesBefore) {
                site.solidLayers.add(layer);
            }
        }
        return site;
    }

    /** What to add to the column of a layer's cell to get that of its tile in the level. */
    int shiftX(CellLayer layer) {
        return map.shownArea(layer).x() - layer.cells().bounds().x() - area.x();
    }

    int shiftY(CellLayer layer) {
        return map.shownArea(layer).y() - layer.cells().bounds().y() - area.y();
    }

    /** Where a position on a layer, in pixels, lies in the level, in tiles. */
    Point inLevel(Layer layer, Point pixels) {
        return solids.inTiles(pixels.plus(layer.offset())).plus(new Point(-area.x(), -area.y()));
    }

    /** Adds a collider, unless it lies so far from the level that nothing could meet it. */
    long place(Solid solid, double x, double y, Origin origin) {
        if (Math.max(Math.abs(x), Math.abs(y)) > Shape.MAX_COORDINATE) {
            return Colliders.NONE;
        }
        try {
            return colliders.add(solid.template(), (float) x, (float) y);
        } catch (IllegalStateException e) {
            throw origin.error("the map has too many collision shapes. " + e.getMessage());
        }
    }

    void spend(long work, Origin origin) {
        workLeft -= work;
        if (workLeft < 0) {
            throw origin.error("the map's objects and collision shapes are too many or too large. Their tiles, points"
                    + " and properties can come to " + WORK_FOR_ANY_MAP + ", and " + WORK_PER_TILE
                    + " more for each tile of the level");
        }
    }
}
