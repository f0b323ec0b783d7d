package quiver.tiled;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An object, with whatever it takes from its template and its tile filled in. Positions and sizes are in pixels,
 * without its layer's offset. Immutable.
 */
public final class MapObject {
    /** What an object is drawn as. */
    public enum Form {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT,
        TILE
    }

    private final Origin origin;
    private final int id;
    private final String name;
    private final String ownType;
    private final Form form;
    private final Point position;
    private final double width;
    private final double height;
    private final double rotation;
    private final boolean visible;
    private final double opacity;
    private final List<Point> points;
    private final String text;
    private final @Nullable TilesetTile tile;
    private final int flips;
    private final CustomProperties ownProperties;

    /** What an object without a template starts from. */
    private MapObject(Origin origin) {
        this.origin = origin;
        id = 0;
        name = "";
        ownType = "";
        form = Form.RECTANGLE;
        position = Point.ZERO;
        width = 0;
        height = 0;
        rotation = 0;
        visible = true;
        opacity = 1;
        points = List.of();
        text = "";
        tile = null;
        flips = 0;
        ownProperties = CustomProperties.NONE;
    }

    MapObject(Node node, Tilesets tilesets, Documents documents) {
        origin = node.origin;
        MapObject base = node.has("template") ? documents.template(node.get("template")) : new MapObject(origin);
        id = node.id("id");
        name = node.text("name", base.name);
        ownType = node.classOrType(base.ownType);
        position = pointOf(node);
        width = node.number("width", base.width);
        height = node.number("height", base.height);
        rotation = node.number("rotation", base.rotation);
        visible = node.flag("visible", base.visible);
        opacity = node.opacity(base.opacity);
        text = node.has("text") ? node.get("text").text("text", "") : base.text;
        ownProperties = CustomProperties.of(node).over(base.ownProperties);

        int cell = node.has("gid") ? node.get("gid").asCell() : Cell.EMPTY;
        tile = cell != Cell.EMPTY ? tilesets.tile(cell) : base.tile;
        flips = cell != Cell.EMPTY ? Cell.flips(cell) : base.flips;
        form = cell != Cell.EMPTY ? Form.TILE : formOf(node, base.form);
        String outline = form == Form.POLYGON ? "polygon" : "polyline";
        points = node.has(outline)
                ? node.list(outline).stream().map(MapObject::pointOf).toList()
                : base.points;
    }

    static List<MapObject> allIn(Node group, Tilesets tilesets, Documents documents) {
        return group.list("objects").stream()
                .map(object -> new MapObject(object, tilesets, documents))
                .toList();
    }

    public Origin origin() {
        return origin;
    }

    /** Unique in its map, or 0 in files that have no ids. */
    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** The class, which older versions of Tiled call the type: its own, its template's or its tile's; or empty. */
    public String type() {
        return ownType.isEmpty() && tile != null ? tile.type() : ownType;
    }

    public Form form() {
        return form;
    }

    /** The point that it turns about: the top left of a shape, and by default the bottom left of a tile. */
    public Point position() {
        return position;
    }

    public double width() {
        return width == 0 && tile != null ? tile.width() : width;
    }

    public double height() {
        return height == 0 && tile != null ? tile.height() : height;
    }

    /** In degrees, clockwise. */
    public double rotation() {
        return rotation;
    }

    public boolean isVisible() {
        return visible;
    }

    /** From 0 to 1, without its layer's. */
    public double opacity() {
        return opacity;
    }

    /** The points of a polygon or polyline, from its position and before its rotation. */
    public List<Point> points() {
        return points;
    }

    /** What a text object says. */
    public String text() {
        return text;
    }

    /** Its tile, or null if it has none or no tileset holds it. A template's may be of a tileset that the map lacks. */
    public @Nullable TilesetTile tile() {
        return tile;
    }

    /** The {@linkplain Cell#flips flips} of its tile. */
    public int flips() {
        return flips;
    }

    /** Its own, over its template's, over its tile's. */
    public CustomProperties properties() {
        return tile == null ? ownProperties : ownProperties.over(tile.properties());
    }

    private static Point pointOf(Node node) {
        return new Point(node.number("x", 0), node.number("y", 0));
    }

    private static Form formOf(Node node, Form inherited) {
        for (Form form : List.of(Form.ELLIPSE, Form.CAPSULE, Form.POINT, Form.POLYGON, Form.POLYLINE, Form.TEXT)) {
            Node mark = node.find(form.name().toLowerCase(Locale.ROOT));
            if (mark != null && (mark.kind != Node.Kind.TEXT || mark.asBoolean())) {
                return form;
            }
        }
        return inherited;
    }
}
