package quiver.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tile of a {@link Tileset}. Immutable, and equal to another of the same tileset and id. */
public final class TilesetTile {
    /** A step of an animation: a tile of the same tileset. A time of 0 ends the animation there. */
    public record Frame(int tileId, int millis) {}

    private final Tileset tileset;
    private final int id;
    private final String type;
    private final CustomProperties properties;
    private final @Nullable ImageSource ownImage;
    private final Area part;
    private final List<Frame> animation;
    private final List<MapObject> collisionShapes;

    TilesetTile(Tileset tileset, int id) {
        this.tileset = tileset;
        this.id = id;
        type = "";
        properties = CustomProperties.NONE;
        ownImage = null;
        part = Area.EMPTY;
        animation = List.of();
        collisionShapes = List.of();
    }

    TilesetTile(Tileset tileset, int id, Node node, Documents documents) {
        this.tileset = tileset;
        this.id = id;
        type = node.classOrType("");
        properties = CustomProperties.of(node);
        ownImage = ImageSource.of(node);
        part = new Area(node.size("x", 0), node.size("y", 0), node.size("width", 0), node.size("height", 0));
        animation = node.list("animation").stream()
                .map(frame -> new Frame(frame.get("tileid").asInt(0, Integer.MAX_VALUE), frame.id("duration")))
                .toList();
        collisionShapes = node.has("objectgroup")
                ? MapObject.allIn(node.get("objectgroup"), new Tilesets(List.of(), documents), documents)
                : List.of();
    }

    public Tileset tileset() {
        return tileset;
    }

    /** The id within the tileset. */
    public int id() {
        return id;
    }

    /** The class, which older versions of Tiled call the type; or empty. */
    public String type() {
        return type;
    }

    public CustomProperties properties() {
        return properties;
    }

    /** The tile's own image, or else the tileset's, or null if there is neither. */
    public @Nullable ImageSource image() {
        return ownImage != null ? ownImage : tileset.image();
    }

    /** Which pixels of the {@link #image} are the tile, given its real size. It is empty if the image lacks them. */
    public Area pixelsIn(int imageWidth, int imageHeight) {
        if (ownImage == null) {
            return tileset.image() == null ? Area.EMPTY : tileset.cut(id, imageWidth, imageHeight);
        }
        if (part.isEmpty()) {
            return new Area(0, 0, imageWidth, imageHeight);
        }
        return part.maxX() < imageWidth && part.maxY() < imageHeight ? part : Area.EMPTY;
    }

    /** The width in pixels, as far as it is known without opening the image. */
    public int width() {
        return side(part.width(), ownImage == null ? 0 : ownImage.width(), tileset.tileWidth());
    }

    public int height() {
        return side(part.height(), ownImage == null ? 0 : ownImage.height(), tileset.tileHeight());
    }

    /** The frames, or none if the tile is still. */
    public List<Frame> animation() {
        return animation;
    }

    /** What was drawn in the collision editor, in pixels from the tile's top left. */
    public List<MapObject> collisionShapes() {
        return collisionShapes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TilesetTile tile && tile.tileset == tileset && tile.id == id;
    }

    @Override
    public int hashCode() {
        return tileset.hashCode() + id;
    }

    private int side(int ofPart, int ofImage, int ofTileset) {
        if (ownImage != null && !part.isEmpty()) {
            return ofPart;
        }
        return ofImage > 0 ? ofImage : Math.max(ofTileset, 1);
    }
}
