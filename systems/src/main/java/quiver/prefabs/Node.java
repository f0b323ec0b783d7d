package quiver.prefabs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.text.Spelling;

/**
 * A value in a file of either format, with its key and its place for messages. Immutable.
 *
 * @param key an element of a list has the key of the list
 * @param value a {@code String}, a {@code Long}, a {@code Double}, a {@code Boolean}, {@link Items} or {@link Members}
 */
record Node(String file, int line, String key, Object value) {
    private static final int LONGEST_QUOTE = 40;

    record Items(List<Node> nodes) {}

    /** @param inherited the table that these are laid over */
    record Members(List<Node> nodes, @Nullable Members inherited) {
        Members(List<Node> nodes) {
            this(nodes, null);
        }
    }

    PrefabException error(String message) {
        return error(file, line, message);
    }

    static PrefabException error(String file, int line, String message) {
        return new PrefabException(file + ", line " + line + ": " + message);
    }

    PrefabException mustBe(String what) {
        return error(key + " must be " + what + ", not " + shown() + ".");
    }

    PrefabException repeats(Node earlier) {
        return error(key + " is given twice. Line " + earlier.line + " has it as " + earlier.key + ".");
    }

    /** Another value at this one's place. */
    Node with(String otherKey, Object otherValue) {
        return new Node(file, line, otherKey, otherValue);
    }

    boolean is(boolean truth) {
        return value.equals(truth);
    }

    boolean isTable() {
        return value instanceof Members;
    }

    boolean truth() {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw mustBe("true or false");
    }

    String text(String what) {
        if (value instanceof String text) {
            return text;
        }
        throw mustBe(what + " in quotes");
    }

    long whole(long min, long max) {
        boolean isWhole = value instanceof Long
                || (value instanceof Double number && number == Math.rint(number) && Math.abs(number) < 0x1p53);
        if (!isWhole) {
            throw mustBe("a whole number");
        }
        long whole = ((Number) value).longValue();
        if (whole < min || whole > max) {
            throw mustBe("from " + min + " to " + max);
        }
        return whole;
    }

    double number() {
        if (value instanceof Number number && !Double.isNaN(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe("a number");
    }

    /** A value that is no list counts as a list of one. */
    List<Node> items() {
        return value instanceof Items items ? items.nodes : List.of(this);
    }

    /** The members of a table whose keys are names, inherited ones included. */
    List<Node> members() {
        return members(member -> Spelling.plain(member.key));
    }

    /**
     * The members of a table, each merged with the inherited one whose key means the same. Only the reader knows that: "a"
     * and "A" are one field, but two keys of a map.
     */
    List<Node> members(Function<Node, Object> meaningOfKey) {
        if (!(value instanceof Members own)) {
            throw mustBe("a table of keys and values");
        }
        ArrayDeque<Members> layers = new ArrayDeque<>();
        for (Members layer = own; layer != null; layer = layer.inherited) {
            layers.push(layer);
        }
        List<Node> merged = layers.pop().nodes;
        for (Members layer : layers) {
            Map<Object, Node> left = new LinkedHashMap<>();
            merged.forEach(member -> left.put(meaningOfKey.apply(member), member));
            List<Node> replaced = new ArrayList<>();
            for (Node member : layer.nodes) {
                Node earlier = left.remove(meaningOfKey.apply(member));
                replaced.add(earlier == null ? member : member.over(earlier));
            }
            merged = Stream.concat(left.values().stream(), replaced.stream()).toList();
        }
        return merged;
    }

    @Nullable
    Node member(String name) {
        return members().stream()
                .filter(member -> member.key.equals(name))
                .findAny()
                .orElse(null);
    }

    /** How many values this is, with those inside it. */
    int size() {
        List<Node> inside = isTable() ? members() : value instanceof Items items ? items.nodes : List.of();
        return 1 + inside.stream().mapToInt(Node::size).sum();
    }

    /** This in place of an inherited value. Two tables merge key by key. */
    Node over(Node inherited) {
        if (!(inherited.value instanceof Members below) || !(isTable() || is(true))) {
            return this;
        }
        return with(key, value instanceof Members own ? new Members(own.nodes, below) : below);
    }

    private String shown() {
        if (value instanceof String text) {
            return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
        }
        return isTable() ? "a table" : value instanceof Items ? "a list" : value.toString();
    }
}
