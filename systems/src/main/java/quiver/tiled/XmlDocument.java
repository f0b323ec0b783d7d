package quiver.tiled;

import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.sax.WstxSAXParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Parses an XML map, tileset or template into {@link Node}s. A DOCTYPE is skipped, so it can define no entity. */
final class XmlDocument extends DefaultHandler {
    private final Path file;
    private final Limits limits;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private @Nullable Locator locator;
    private @Nullable Node root;

    private XmlDocument(Path file, Limits limits) {
        this.file = file;
        this.limits = limits;
    }

    static Node parse(Path file, InputStream bytes, Limits limits) {
        WstxSAXParser parser = new WstxSAXParser();
        parser.getStaxConfig().doSupportDTDs(false);
        parser.getStaxConfig().doSupportExternalEntities(false);
        parser.getStaxConfig().setMaxAttributeSize((int) Limits.MAX_BYTES);
        return new XmlDocument(file, limits).read(parser, bytes);
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        XmlElement parent = open.peek();
        if (parent != null && name.equals("tile") && parent.holdsCells()) {
            // There is one of these for each cell, so they become numbers at once.
            String gid = attributes.getValue("gid");
            parent.addCell(gid == null ? 0 : Node.ofText("gid", here(), gid).asCell());
            Limits.checkDepth(open.size() + 1, parent.node.origin);
            open.push(parent);
            return;
        }
        Origin origin = here();
        limits.spendValues(1 + attributes.getLength(), origin);
        Limits.checkDepth(open.size() + 1, origin);
        XmlElement element = new XmlElement(name, origin, limits);
        for (int i = 0; i < attributes.getLength(); i++) {
            element.set(attributes.getQName(i), attributes.getValue(i));
        }
        open.push(element);
    }

    @Override
    public void characters(char[] text, int start, int length) {
        open.element().addText(text, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        XmlElement element = open.pop();
        XmlElement parent = open.peek();
        if (parent == null) {
            element.set("type", name);
            root = element.node;
        } else if (parent != element) {
            element.joinTo(parent);
        }
    }

    private Node read(XMLReader reader, InputStream bytes) {
        reader.setContentHandler(this);
        try {
            reader.parse(new InputSource(bytes));
        } catch (SAXException | IOException | WstxLazyException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw placeOf(e).error("this is not valid XML: " + cause.replaceFirst("^\\[?[\\w.]+Exception[]:] ", ""));
        }
        return Objects.requireNonNull(root);
    }

    /** Woodstox ends its messages with the row and the column. */
    private Origin placeOf(Exception error) {
        Matcher row = Pattern.compile("]: \\[(\\d{1,9}),").matcher(String.valueOf(error.getMessage()));
        return new Origin(file, row.find() ? Integer.parseInt(row.group(1)) : 0);
    }

    private Origin here() {
        return new Origin(file, Objects.requireNonNull(locator).getLineNumber());
    }
}
