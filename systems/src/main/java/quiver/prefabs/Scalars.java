package quiver.prefabs;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import quiver.internal.state.Primitives;
import quiver.internal.text.Spelling;

/** Reads numbers, truths, characters and colours for a primitive type, or a constant's name in place of one. */
final class Scalars {
    private static final Pattern COLOUR = Pattern.compile("#(\\p{XDigit}{2})?\\p{XDigit}{6}");
    private static final int OPAQUE = 0xFF000000;

    private final Names<Object> constants;

    Scalars(Names<Object> constants) {
        this.constants = constants;
    }

    static boolean isOpaqueColour(Node node) {
        return node.value() instanceof String text && COLOUR.matcher(text).matches() && colour(text) >>> 24 == 0xFF;
    }

    /** As the schema takes it: a {@code Double}, or a {@code Long} for all whole types and booleans. */
    Number number(Node given, Class<?> type) {
        if (type == boolean.class) {
            return given.truth() ? 1L : 0L;
        }
        Node node =
                given.value() instanceof String text ? given.with(given.key(), meaningOf(text, given, type)) : given;
        if (!Primitives.isWhole(type)) {
            double number = node.number();
            if (type == float.class && Double.isFinite(number) && Float.isInfinite((float) number)) {
                throw node.mustBe("small enough for a float");
            }
            return number;
        }
        if (type == char.class && !(given.value() instanceof String)) {
            throw node.mustBe("one character in quotes");
        }
        if (type == int.class && node.value() instanceof Long whole && whole > Integer.MAX_VALUE && whole >>> 32 == 0) {
            throw node.error(node.key() + " can be " + Integer.MAX_VALUE + " at most, not " + whole
                    + ". If it is a colour, write \"#%08X\".".formatted(whole));
        }
        return node.whole(Primitives.min(type), Primitives.max(type));
    }

    /** In the box of exactly that type. */
    Object boxed(Node node, Class<?> type) {
        Number number = number(node, type);
        Object one = Array.newInstance(type, 1);
        if (Primitives.isWhole(type)) {
            Primitives.setLong(one, 0, number.longValue());
        } else {
            Primitives.setDouble(one, 0, number.doubleValue());
        }
        return Array.get(one, 0);
    }

    /** The constant of this class that a text names. */
    Object constant(Node node, Class<?> type, String otherwise) {
        String name = node.value() instanceof String text ? text : "";
        Object constant = constants.find(name);
        if (type.isInstance(constant)) {
            return Objects.requireNonNull(constant);
        }
        List<String> fitting = constants.names().stream()
                .filter(each -> type.isInstance(constants.find(each)))
                .toList();
        if (fitting.isEmpty()) {
            throw node.mustBe(otherwise);
        }
        throw new PrefabException(node.mustBe(otherwise).getMessage() + " " + Spelling.advice(name, fitting));
    }

    private Object meaningOf(String text, Node node, Class<?> type) {
        if (type == char.class && text.length() == 1) {
            return (long) text.charAt(0);
        } else if (type == int.class && text.startsWith("#")) {
            if (!COLOUR.matcher(text).matches()) {
                throw node.mustBe("a colour, as \"#RRGGBB\" or \"#AARRGGBB\"");
            }
            return (long) colour(text);
        }
        Number constant =
                (Number) constant(node, Number.class, type == char.class ? "one character" : "a number without quotes");
        return constant instanceof Float || constant instanceof Double
                ? (Object) constant.doubleValue()
                : (Object) constant.longValue();
    }

    private static int colour(String text) {
        return Integer.parseUnsignedInt(text.substring(1), 16) | (text.length() == "#RRGGBB".length() ? OPAQUE : 0);
    }
}
