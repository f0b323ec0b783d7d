package quiver.tiled;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/**
 * A map of any orientation as Tiled saved it, with its tilesets and templates.
 *
 * <pre>{@code
 * TiledMap map = TiledMap.read(Path.of("village.tmx"));
 * for (CellLayer layer : map.layers(CellLayer.class)) {
 *     TilesetTile tile = map.tile(layer.cells().get(3, 4));
 * }
 * }</pre>
 *
 * <p>Reading takes time in proportion to the files and the cells, and opens no image. A map never changes, so threads
 * may share it. It is for loading: apart from {@link CellGrid#get}, its methods may allocate.
 *
 * <h2>What is read</h2>
 *
 * <ul>
 *   <li>Files that end in {@code .tmj}, {@code .tsj}, {@code .tj} or {@code .json} are JSON, and any other is XML. A
 *       map may mix the two. A {@code .world} file only lists maps, so open one of those.
 *   <li>Cells may be XML elements, CSV, JSON arrays, or base64 that is plain, gzip, zlib or zstd, in chunks of any size
 *       and with all four flags. A cell that no tileset holds is kept.
 *   <li>Tilesets may be embedded or external, and sheets or image collections, with animations and collision shapes.
 *   <li>A layer's visibility, opacity, tint, offset, parallax and properties include those of its groups. Its blend
 *       mode is its own.
 *   <li>An object overrides its template, which overrides its tile.
 *   <li>Properties may have any type, including classes and lists. A value converts on request, so the text {@code 3}
 *       is an int too.
 *   <li>Wang sets, editor settings, text styles and the stagger of hexagonal maps are skipped.
 * </ul>
 *
 * <p>Each tileset and template is read once. While reading, a cell takes a byte or two and any other value about 150
 * bytes. A tile layer then keeps 4 bytes a cell, in pages of 16x16, and empty pages take nothing.
 *
 * <h2>Limits</h2>
 *
 * <ul>
 *   <li>A finite map, a layer or a chunk has at most 8192x8192 cells. A layer of a finite map has at most the map's
 *       cells and 1,048,576 more.
 *   <li>All layers together may declare 268,435,456 cells, which is checked before any is expanded.
 *   <li>A map with its tilesets and templates has at most 512 MiB, and 4,000,000 elements and values besides the cells.
 *   <li>Besides the cells, one tag, value or embedded image has at most 8,388,608 characters, and all together
 *       33,554,432.
 *   <li>A base64 layer in JSON has at most 128 MiB once decoded, which is 5792x5792 cells without compression.
 *   <li>A file nests at most 128 levels, and at most 16 files may each refer to the next. A circle of references is
 *       refused.
 *   <li>An XML file has at most 10,000 different names of elements and attributes.
 *   <li>A position or size is at most 16,777,216 either side of 0.
 * </ul>
 *
 * <p>A file that is past a limit, or holds more cells than it declares, is refused within seconds and in a heap of 256
 * MB. Compressed data is expanded a few rows at a time, and stops at its declared size. Nothing that a DOCTYPE names is
 * fetched, and one that defines entities or attributes is refused. A map can name any regular file.
 *
 * <p>zstd is read in pure Java by aircompressor, which keeps a window of up to 8 MiB, or the whole of a layer of up to
 * 32 MiB. A larger layer at a compression level above 19 needs more, and is refused.
 */
public final class TiledMap {
    private static final Set<String> EXTENSIONS = Set.of("tmx", "xml", "tmj", "json", "tsx", "tsj", "tx", "tj");
    private static final List<String> ORIENTATIONS =
            List.of("orthogonal", "isometric", "staggered", "hexagonal", "oblique");

    private final Origin origin;
    private final String orientation;
    private final String renderOrder;
    private final boolean infinite;
    private final int width;
    private final int height;
    private final int tileWidth;
    private final int tileHeight;
    private final int background;
    private final Point parallaxOrigin;
    private final CustomProperties properties;
    private final Tilesets tilesets;
    private final List<Layer> layers;

    private TiledMap(Node node, Documents documents) {
        origin = node.origin;
        orientation = ORIENTATIONS.get(node.get("orientation").asChoice(ORIENTATIONS));
        renderOrder = node.choice("renderorder", "right-down", "right-up", "left-down", "left-up");
        infinite = node.flag("infinite", false);
        width = infinite ? node.size("width", 0) : node.get("width").asInt(1, Tile.MAX_SIDE);
        height = infinite ? node.size("height", 0) : node.get("height").asInt(1, Tile.MAX_SIDE);
        tileWidth = node.get("tilewidth").asInt(1, Limits.MAX_COORDINATE);
        tileHeight = node.get("tileheight").asInt(1, Limits.MAX_COORDINATE);
        background = node.colour("backgroundcolor", 0);
        parallaxOrigin = new Point(node.number("parallaxoriginx", 0), node.number("parallaxoriginy", 0));
        properties = CustomProperties.of(node);
        tilesets = new Tilesets(node.list("tilesets"), documents);
        layers = LayerReader.read(node, tilesets, documents);
    }

    /**
     * Reads a map: as JSON if its name ends in {@code .tmj} or {@code .json}, and otherwise as XML.
     *
     * @throws TiledException if it, or a tileset or template that it needs, is malformed, missing or past a limit
     */
    public static TiledMap read(Path file) throws IOException {
        Documents documents = new Documents();
        return new TiledMap(documents.open(file, "map"), documents);
    }

    /** Whether a file is named as Tiled names its maps, tilesets and templates. */
    public static boolean isTiledFile(Path file) {
        return EXTENSIONS.contains(Documents.extension(file));
    }

    public Origin origin() {
        return origin;
    }

    public boolean isJson() {
        return Documents.isJson(origin.file());
    }

    /** {@code orthogonal}, {@code isometric}, {@code staggered}, {@code hexagonal} or {@code oblique}. */
    public String orientation() {
        return orientation;
    }

    /** {@code right-down}, {@code right-up}, {@code left-down} or {@code left-up}. */
    public String renderOrder() {
        return renderOrder;
    }

    public boolean isInfinite() {
        return infinite;
    }

    /** The declared width in cells, which for an infinite map says nothing of where its cells are. */
    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The width of a cell in pixels. */
    public int tileWidth() {
        return tileWidth;
    }

    public int tileHeight() {
        return tileHeight;
    }

    /** As 0xAARRGGBB, or 0 if there is none. */
    public int background() {
        return background;
    }

    /** Where the view's centre is, in pixels, when layers with parallax are in their places. */
    public Point parallaxOrigin() {
        return parallaxOrigin;
    }

    public CustomProperties properties() {
        return properties;
    }

    public List<Tileset> tilesets() {
        return tilesets.all();
    }

    /** The tile in a {@link Cell}, or null if it is empty or no tileset holds it. */
    public @Nullable TilesetTile tile(int cell) {
        return tilesets.tile(cell);
    }

    /** Every layer from the bottom up, hidden ones too, with each group before what it holds. */
    public List<Layer> layers() {
        return layers;
    }

    /** The layers of one kind. */
    public <L extends Layer> List<L> layers(Class<L> kind) {
        return layers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The objects of every layer. */
    public List<MapObject> objects() {
        return layers(ObjectLayer.class).stream()
                .flatMap(layer -> layer.objects().stream())
                .toList();
    }

    /** Where a layer's cells show on the map's grid: their bounds, moved by its offset to the nearest cell. */
    public Area shownArea(CellLayer layer) {
        Point offset = layer.offset();
        return layer.cells().bounds().moved((int) Math.round(offset.x() / tileWidth), (int)
                Math.round(offset.y() / tileHeight));
    }

    /**
     * The cells that are played on, whose top left is tile 0,0 of a level. They are the declared ones, or on an
     * infinite map the smallest area that shows all its tiles.
     *
     * @throws TiledException if the map is not orthogonal, or the area is too large for a level
     */
    public Area playArea() {
        if (!orientation.equals("orthogonal")) {
            throw origin.error("this map is " + orientation + ", and only orthogonal maps can be played");
        }
        Area shown = layers(CellLayer.class).stream().map(this::shownArea).reduce(Area.EMPTY, Area::union);
        Area area = infinite && !shown.isEmpty() ? shown : new Area(0, 0, width, height);
        try {
            Tile.checkMapSize(area.width(), area.height());
        } catch (IllegalArgumentException e) {
            throw origin.error("this infinite map cannot be played. " + e.getMessage());
        }
        return area;
    }
}
