package quiver.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;
import quiver.tiled.Area;
import quiver.tiled.Cell;
import quiver.tiled.CellLayer;
import quiver.tiled.GroupLayer;
import quiver.tiled.Layer;
import quiver.tiled.ObjectLayer;
import quiver.tiled.TiledMap;
import quiver.tiled.Tileset;
import quiver.tiled.level.TiledLevel;

/**
 * What {@code map info} says of a Tiled map. Layers and objects are counted through groups, hidden ones too.
 *
 * @param cellBounds the least x and y and the greatest x and y of the filled cells, or null if there are none
 * @param walkable null if the map makes no level
 * @param solidLayers the paths of the layers that put anything in the way
 * @param noLevel why the map makes no level, or null if it makes one
 */
record TiledInfo(
        String format,
        int width,
        int height,
        String orientation,
        boolean infinite,
        int tileWidth,
        int tileHeight,
        int tilesets,
        int tileLayers,
        long filledCells,
        long flippedCells,
        long tileIdSum,
        @Nullable List<Integer> cellBounds,
        int objects,
        @Nullable Integer walkable,
        List<String> solidLayers,
        @Nullable String noLevel) {

    static TiledInfo of(TiledMap map, @Nullable TiledLevel level, @Nullable String noLevel) {
        List<CellLayer> layers = map.layers(CellLayer.class);
        LongSummaryStatistics ids = new LongSummaryStatistics();
        long[] flipped = {0};
        for (CellLayer layer : layers) {
            layer.cells().forEach((x, y, cell) -> {
                ids.accept(Cell.gid(cell));
                flipped[0] += Cell.flags(cell) == 0 ? 0 : 1;
            });
        }
        Area bounds = layers.stream().map(layer -> layer.cells().bounds()).reduce(Area.EMPTY, Area::union);
        return new TiledInfo(
                map.isJson() ? "tmj" : "tmx",
                map.width(),
                map.height(),
                map.orientation(),
                map.isInfinite(),
                map.tileWidth(),
                map.tileHeight(),
                map.tilesets().size(),
                layers.size(),
                ids.getCount(),
                flipped[0],
                ids.getSum(),
                bounds.isEmpty() ? null : List.of(bounds.x(), bounds.y(), bounds.maxX(), bounds.maxY()),
                map.objects().size(),
                level == null ? null : level.terrain().walkLayer().count(),
                level == null
                        ? List.of()
                        : level.solidLayers().stream().map(Layer::path).toList(),
                noLevel);
    }

    void print(TiledMap map, PrintWriter out) {
        out.printf("format    %s, %s%n", format, orientation);
        out.printf(
                "size      %dx%d%s, in tiles of %dx%d pixels%n",
                width, height, infinite ? " (infinite)" : "", tileWidth, tileHeight);
        out.printf(Locale.ROOT, "cells     %,d filled, %,d flipped", filledCells, flippedCells);
        out.println(cellBounds == null ? "" : ", from %d,%d to %d,%d".formatted(cellBounds.toArray()));
        out.printf(Locale.ROOT, "objects   %,d%n", objects);
        for (Tileset tileset : map.tilesets()) {
            out.printf(Locale.ROOT, "tileset   %s: %,d tiles%n", printable(tileset.name()), tileset.tileCount());
        }
        for (Layer layer : map.layers()) {
            out.printf(
                    "layer     %s: %s%s%n",
                    printable(layer.path()), kindOf(layer), layer.isVisible() ? "" : ", hidden");
        }
    }

    void printSolidLayers(PrintWriter out) {
        String names = printable(String.join(", ", solidLayers));
        out.printf(
                "solid     %s%n", solidLayers.isEmpty() ? "no layer; name those that are with --solid-layer" : names);
    }

    private static String kindOf(Layer layer) {
        if (layer instanceof GroupLayer) {
            return "group";
        }
        if (layer instanceof ObjectLayer) {
            return "objects";
        }
        return layer instanceof CellLayer ? "tiles" : "image";
    }

    private static String printable(String name) {
        return name.replaceAll("\\p{Cc}", " ");
    }
}
