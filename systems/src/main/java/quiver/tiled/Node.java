package quiver.tiled;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value in a Tiled file. Both formats are parsed into the structure of the JSON one, so that everything after the
 * parsers is written once. Each conversion either succeeds or names the file, the line and the value.
 */
final class Node {
    enum Kind {
        TEXT,
        OBJECT,
        LIST,
        CELLS
    }

    private static final int DIGITS_THAT_FIT_AN_INT = 9;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{8})");

    final String name;
    final Origin origin;
    final Kind kind;

    private final Object content;

    private Node(String name, Origin origin, Kind kind, Object content) {
        this.name = name;
        this.origin = origin;
        this.kind = kind;
        this.content = content;
    }

    static Node ofText(String name, Origin origin, String text) {
        return new Node(name, origin, Kind.TEXT, text);
    }

    static Node ofCells(Origin origin, CellData cells) {
        return new Node("data", origin, Kind.CELLS, cells);
    }

    static Node newObject(String name, Origin origin) {
        return new Node(name, origin, Kind.OBJECT, new LinkedHashMap<String, Node>());
    }

    static Node newList(String name, Origin origin) {
        return new Node(name, origin, Kind.LIST, new ArrayList<Node>());
    }

    @SuppressWarnings("unchecked")
    Map<String, Node> fields() {
        return (Map<String, Node>) content(Kind.OBJECT, "an object");
    }

    @SuppressWarnings("unchecked")
    List<Node> items() {
        return (List<Node>) content(Kind.LIST, "a list");
    }

    CellData cells() {
        return (CellData) content(Kind.CELLS, "a list of tile ids");
    }

    String asText() {
        return (String) content(Kind.TEXT, "a single value");
    }

    double asDouble() {
        String text = asText().strip();
        if (isShortWholeNumber(text)) {
            return Integer.parseInt(text);
        }
        double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw mustBe("a number");
        }
        return value;
    }

    long asLong(long min, long max) {
        double value = asDouble();
        if (value != Math.rint(value) || value < (double) min || value > (double) max) {
            throw mustBe("a whole number from " + min + " to " + max);
        }
        return (long) value;
    }

    int asInt(int min, int max) {
        return (int) asLong(min, max);
    }

    /** A global tile id with its flags, which fill all 32 bits. */
    int asCell() {
        return (int) asLong(0, Cell.MAX_UNSIGNED);
    }

    boolean asBoolean() {
        return switch (asText().strip().toLowerCase(Locale.ROOT)) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw mustBe("true or false");
        };
    }

    /** As 0xAARRGGBB. Tiled writes an unset colour as empty text. */
    int asColour(int unset) {
        String text = asText().strip();
        if (text.isEmpty()) {
            return unset;
        }
        Matcher colour = COLOUR.matcher(text);
        if (!colour.matches()) {
            throw mustBe("a colour, as #RRGGBB or #AARRGGBB");
        }
        String digits = colour.group(1);
        return Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16);
    }

    /** Relative to the file that this is written in. */
    Path asPath() {
        try {
            return origin.file().resolveSibling(asText().replace('\\', '/')).normalize();
        } catch (InvalidPathException e) {
            throw mustBe("a file name");
        }
    }

    /** The one of these words that this is, as its index. */
    int asChoice(List<String> words) {
        int index = words.indexOf(asText().strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw mustBe("one of " + String.join(", ", words));
        }
        return index;
    }

    @Nullable
    Node find(String key) {
        return fields().get(key);
    }

    Node get(String key) {
        Node field = find(key);
        if (field == null) {
            throw origin.error("\"" + key + "\" is missing from " + Origin.quote(name));
        }
        return field;
    }

    boolean has(String key) {
        return find(key) != null;
    }

    List<Node> list(String key) {
        return has(key) ? get(key).items() : List.of();
    }

    String text(String key, String fallback) {
        return has(key) ? get(key).asText() : fallback;
    }

    boolean flag(String key, boolean fallback) {
        return has(key) ? get(key).asBoolean() : fallback;
    }

    int colour(String key, int fallback) {
        return has(key) ? get(key).asColour(fallback) : fallback;
    }

    int id(String key) {
        return has(key) ? get(key).asInt(0, Integer.MAX_VALUE) : 0;
    }

    int size(String key, int fallback) {
        return has(key) ? get(key).asInt(0, Limits.MAX_COORDINATE) : fallback;
    }

    int position(String key) {
        return has(key) ? get(key).asInt(-Limits.MAX_COORDINATE, Limits.MAX_COORDINATE) : 0;
    }

    double number(String key, double fallback) {
        double value = has(key) ? get(key).asDouble() : fallback;
        if (has(key) && Math.abs(value) > Limits.MAX_COORDINATE) {
            throw get(key).mustBe("from -" + Limits.MAX_COORDINATE + " to " + Limits.MAX_COORDINATE);
        }
        return value;
    }

    double opacity(double fallback) {
        return Math.max(0, Math.min(number("opacity", fallback), 1));
    }

    /** The one of these words that a field is. The first is the default. */
    String choice(String key, String... words) {
        return text(key, "").isEmpty() ? words[0] : words[get(key).asChoice(List.of(words))];
    }

    /** What Tiled 1.9 writes as "class", and the versions before and after it as "type". */
    String classOrType(String fallback) {
        String type = text("class", "").isEmpty() ? text("type", "") : text("class", "");
        return type.isEmpty() ? fallback : type;
    }

    Node renamed(String newName) {
        return new Node(newName, origin, kind, content);
    }

    /** Most numbers are, and they need no pattern. */
    private static boolean isShortWholeNumber(String text) {
        boolean digits = !text.isEmpty() && text.length() <= DIGITS_THAT_FIT_AN_INT;
        for (int i = 0; digits && i < text.length(); i++) {
            digits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
        }
        return digits;
    }

    private Object content(Kind wanted, String description) {
        if (kind != wanted) {
            throw mustBe(description);
        }
        return content;
    }

    private TiledException mustBe(String what) {
        String found = content instanceof String text ? ", not " + Origin.quote(text) : "";
        return origin.error(Origin.quote(name) + " must be " + what + found);
    }
}
