package quiver.prefabs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Parses TOML into {@link Node}s. */
final class TomlNodes {
    private final Document document;

    private TomlNodes(Document document) {
        this.document = document;
    }

    static List<Node> parse(Document document) {
        TomlParseResult toml = Toml.parse(document.text(), TomlParseOptions.sourceless());
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw Node.error(document.name(), error.position().line(), "this is not valid TOML. " + error.getMessage());
        }
        return new TomlNodes(document).node("", 1, toml, 0).members();
    }

    private Node node(String key, int line, @Nullable Object value, int depth) {
        document.checkNesting(line, depth);
        List<Node> inside = new ArrayList<>();
        if (value instanceof TomlTable table) {
            for (String name : table.keySet()) {
                TomlPosition position = table.inputPositionOf(List.of(name));
                inside.add(node(name, position == null ? line : position.line(), table.get(List.of(name)), depth + 1));
            }
            return new Node(document.name(), line, key, new Node.Members(inside));
        } else if (value instanceof TomlArray array) {
            for (int i = 0; i < array.size(); i++) {
                TomlPosition position = array.inputPositionOf(i);
                inside.add(node(key, position == null ? line : position.line(), array.get(i), depth + 1));
            }
            return new Node(document.name(), line, key, new Node.Items(inside));
        } else if (value instanceof String text) {
            // A text of several lines must not depend on the line ends that the file was saved with.
            return new Node(document.name(), line, key, text.replace("\r\n", "\n"));
        } else if (value instanceof Number || value instanceof Boolean) {
            return new Node(document.name(), line, key, value);
        }
        throw Node.error(document.name(), line, key + " is a date or a time. To give a text, put it in quotes.");
    }
}
