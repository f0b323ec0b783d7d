package quiver.prefabs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    record Members(List<Node> nodes) {}

    PrefabException error(String message) {
        return error(file, line, message);
    }

    static PrefabException error(String file, int line, String message) {
        return new PrefabException(file + ", line " + line + ": " + message);
    }

    PrefabException mustBe(String what) {
        return error(key + " must be " + what + ", not " + shown() + ".");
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

    List<Node> members() {
        if (value instanceof Members members) {
            return members.nodes;
        }
        throw mustBe("a table of keys and values");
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
        if (!inherited.isTable() || !(isTable() || is(true))) {
            return this;
        }
        Map<String, Node> left = new LinkedHashMap<>();
        inherited.members().forEach(member -> left.put(Spelling.plain(member.key), member));
        List<Node> own = new ArrayList<>();
        for (Node member : isTable() ? members() : List.<Node>of()) {
            Node earlier = left.remove(Spelling.plain(member.key));
            own.add(earlier == null ? member : member.over(earlier));
        }
        return with(
                key,
                new Members(Stream.concat(left.values().stream(), own.stream()).toList()));
    }

    private String shown() {
        if (value instanceof String text) {
            return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
        }
        return isTable() ? "a table" : value instanceof Items ? "a list" : value.toString();
    }
}
