package quiver.internal.inspect;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HexFormat;
import quiver.inspect.Detail;

/** Prints a value on one line of limited width, in a time that follows that width. Control characters are escaped. */
public final class Printer {
    private static final int MAX_DEPTH = 32;
    private static final String MORE = "...";

    final int width;

    private final boolean entersSorted;

    public Printer(int width) {
        this(width, true);
    }

    /** The printer by whose text a hash table is sorted must not enter another, which may be the same one. */
    Printer(int width, boolean entersSorted) {
        this.width = width;
        this.entersSorted = entersSorted;
    }

    /** Makes a text safe for a terminal. */
    public static String escape(String text) {
        if (text.codePoints().noneMatch(Printer::isUnsafe)) {
            return text;
        }
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(character -> appendEscaped(character, out));
        return out.toString();
    }

    public Detail detailOf(Line line) {
        return new Detail(escape(line.group()), escape(line.name()), print(line.value()));
    }

    String print(Value value) {
        Job job = new Job();
        job.print(value, 0);
        return job.isCut ? job.out + MORE : job.out.toString();
    }

    private final class Job {
        final StringBuilder out = new StringBuilder();
        final IntSet enclosing = new IntOpenHashSet(0);
        boolean isCut;

        void print(Value value, int depth) {
            switch (value.shape) {
                case WORD -> append(value.text, false);
                case TEXT -> {
                    append("\"", false);
                    append(value.text, true);
                    append("\"", false);
                }
                case LIST -> printParts(value, "[", "]", depth);
                case MAP -> printParts(value, "{", "}", depth);
                case FIELDS -> printParts(value, Line.simpleName(value.text) + "{", "}", depth);
                case WRAPPER -> printParts(value, Line.simpleName(value.text) + "(", ")", depth);
            }
        }

        void printParts(Value value, String open, String close, int depth) {
            append(open, false);
            if (depth == MAX_DEPTH || (value.isSorted && !entersSorted) || !enter(value)) {
                append(MORE, false);
            } else {
                for (int i = 0; i < value.size && !isCut; i++) {
                    append(i == 0 ? "" : value.shape == Value.Shape.MAP && i % 2 == 1 ? ": " : ", ", false);
                    append(value.shape == Value.Shape.FIELDS ? value.fieldNames.get(i) + "=" : "", false);
                    print(value.part(i), depth + 1);
                }
                enclosing.remove(value.object);
            }
            append(close, false);
        }

        /** False for an object inside itself. */
        boolean enter(Value value) {
            return value.object == 0 || enclosing.add(value.object);
        }

        void append(String text, boolean isQuoted) {
            for (int i = 0; i < text.length() && !isCut; i = text.offsetByCodePoints(i, 1)) {
                int character = text.codePointAt(i);
                isCut = out.length() >= width;
                if (!isCut) {
                    out.append(isQuoted && (character == '"' || character == '\\') ? "\\" : "");
                    appendEscaped(character, out);
                }
            }
        }
    }

    private static void appendEscaped(int character, StringBuilder out) {
        if (character == '\n') {
            out.append("\\n");
        } else if (isUnsafe(character)) {
            for (char unit : Character.toChars(character)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(unit));
            }
        } else {
            out.appendCodePoint(character);
        }
    }

    /** Those that a terminal obeys, that reorder or hide text, or that cannot be encoded. */
    private static boolean isUnsafe(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
