package quiver.tiled.level;

import java.util.List;
import java.util.Optional;
import quiver.collision.Colliders;
import quiver.tiled.Area;
import quiver.tiled.MapObject;
import quiver.tiled.ObjectLayer;
import quiver.tiled.Point;
import quiver.tiled.Pose;
import quiver.tiled.TilesetTile;

/** Builds one object layer into a level. */
final class ObjectPainter {
    private final Site site;
    private final ObjectLayer layer;
    private final Rule layerRule;
    private final CrossedSteps crossedSteps;

    ObjectPainter(Site site, ObjectLayer layer, Rule layerRule) {
        this.site = site;
        this.layer = layer;
        this.layerRule = layerRule;
        crossedSteps = new CrossedSteps(site.ground);
    }

    void paint() {
        layer.objects().forEach(object -> site.objects.add(paint(object)));
        crossedSteps.close();
    }

    private PlacedObject paint(MapObject object) {
        // A template can give any number of objects its points and properties, at no cost in the file.
        site.spend(object.points().size() + object.properties().names().size(), object.origin());
        Point at = site.inLevel(layer, object.position());
        TilesetTile tile = object.tile();
        Pose pose = tile == null ? null : Pose.ofObject(object, tile, tile.width(), tile.height());
        Figure figure = pose == null ? Figure.of(object) : boxOf(pose);
        Point spot = at.plus(spotIn(figure, pose != null));

        // A marker or a label on a collision layer is no wall.
        boolean marks = object.form() == MapObject.Form.POINT || object.form() == MapObject.Form.TEXT;
        Rule rule = site.vocabulary.ruleOf(object).over(marks ? Rule.NONE : layerRule);
        if (!marks && !rule.decidesWalking() && object.type().isEmpty()) {
            rule = rule.over(site.vocabulary.guessFromName(object.name()));
        }
        Optional<Solid> solid = tile == null || pose == null ? Optional.empty() : site.solids.ofTile(tile, pose);
        boolean collides = !rule.isDoor() && (solid.isPresent() || rule.isSolid());
        if (solid.isPresent()) {
            rule = rule.decidesWalking() ? rule : rule.over(Rule.SOLID);
        } else if (!rule.equals(Rule.NONE)) {
            solid = site.solids.ofFigure(figure, object.origin());
        }

        TerrainPainter.Brush brush = site.ground.brush(rule);
        long collider = Colliders.NONE;
        if (solid.isPresent()) {
            Area level = new Area(0, 0, site.area.width(), site.area.height());
            Footprint.visit(
                    solid.get(),
                    at,
                    level,
                    work -> site.spend(work, object.origin()),
                    (x, y) -> brush.paint(x, y, false));
            if (rule.blocksWalking()) {
                Crossings.visit(solid.get(), at, level, (x, y, otherX, otherY) -> {
                    site.spend(1, object.origin());
                    crossedSteps.add(brush, x, y, otherX, otherY);
                });
            } else if (object.form() == MapObject.Form.POLYLINE) {
                // A road along the edge between two rows takes one of them.
                Crossings.visit(solid.get(), at, level, (x, y, otherX, otherY) -> brush.paint(x, y, false));
            }
            collider = collides ? site.place(solid.get(), at.x(), at.y(), object.origin()) : Colliders.NONE;
        } else {
            brush.paint((int) Math.floor(spot.x()), (int) Math.floor(spot.y()), false);
        }
        return new PlacedObject(object, layer, (float) spot.x(), (float) spot.y(), collider);
    }

    /** The middle of a shape; for a tile, which may be tall, the middle of its lowest cell. */
    private Point spotIn(Figure figure, boolean stands) {
        Extent extent =
                Extent.of(figure.corners().stream().map(site.solids::inTiles).toList());
        Point centre = extent.centre();
        return stands ? new Point(centre.x(), Math.max(centre.y(), extent.maxY() - 0.5)) : centre;
    }

    private static Figure boxOf(Pose pose) {
        List<Point> corners = List.of(pose.place(0, 0), pose.place(1, 0), pose.place(1, 1), pose.place(0, 1));
        return new Figure(MapObject.Form.POLYGON, 0, 0, 0, corners);
    }
}
