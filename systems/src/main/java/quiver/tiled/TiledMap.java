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
