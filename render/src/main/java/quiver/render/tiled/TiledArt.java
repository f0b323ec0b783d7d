package quiver.render.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quiver.render.Blend;
import quiver.render.atlas.AtlasBuilder;
import quiver.tiled.Area;
import quiver.tiled.CellLayer;
import quiver.tiled.ImageLayer;
import quiver.tiled.Layer;
import quiver.tiled.MapObject;
import quiver.tiled.ObjectLayer;
import quiver.tiled.TiledMap;

/**
 * The pictures of an orthogonal map, added to the atlas that the game's own sprites go in, for a {@link TiledRenderer}
 * to draw. Loading needs no display. It opens only the images of visible layers, adds only the tiles that those use,
 * and takes time in proportion to the cells and the pixels. Draw it from one thread.
 */
public final class TiledArt {
    /** A visible layer, and how to draw it. */
    record Part(Layer layer, Drawing drawing, Blend blend) {}

    final TiledMap map;
    final Area area;
    final List<Part> below = new ArrayList<>();
    final List<Part> overhead = new ArrayList<>();

    private TiledArt(TiledMap map, Pictures pictures, Predicate<MapObject> leftOut) {
        this.map = map;
        area = map.playArea();
        boolean isOverhead = false;
        for (Layer layer : map.layers()) {
            isOverhead |= layer.properties().getBoolean("overhead", false);
            Drawing drawing = layer.isVisible() ? drawingOf(layer, pictures, leftOut) : null;
            if (drawing != null) {
                (isOverhead ? overhead : below).add(new Part(layer, drawing, blendOf(layer)));
            }
        }
    }

    /**
     * Loads a map's pictures.
     *
     * @throws quiver.tiled.TiledException if the map is not orthogonal, or an image that it shows cannot be read
     */
    public static TiledArt load(TiledMap map, AtlasBuilder atlas) {
        return load(map, atlas, object -> false);
    }

    /** Leaves out some tile objects, such as those that the game spawns as entities and draws itself. */
    public static TiledArt load(TiledMap map, AtlasBuilder atlas, Predicate<MapObject> leftOut) {
        return new TiledArt(map, new Pictures(atlas), leftOut);
    }

    /** Tiled's other modes need to read the picture while drawing on it, or go wrong where a layer is translucent. */
    private static Blend blendOf(Layer layer) {
        return switch (layer.blendMode()) {
            case "add" -> Blend.ADD;
            case "multiply" -> Blend.MULTIPLY;
            case "screen" -> Blend.SCREEN;
            default -> Blend.NORMAL;
        };
    }

    private @Nullable Drawing drawingOf(Layer layer, Pictures pictures, Predicate<MapObject> leftOut) {
        if (layer instanceof CellLayer cells) {
            return CellDrawing.of(map, cells, pictures);
        }
        if (layer instanceof ObjectLayer objects) {
            return new ObjectDrawing(map, objects, leftOut, pictures);
        }
        if (layer instanceof ImageLayer picture && picture.image() != null) {
            return new ImageDrawing(map, picture, picture.image(), pictures);
        }
        return null;
    }
}
