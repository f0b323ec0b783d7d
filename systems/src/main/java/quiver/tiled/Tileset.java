package quiver.tiled;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tiles that are cut from one image, or a collection of tiles with an image each. Only tiles that the file says
 * something about take memory. Immutable.
 */
public final class Tileset {
    /** In reading order, after the default. */
    private static final List<String> ALIGNMENTS = List.of(
            "unspecified",
            "topleft",
            "top",
            "topright",
            "left",
            "center",
            "right",
            "bottomleft",
            "bottom",
            "bottomright");

    private final String name;
    private final String type;
    private final int tileWidth;
    private final int tileHeight;
    private final int margin;
    private final int spacing;
    private final @Nullable ImageSource image;
    private final int columns;
    private final int tileCount;
    private final Point offset;
    private final Point objectAnchor;
    private final boolean fillsGrid;
    private final boolean keepsAspect;
    private final CustomProperties properties;
    private final Int2ObjectMap<TilesetTile> described = new Int2ObjectOpenHashMap<>();

    Tileset(Node node, Documents documents) {
        name = node.text("name", "");
        type = node.text("class", "");
        image = ImageSource.of(node);
        tileWidth = image == null
                ? node.size("tilewidth", 0)
                : node.get("tilewidth").asInt(1, Limits.MAX_COORDINATE);
        tileHeight = image == null
                ? node.size("tileheight", 0)
                : node.get("tileheight").asInt(1, Limits.MAX_COORDINATE);
        margin = node.size("margin", 0);
        spacing = node.size("spacing", 0);
        offset = node.has("tileoffset")
                ? new Point(
                        node.get("tileoffset").number("x", 0),
                        node.get("tileoffset").number("y", 0))
                : Point.ZERO;
        int alignment = ALIGNMENTS.indexOf(node.choice("objectalignment", ALIGNMENTS.toArray(String[]::new))) - 1;
        int alignedRow = alignment / 3;
        objectAnchor = alignment < 0 ? new Point(0, 1) : new Point(alignment % 3 / 2.0, alignedRow / 2.0);
        fillsGrid = node.choice("tilerendersize", "tile", "grid").equals("grid");
        keepsAspect = !node.choice("fillmode", "stretch", "preserve-aspect-fit").equals("stretch");
        properties = CustomProperties.of(node);
        tileEntries(node).forEach((id, entry) -> described.put((int) id, new TilesetTile(this, id, entry, documents)));

        columns = node.size("columns", image == null ? 0 : columnsIn(image.width()));
        long fitting = image == null ? described.size() : (long) columns * fitting(image.height(), tileHeight);
        tileCount = node.has("tilecount") ? node.id("tilecount") : (int) Math.min(fitting, Integer.MAX_VALUE);
    }

    public String name() {
        return name;
    }

    /** The class, or empty. */
    public String type() {
        return type;
    }

    /** The width of each tile in pixels; in a collection, that of the widest. */
    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    /** The image that all tiles are cut from, or null in a collection. */
    public @Nullable ImageSource image() {
        return image;
    }

    /** As declared, or else from the declared size of the image; 0 if the file gives neither. */
    public int columns() {
        return columns;
    }

    /** Known as {@link #columns} is. The ids of a collection can have gaps, and so go beyond it. */
    public int tileCount() {
        return tileCount;
    }

    /** How far each tile is moved when it is drawn. */
    public Point offset() {
        return offset;
    }

    public CustomProperties properties() {
        return properties;
    }

    /** The tile with this id, or null if a collection has none. One that the file does not describe is made anew. */
    public @Nullable TilesetTile tile(int id) {
        TilesetTile tile = described.get(id);
        return tile != null || image == null || id < 0 ? tile : new TilesetTile(this, id);
    }

    /** Where a tile lies in the tileset's image, given its real size. It is empty if the image is too small. */
    Area cut(int id, int imageWidth, int imageHeight) {
        int across = columnsIn(imageWidth);
        if (across == 0 || id / across >= fitting(imageHeight, tileHeight)) {
            return Area.EMPTY;
        }
        int x = margin + id % across * (tileWidth + spacing);
        return new Area(x, margin + id / across * (tileHeight + spacing), tileWidth, tileHeight);
    }

    /** Which point of a tile object is at its position on an orthogonal map, from 0,0 to 1,1. */
    Point objectAnchor() {
        return objectAnchor;
    }

    boolean fillsGrid() {
        return fillsGrid;
    }

    boolean keepsAspect() {
        return keepsAspect;
    }

    private int columnsIn(int imageWidth) {
        return fitting(imageWidth, tileWidth);
    }

    private int fitting(int imageSide, int tileSide) {
        return Math.max(0, (imageSide - margin + spacing) / (tileSide + spacing));
    }

    /** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
    private static Map<Integer, Node> tileEntries(Node node) {
        Map<Integer, Node> entries = new LinkedHashMap<>();
        if (node.has("tiles") && node.get("tiles").kind == Node.Kind.OBJECT) {
            node.get("tiles").fields().values().forEach(tile -> entries.put(idInName(tile), tile));
        } else {
            node.list("tiles").forEach(tile -> entries.put(tile.get("id").asInt(0, Integer.MAX_VALUE), tile));
        }
        if (node.has("tileproperties")) {
            for (Node properties : node.get("tileproperties").fields().values()) {
                entries.computeIfAbsent(idInName(properties), id -> Node.newObject("tile", properties.origin))
                        .fields()
                        .put("properties", properties);
            }
        }
        return entries;
    }

    private static int idInName(Node node) {
        return Node.ofText("id", node.origin, node.name).asInt(0, Integer.MAX_VALUE);
    }
}
