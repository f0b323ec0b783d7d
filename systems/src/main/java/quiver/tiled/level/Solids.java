package quiver.tiled.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.tiled.MapObject;
import quiver.tiled.Origin;
import quiver.tiled.Point;
import quiver.tiled.Pose;
import quiver.tiled.TiledMap;
import quiver.tiled.TilesetTile;

/** Makes one {@link Solid} for each pose of a tile and for each figure, however often they are used. */
final class Solids {
    private record PosedTile(TilesetTile tile, Pose pose) {}

    private final TiledMap map;
    private final Map<Object, Optional<Solid>> made = new HashMap<>();

    Solids(TiledMap map) {
        this.map = map;
    }

    Point inTiles(Point pixels) {
        return new Point(pixels.x() / map.tileWidth(), pixels.y() / map.tileHeight());
    }

    /** From the shapes in a tile's collision editor, if it has any. */
    Optional<Solid> ofTile(TilesetTile tile, Pose pose) {
        if (tile.collisionShapes().isEmpty()) {
            return Optional.empty();
        }
        return made.computeIfAbsent(new PosedTile(tile, pose), key -> {
            List<Shape> shapes = new ArrayList<>();
            for (MapObject part : tile.collisionShapes()) {
                UnaryOperator<Point> toTiles = corner -> {
                    Point pixel = corner.plus(part.position());
                    return inTiles(pose.place(pixel.x() / tile.width(), pixel.y() / tile.height()));
                };
                add(Figure.of(part), toTiles, part.origin(), shapes);
            }
            return solid(shapes, Solid.TO_THE_MIDDLE);
        });
    }

    Optional<Solid> ofFigure(Figure figure, Origin origin) {
        return made.computeIfAbsent(figure, key -> {
            List<Shape> shapes = new ArrayList<>();
            add(figure, this::inTiles, origin, shapes);
            return solid(shapes, figure.form() == MapObject.Form.POLYLINE ? Solid.ANYWHERE : Solid.TO_THE_MIDDLE);
        });
    }

    private static void add(Figure figure, UnaryOperator<Point> toTiles, Origin origin, List<Shape> shapes) {
        try {
            shapes.addAll(figure.shapes(toTiles));
        } catch (IllegalArgumentException e) {
            throw origin.error("this object cannot be a collision shape. " + e.getMessage());
        }
    }

    private static Optional<Solid> solid(List<Shape> shapes, float inset) {
        return shapes.isEmpty() ? Optional.empty() : Optional.of(new Solid(ShapeTemplate.of(shapes), inset));
    }
}
