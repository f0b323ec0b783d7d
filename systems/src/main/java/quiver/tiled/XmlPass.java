package quiver.tiled;

import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.sax.WstxSAXParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import quiver.internal.io.CountedInput;

/** One pass through an XML file. A DOCTYPE is skipped, so it can define no entity. */
abstract class XmlPass extends DefaultHandler {
    private static final int VALUES_PER_POINT = 3;

    final Path file;

    private @Nullable Locator locator;

    /** The parser hands text over in pieces, but gathers a tag or a comment whole, however long it is. */
    private long bytesGathered;

    XmlPass(Path file) {
        this.file = file;
    }

    /** What an element counts for against the limit on values. */
    static int valuesOf(String name, Attributes attributes) {
        String points = name.startsWith("poly") ? attributes.getValue("points") : null;
        long commas = points == null ? 0 : points.chars().filter(c -> c == ',').count();
        return 1 + attributes.getLength() + VALUES_PER_POINT * (int) commas;
    }

    abstract void start(String name, Attributes attributes);

    abstract void end(String name);

    void text(char[] text, int start, int length) {}

    final void run() throws IOException {
        WstxSAXParser parser = new WstxSAXParser();
        parser.getStaxConfig().doSupportDTDs(false);
        parser.getStaxConfig().doSupportExternalEntities(false);
        parser.getStaxConfig().setMaxAttributeSize((int) Limits.MAX_BYTES);
        parser.setContentHandler(this);
        try (InputStream bytes = watched(Files.newInputStream(file))) {
            parser.parse(new InputSource(bytes));
        } catch (SAXException | WstxLazyException e) {
            // The parser wraps whatever a handler throws.
            if (e.getCause() instanceof TiledException refusal) {
                throw refusal;
            }
            if (e.getCause() instanceof UncheckedIOException unreadable) {
                throw unreadable.getCause();
            }
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw placeOf(e).error("this is not valid XML: " + cause.replaceFirst("^\\[?[\\w.]+Exception[]:] ", ""));
        }
    }

    final Origin here() {
        return new Origin(file, locator == null ? 0 : Math.max(locator.getLineNumber(), 0));
    }

    @Override
    public final void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public final void startElement(String uri, String localName, String name, Attributes attributes) {
        bytesGathered = 0;
        start(name, attributes);
    }

    @Override
    public final void characters(char[] text, int start, int length) {
        bytesGathered = 0;
        text(text, start, length);
    }

    @Override
    public final void endElement(String uri, String localName, String name) {
        end(name);
    }

    private InputStream watched(InputStream bytes) {
        return new CountedInput(bytes) {
            @Override
            protected void afterRead(int count) {
                bytesGathered += count;
                if (bytesGathered > Limits.MAX_VALUE_LENGTH) {
                    throw here().error("a tag or a comment here is too long: it can be at most "
                            + (Limits.MAX_VALUE_LENGTH >> 20)
                            + " MiB. Look for a quote or a bracket that is not closed");
                }
            }
        };
    }

    /** Woodstox ends its messages with the row and the column. */
    private Origin placeOf(Exception error) {
        Matcher row = Pattern.compile("]: \\[(\\d{1,9}),").matcher(String.valueOf(error.getMessage()));
        return new Origin(file, row.find() ? Integer.parseInt(row.group(1)) : 0);
    }
}
