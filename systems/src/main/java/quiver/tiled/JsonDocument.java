package quiver.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Parses a JSON map, tileset or template into {@link Node}s. */
final class JsonDocument {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength((int) Limits.MAX_BYTES)
                    .build())
            .build();

    /** How Jackson describes a place, which the message gives already. */
    private static final Pattern SOURCE = Pattern.compile(" \\([^(]*\\[Source:.*", Pattern.DOTALL);

    private final Path file;
    private final JsonParser parser;
    private final Limits limits;

    private JsonDocument(Path file, JsonParser parser, Limits limits) {
        this.file = file;
        this.parser = parser;
        this.limits = limits;
    }

    static Node parse(Path file, InputStream bytes, String kind, Limits limits) throws IOException {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            return new JsonDocument(file, parser, limits).root(kind);
        } catch (CharConversionException e) {
            throw new Origin(file, 0).error("this is not JSON: " + e.getMessage());
        }
    }

    private Node root(String kind) throws IOException {
        try {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw here().error("a Tiled " + kind + " in JSON starts with {");
            }
            Node root = value(kind, 1);
            if (parser.nextToken() != null) {
                throw here().error("there is more after the end of the " + kind);
            }
            return root;
        } catch (JsonProcessingException e) {
            String cause = SOURCE.matcher(e.getOriginalMessage()).replaceAll("");
            throw new Origin(file, parser.currentLocation().getLineNr()).error("this is not valid JSON: " + cause);
        }
    }

    private Node value(String name, int depth) throws IOException {
        Origin origin = here();
        limits.spendValues(1, origin);
        Limits.checkDepth(depth, origin);
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(Node.newObject(name, origin), depth);
            case START_ARRAY -> array(Node.newList(name, origin), depth);
            default -> Node.ofText(name, origin, parser.getText());
        };
    }

    private Node object(Node object, int depth) throws IOException {
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                object.fields().put(key, value(key, depth + 1));
            }
        }
        return object;
    }

    private Node array(Node list, int depth) throws IOException {
        if (parser.nextToken().isNumeric() && list.name.equals("data")) {
            return cells(list.origin);
        }
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            list.items().add(value(list.name, depth + 1));
        }
        return list;
    }

    private Node cells(Origin origin) throws IOException {
        IntArrayList cells = new IntArrayList();
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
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

    private Origin here() {
        return new Origin(file, parser.currentTokenLocation().getLineNr());
    }
}
