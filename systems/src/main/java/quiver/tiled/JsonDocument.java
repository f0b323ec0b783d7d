package quiver.tiled;

import com.fasterxml.jackson.core.Base64Variant;
import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Parses a JSON map, tileset or template into {@link Node}s. */
final class JsonDocument {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.MAX_VALUE_LENGTH)
                    .build())
            .build();

    private static final Base64Variant BASE64 = Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed();

    /** How Jackson describes a place, which the message gives already. */
    private static final Pattern SOURCE = Pattern.compile(" \\([^(]*\\[Source:.*", Pattern.DOTALL);

    private final Path file;
    private final JsonParser parser;
    private final Limits limits;
    private final int valuesBefore;
    private boolean counted;

    /** The map, the tileset or the template, as far as it has been read. */
    private final Node root;

    private JsonDocument(Path file, JsonParser parser, String kind, Limits limits) {
        this.file = file;
        this.parser = parser;
        this.limits = limits;
        valuesBefore = limits.values();
        root = Node.newObject(kind, new Origin(file, 1));
    }

    static Node parse(Path file, String kind, Limits limits) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser parser = FACTORY.createParser(bytes)) {
            try {
                return new JsonDocument(file, parser, kind, limits).readRoot();
            } catch (JsonProcessingException e) {
                throw malformed(file, parser, e);
            }
        } catch (CharConversionException e) {
            throw new Origin(file, 0).error("this is not JSON: " + e.getMessage());
        }
    }

    private static TiledException malformed(Path file, JsonParser parser, JsonProcessingException fault) {
        Origin origin = new Origin(file, parser.currentLocation().getLineNr());
        if (fault instanceof StreamConstraintsException) {
            return origin.error("a name, a number or a string here is too long. A string can be at most "
                    + Limits.MAX_VALUE_LENGTH + " characters");
        }
        return origin.error("this is not valid JSON: "
                + SOURCE.matcher(fault.getOriginalMessage()).replaceAll(""));
    }

    private Node readRoot() throws IOException {
        String kind = root.name;
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw here().error("a Tiled " + kind + " in JSON starts with {");
        }
        spendValue(here());
        object(root, 1, true);
        if (parser.nextToken() != null) {
            throw here().error("there is more after the end of the " + kind);
        }
        return root;
    }

    /** @param ofLayers whether only layers and chunks lead here, so that "data" means cells and is no property */
    private Node value(String name, int depth, boolean ofLayers) throws IOException {
        Origin origin = here();
        spendValue(origin);
        Limits.checkDepth(depth, origin);
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(Node.newObject(name, origin), depth, ofLayers);
            case START_ARRAY -> array(Node.newList(name, origin), depth, ofLayers);
            default -> {
                String text = parser.getText();
                limits.spendText(text.length(), origin);
                yield Node.ofText(name, origin, text);
            }
        };
    }

    private Node object(Node object, int depth, boolean ofLayers) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (ofLayers && key.equals("data") && depth > 1 && token == JsonToken.START_ARRAY) {
                object.fields().put(key, listedCells());
            } else if (ofLayers && key.equals("data") && depth > 1 && token == JsonToken.VALUE_STRING) {
                object.fields().put(key, base64Cells());
            } else if (ofLayers && key.equals("chunks") && token == JsonToken.START_ARRAY) {
                object.fields().put(key, chunks(object, depth + 1));
            } else if (token != JsonToken.VALUE_NULL) {
                object.fields().put(key, value(key, depth + 1, ofLayers && key.equals("layers")));
            }
        }
        return object;
    }

    private Node array(Node list, int depth, boolean ofLayers) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            list.items().add(value(list.name, depth + 1, ofLayers));
        }
        return list;
    }

    private Node chunks(Node layer, int depth) throws IOException {
        Node list = Node.newList("chunks", here());
        spendValue(list.origin);
        long cells = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Node chunk = value(list.name, depth + 1, true);
            list.items().add(chunk);
            cells += (long) chunk.size("width", 0) * chunk.size("height", 0);
            if (root.has("infinite")) {
                Limits.checkLayerFits(root, layer, cells, chunk.origin);
            }
        }
        return list;
    }

    private Node listedCells() throws IOException {
        Origin origin = here();
        spendValue(origin);
        ListedCells cells = new ListedCells();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (cells.count() == Limits.MAX_LAYER_CELLS) {
                throw Limits.layerTooLarge(origin);
            }
            boolean plain = token == JsonToken.VALUE_NUMBER_INT
                    && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                    && parser.getLongValue() >>> Integer.SIZE == 0;
            cells.add(
                    plain
                            ? (int) parser.getLongValue()
                            : Node.ofText("data", here(), parser.getText()).asCell());
        }
        return Node.ofCells(origin, cells);
    }

    private Node base64Cells() throws IOException {
        Origin origin = here();
        spendValue(origin);
        Base64Cells cells = new Base64Cells(
                Limits.MAX_JSON_BASE64_BYTES,
                () -> origin.error("in JSON, the base64 of a layer can hold at most "
                        + (Limits.MAX_JSON_BASE64_BYTES >> 20) + " MiB. Save the map compressed, or as TMX"));
        try {
            parser.readBinaryValue(BASE64, cells);
        } catch (IllegalArgumentException e) {
            throw origin.error("the data is not valid base64: " + e.getMessage());
        }
        return Node.ofCells(origin, cells);
    }

    private void spendValue(Origin origin) throws IOException {
        limits.spendValues(1, origin);
        if (!counted && limits.values() - valuesBefore > Limits.VALUES_KEPT_UNCOUNTED) {
            counted = true;
            countValues();
        }
    }

    /** Refuses a file with too many values, and keeps none of them. */
    private void countValues() throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser ahead = FACTORY.createParser(bytes)) {
            try {
                long values = valuesBefore;
                for (JsonToken token = ahead.nextToken(); token != null; token = ahead.nextToken()) {
                    values += token.isStructStart() || (token.isScalarValue() && token != JsonToken.VALUE_NULL) ? 1 : 0;
                    if (values > Limits.MAX_VALUES) {
                        Limits.checkValues(
                                values, new Origin(file, ahead.currentLocation().getLineNr()));
                    }
                    if (token == JsonToken.START_ARRAY && "data".equals(ahead.currentName())) {
                        ahead.skipChildren();
                    }
                }
            } catch (JsonProcessingException e) {
                throw malformed(file, ahead, e);
            }
        }
    }

    private Origin here() {
        return new Origin(file, parser.currentTokenLocation().getLineNr());
    }
}
