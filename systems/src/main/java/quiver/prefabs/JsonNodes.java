package quiver.prefabs;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Parses JSON into {@link Node}s. People write these files, so comments and trailing commas are allowed. */
final class JsonNodes {
    private final Document document;
    private final JsonParser parser;

    private JsonNodes(Document document, JsonParser parser) {
        this.document = document;
        this.parser = parser;
    }

    static List<Node> parse(Document document) {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (JsonParser parser = factory.createParser(document.text())) {
            return new JsonNodes(document, parser).sections();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Node> sections() throws IOException {
        try {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw error("the file must be one object, with a key for each prefab, as in {\"goblin\": {...}}.");
            }
            Node root = node("", 1, 0);
            if (parser.nextToken() != null) {
                throw error("there is more after the closing brace of the file's object.");
            }
            return root.members();
        } catch (JsonProcessingException e) {
            // Jackson may end with its own description of the place, or with advice for programmers.
            String cause = e.getOriginalMessage().replaceFirst("(?s)( \\([^(]*\\[Source:|: enable `).*", "");
            throw Node.error(document.name(), parser.currentLocation().getLineNr(), "this is not valid JSON. " + cause);
        }
    }

    private Node node(String key, int line, int depth) throws IOException {
        document.checkNesting(line, depth);
        List<Node> inside = new ArrayList<>();
        Object value = switch (parser.currentToken()) {
            case START_OBJECT -> {
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String name = parser.currentName();
                    int nameLine = line();
                    parser.nextToken();
                    inside.add(node(name, nameLine, depth + 1));
                }
                yield new Node.Members(inside);
            }
            case START_ARRAY -> {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    inside.add(node(key, line(), depth + 1));
                }
                yield new Node.Items(inside);
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT -> parser.getLongValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> throw error(key + " is null. Give it a value, or leave it out.");
        };
        return new Node(document.name(), line, key, value);
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private PrefabException error(String message) {
        return Node.error(document.name(), line(), message);
    }
}
