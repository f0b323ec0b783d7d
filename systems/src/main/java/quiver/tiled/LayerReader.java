package quiver.tiled;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/** Reads a map's layers. Cells are decoded last, so that a map past the limits is refused before any of that work. */
final class LayerReader {
    private static final List<String> TYPES = List.of("tilelayer", "objectgroup", "imagelayer", "group");

    private final Node map;
    private final Tilesets tilesets;
    private final Documents documents;
    private final List<Layer> layers = new ArrayList<>();
    private final List<EncodedCells> undecoded = new ArrayList<>();

    private LayerReader(Node map, Tilesets tilesets, Documents documents) {
        this.map = map;
        this.tilesets = tilesets;
        this.documents = documents;
    }

    /** Every layer from the bottom up, with each group before what it holds. */
    static List<Layer> read(Node map, Tilesets tilesets, Documents documents) {
        LayerReader reader = new LayerReader(map, tilesets, documents);
        reader.readLayers(map, null);
        ZstdInput zstd = new ZstdInput();
        reader.undecoded.forEach(cells -> cells.decode(zstd));
        return List.copyOf(reader.layers);
    }

    private void readLayers(Node parent, @Nullable GroupLayer group) {
        for (Node node : parent.list("layers")) {
            Layer layer = switch (TYPES.get(node.get("type").asChoice(TYPES))) {
                case "tilelayer" -> cellLayer(node, group);
                case "objectgroup" -> new ObjectLayer(node, group, MapObject.allIn(node, tilesets, documents));
                case "imagelayer" -> new ImageLayer(node, group);
                default -> new GroupLayer(node, group);
            };
            layers.add(layer);
            if (group != null) {
                group.add(layer);
            }
            if (layer instanceof GroupLayer inner) {
                readLayers(node, inner);
            }
        }
    }

    /** The node that gives a tile layer's size. */
    static Node sized(Node layer, Node map) {
        return layer.has("width") || layer.has("height") ? layer : map;
    }

    private CellLayer cellLayer(Node node, @Nullable GroupLayer group) {
        CellLayer layer = new CellLayer(node, group);
        long cells = 0;
        for (Node chunk : node.list("chunks")) {
            Area area = new Area(chunk.position("x"), chunk.position("y"), side(chunk, "width"), side(chunk, "height"));
            cells += expect(node, chunk.get("data"), area, layer);
        }
        Node data = node.find("data");
        if (data != null && !(data.cells().isEmpty() && (node.has("chunks") || map.flag("infinite", false)))) {
            Node sized = sized(node, map);
            cells += expect(node, data, new Area(0, 0, side(sized, "width"), side(sized, "height")), layer);
        }
        Limits.checkLayerFits(map, node, cells, node.origin);
        return layer;
    }

    /** Returns how many cells are expected. */
    private int expect(Node node, Node data, Area area, CellLayer layer) {
        Area placed = area.moved(node.position("x"), node.position("y"));
        documents.limits.spendCells(CellGrid.roomFor(placed), data.origin);
        undecoded.add(new EncodedCells(node, data, placed, layer.cells()));
        return area.width() * area.height();
    }

    private static int side(Node node, String key) {
        return node.get(key).asInt(1, Tile.MAX_SIDE);
    }
}
