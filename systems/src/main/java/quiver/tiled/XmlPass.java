package quiver.tiled;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import quiver.internal.io.CountedInput;

/** One pass through an XML file. Nothing that a DOCTYPE names is opened, and it may define no entity or attribute. */
abstract class XmlPass extends DefaultHandler2 {
    private static final int VALUES_PER_POINT = 3;
    private static final int CDATA_PIECE = 1 << 13;

    private static final List<String> FETCHING_FEATURES = List.of(
            "http://xml.org/sax/features/external-general-entities",
            "http://xml.org/sax/features/external-parameter-entities",
            "http://apache.org/xml/features/nonvalidating/load-external-dtd");

    /** They differ between JDKs, and count each escaped character as an entity. {@link Limits} applies instead. */
    private static final List<String> JDK_LIMITS =
            List.of("jdk.xml.maxElementDepth", "jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit");

    final Path file;

    /** The parser keeps every name that it has met. */
    private final Set<String> names = new HashSet<>();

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
        try (InputStream bytes = watched(Files.newInputStream(file))) {
            newParser().parse(new InputSource(bytes));
        } catch (SAXException e) {
            Origin origin =
                    e instanceof SAXParseException at ? new Origin(file, Math.max(at.getLineNumber(), 0)) : here();
            throw origin.error("this is not valid XML: " + e.getMessage());
        } catch (UnsupportedEncodingException e) {
            throw here().error("the encoding " + Origin.quote(String.valueOf(e.getMessage()))
                    + " is unknown. Save the file as UTF-8");
        } catch (UncheckedIOException e) {
            throw e.getCause();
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
        countName(name);
        for (int i = 0; i < attributes.getLength(); i++) {
            countName(attributes.getQName(i));
        }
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

    @Override
    public final void internalEntityDecl(String name, String value) {
        skippedEntity(name);
    }

    @Override
    public final void skippedEntity(String name) {
        throw here().error("the entity " + Origin.quote(name) + " is not allowed. Write its text in its place");
    }

    @Override
    public final void attributeDecl(String element, String name, String type, String mode, String value) {
        throw here().error("a DOCTYPE may not declare attributes. Remove it");
    }

    @Override
    public final void processingInstruction(String target, String data) {
        countName(target);
    }

    private void countName(String name) {
        if (names.add(name) && names.size() > Limits.MAX_XML_NAMES) {
            throw here().error("a file can use at most " + Limits.MAX_XML_NAMES
                    + " different names of elements and attributes");
        }
    }

    private XMLReader newParser() {
        try {
            XMLReader parser =
                    SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();
            for (String feature : FETCHING_FEATURES) {
                parser.setFeature(feature, false);
            }
            for (String limit : JDK_LIMITS) {
                parser.setProperty(limit, "0");
            }
            parser.setProperty("jdk.xml.cdataChunkSize", CDATA_PIECE);
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
            parser.setContentHandler(this);
            parser.setErrorHandler(this);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("The JDK's XML parser refused a setting.", e);
        }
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
}
