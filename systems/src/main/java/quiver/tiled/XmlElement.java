package quiver.tiled;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An element being parsed, and how it joins its parent to make the structure of the JSON format. */
final class XmlElement {
    private static final Set<String> WITH_TEXT = Set.of("data", "property", "item", "text");
    private static final Pattern POINT = Pattern.compile("\\S+");

    final Node node;

    /** Takes the contents of an element that holds cells. */
    @Nullable
    XmlCells cells;

    private final Limits limits;
    private final @Nullable StringBuilder text;

    XmlElement(String name, Origin origin, Limits limits) {
        this.limits = limits;
        node = Node.newObject(name, origin);
        text = WITH_TEXT.contains(name) ? new StringBuilder() : null;
    }

    void set(String key, String value) {
        node.fields().put(key, Node.ofText(key, node.origin, value));
    }

    void addText(char[] characters, int start, int length) {
        if (cells != null) {
            cells.addText(characters, start, length);
        } else if (text != null) {
            if (text.length() + length > Limits.MAX_VALUE_LENGTH) {
                throw node.origin.error(
                        "this text is too long. It can be at most " + Limits.MAX_VALUE_LENGTH + " characters");
            }
            limits.spendText(length, node.origin);
            text.append(characters, start, length);
        }
    }

    /** Elements that are not named here are ignored, as the format asks. */
    void joinTo(XmlElement parent) {
        switch (node.name) {
            case "layer" -> joinAsLayer(parent, "tilelayer");
            case "imagelayer", "group" -> joinAsLayer(parent, node.name);
            case "objectgroup" -> {
                if (parent.is("tile")) {
                    parent.put(node);
                } else {
                    joinAsLayer(parent, node.name);
                }
            }
            case "tileset", "object", "tile" -> {
                if (parent.is("template")) {
                    parent.put(node);
                } else {
                    parent.list(node.name + "s").add(node);
                }
            }
            case "data" -> {
                keepCells();
                handTo(parent, "encoding", "compression", "chunks", "data");
            }
            case "chunk" -> {
                keepCells();
                parent.list("chunks").add(node);
            }
            case "image" -> {
                handAs(parent, "source", "image");
                handAs(parent, "data", "imagedata");
                handAs(parent, "width", "imagewidth");
                handAs(parent, "height", "imageheight");
                handAs(parent, "trans", "transparentcolor");
            }
            case "property", "item" -> {
                if (!node.has("value")) {
                    set("value", String.valueOf(text));
                }
                parent.list(is("item") ? "value" : "properties").add(node);
            }
            case "text" -> {
                set("text", String.valueOf(text));
                parent.put(node);
            }
            case "frame" -> parent.list("animation").add(node);
            case "properties", "animation" -> handTo(parent, node.name);
            case "tileoffset" -> parent.put(node);
            case "ellipse", "point", "capsule" -> parent.set(node.name, "true");
            case "polygon", "polyline" -> addPointsTo(parent.list(node.name));
            default -> {}
        }
    }

    boolean is(String name) {
        return node.name.equals(name);
    }

    private void put(Node field) {
        node.fields().put(field.name, field);
    }

    private List<Node> list(String key) {
        return node.fields()
                .computeIfAbsent(key, name -> Node.newList(name, node.origin))
                .items();
    }

    private void joinAsLayer(XmlElement parent, String type) {
        set("type", type);
        parent.list("layers").add(node);
    }

    private void keepCells() {
        put(cells != null ? cells.finish() : Node.ofText("data", node.origin, String.valueOf(text)));
    }

    private void handTo(XmlElement parent, String... keys) {
        for (String key : keys) {
            handAs(parent, key, key);
        }
    }

    private void handAs(XmlElement parent, String key, String newKey) {
        if (node.has(key)) {
            parent.node.fields().put(newKey, node.get(key));
        }
    }

    private void addPointsTo(List<Node> points) {
        for (Matcher pair = POINT.matcher(node.text("points", "")); pair.find(); ) {
            String[] parts = pair.group().split(",", 3);
            if (parts.length != 2) {
                throw node.origin.error("a point must be written as x,y and not as " + Origin.quote(pair.group()));
            }
            XmlElement point = new XmlElement("points", node.origin, limits);
            point.set("x", parts[0]);
            point.set("y", parts[1]);
            points.add(point.node);
        }
    }
}
