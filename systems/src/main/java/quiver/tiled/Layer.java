package quiver.tiled;

import org.jspecify.annotations.Nullable;

/**
 * A layer of any kind. Its visibility, opacity, tint, offset, parallax and properties include those of the groups that
 * it is in. Immutable.
 */
public abstract sealed class Layer permits CellLayer, ObjectLayer, ImageLayer, GroupLayer {
    private static final int WHITE = 0xFFFFFFFF;

    private final Origin origin;
    private final int id;
    private final String name;
    private final String type;
    private final @Nullable GroupLayer group;
    private final boolean visible;
    private final double opacity;
    private final int tint;
    private final String blendMode;
    private final Point offset;
    private final Point parallax;
    private final CustomProperties properties;

    Layer(Node node, @Nullable GroupLayer group) {
        this.group = group;
        origin = node.origin;
        id = node.id("id");
        name = node.text("name", "");
        type = node.text("class", "");
        visible = node.flag("visible", true) && (group == null || group.isVisible());
        opacity = node.opacity(1) * (group == null ? 1 : group.opacity());
        tint = multiplied(node.colour("tintcolor", WHITE), group == null ? WHITE : group.tint());
        blendMode = node.text("mode", "normal");
        offset = ownOffset(node).plus(group == null ? Point.ZERO : group.offset());
        Point outer = group == null ? new Point(1, 1) : group.parallax();
        parallax = new Point(node.number("parallaxx", 1) * outer.x(), node.number("parallaxy", 1) * outer.y());
        properties = CustomProperties.of(node).over(group == null ? CustomProperties.NONE : group.properties());
        if (Math.max(Math.abs(offset.x()), Math.abs(offset.y())) > Limits.MAX_COORDINATE) {
            throw origin.error("with those of its groups, a layer's offset can be at most " + Limits.MAX_COORDINATE);
        }
    }

    public final Origin origin() {
        return origin;
    }

    /** Unique in its map, or 0 in files that have no ids. */
    public final int id() {
        return id;
    }

    public final String name() {
        return name;
    }

    /** The name after those of its groups, as in {@code house/walls}. */
    public final String path() {
        return group == null ? name : group.path() + "/" + name;
    }

    /** The class, or empty. */
    public final String type() {
        return type;
    }

    /** The group that it is directly in, or null. */
    public final @Nullable GroupLayer group() {
        return group;
    }

    public final boolean isVisible() {
        return visible;
    }

    /** From 0 to 1. */
    public final double opacity() {
        return opacity;
    }

    /** The colour that multiplies its pixels, as 0xAARRGGBB. */
    public final int tint() {
        return tint;
    }

    /** As Tiled names it, such as {@code normal}, {@code add} or {@code multiply}. A group does not pass its own on. */
    public final String blendMode() {
        return blendMode;
    }

    /** In pixels. */
    public final Point offset() {
        return offset;
    }

    /** How fast it moves past the camera; 1,1 is with the map. */
    public final Point parallax() {
        return parallax;
    }

    public final CustomProperties properties() {
        return properties;
    }

    /** Before Tiled 0.15, an image layer was placed by x and y. */
    private static Point ownOffset(Node node) {
        boolean old = node.text("type", "").equals("imagelayer") && !node.has("offsetx") && !node.has("offsety");
        return new Point(node.number(old ? "x" : "offsetx", 0), node.number(old ? "y" : "offsety", 0));
    }

    private static int multiplied(int first, int second) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= Math.round((first >> shift & 0xFF) * (second >> shift & 0xFF) / 255f) << shift;
        }
        return product;
    }
}
