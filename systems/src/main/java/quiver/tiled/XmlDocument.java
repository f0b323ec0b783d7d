package quiver.tiled;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import quiver.tiles.Tile;

/** Parses an XML map, tileset or template into {@link Node}s. */
final class XmlDocument extends XmlPass {
    private final Limits limits;
    private final int valuesBefore;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private boolean counted;
    private @Nullable Node root;

    /** The tile layer that was opened last, and how many cells its chunks have declared. */
    private @Nullable Node layer;

    private long cellsInChunks;

    private XmlDocument(Path file, Limits limits) {
        super(file);
        this.limits = limits;
        valuesBefore = limits.values();
    }

    static Node parse(Path file, Limits limits) throws IOException {
        XmlDocument document = new XmlDocument(file, limits);
        document.run();
        return Objects.requireNonNull(document.root);
    }

    @Override
    void start(String name, Attributes attributes) {
        XmlElement parent = open.peek();
        if (parent != null && parent.cells != null && name.equals("tile")) {
            // There is one of these for each cell, so they become numbers at once.
            String gid = attributes.getValue("gid");
            parent.cells.addCell(
                    gid == null ? 0 : Node.ofText("gid", here(), gid).asCell());
            Limits.checkDepth(open.size() + 1, parent.node.origin);
            open.push(parent);
            return;
        }
        Origin origin = here();
        spendValues(valuesOf(name, attributes), origin);
        Limits.checkDepth(open.size() + 1, origin);
        XmlElement element = new XmlElement(name, origin, limits);
        for (int i = 0; i < attributes.getLength(); i++) {
            String value = attributes.getValue(i);
            limits.spendText(value.length(), origin);
            element.set(attributes.getQName(i), value);
        }
        if (name.equals("layer")) {
            layer = element.node;
            cellsInChunks = 0;
        } else if (parent != null && layer != null) {
            element.cells = cellsOf(element, parent, layer);
        }
        open.push(element);
    }

    @Override
    void text(char[] text, int start, int length) {
        open.element().addText(text, start, length);
    }

    @Override
    void end(String name) {
        XmlElement element = open.pop();
        XmlElement parent = open.peek();
        if (parent == null) {
            element.set("type", name);
            root = element.node;
        } else if (parent != element) {
            element.joinTo(parent);
        }
    }

    /** Null unless the element is a layer's data, or a chunk of that. */
    private @Nullable XmlCells cellsOf(XmlElement element, XmlElement parent, Node layer) {
        Node map = open.getLast().node;
        Origin origin = element.node.origin;
        if (element.is("data") && parent.is("layer")) {
            Area area = sizeOf(LayerReader.sized(layer, map));
            Limits.checkLayerFits(map, layer, (long) area.width() * area.height(), origin);
            return new XmlCells(layer, element.node, origin, area);
        }
        if (element.is("chunk") && parent.cells != null) {
            Area area = sizeOf(element.node);
            cellsInChunks += (long) area.width() * area.height();
            Limits.checkLayerFits(map, layer, cellsInChunks, origin);
            return new XmlCells(layer, parent.node, origin, area);
        }
        return null;
    }

    /** Empty if it is not one that cells could fill, which on an infinite map is no error. */
    private static Area sizeOf(Node node) {
        Area area = new Area(0, 0, node.size("width", 0), node.size("height", 0));
        return Math.max(area.width(), area.height()) > Tile.MAX_SIDE ? Area.EMPTY : area;
    }

    private void spendValues(int count, Origin origin) {
        limits.spendValues(count, origin);
        if (!counted && limits.values() - valuesBefore > Limits.VALUES_KEPT_UNCOUNTED) {
            counted = true;
            try {
                new Counter(file, valuesBefore).run();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Refuses a file with too many values, and keeps none of them. */
    private static final class Counter extends XmlPass {
        private long values;
        private boolean inData;

        Counter(Path file, int valuesBefore) {
            super(file);
            values = valuesBefore;
        }

        @Override
        void start(String name, Attributes attributes) {
            inData |= name.equals("data");
            values += inData && name.equals("tile") ? 0 : valuesOf(name, attributes);
            if (values > Limits.MAX_VALUES) {
                Limits.checkValues(values, here());
            }
        }

        @Override
        void end(String name) {
            inData &= !name.equals("data");
        }
    }
}
