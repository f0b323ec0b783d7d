package quiver.internal.unicode;

/**
 * How text falls into cells, which as in a terminal does not depend on the font. A cluster is a character with the
 * accents and invisible characters that follow it. Nothing here allocates.
 */
public final class Characters {
    private static final int FIRST_MARK = 0x300;
    private static final int SOFT_HYPHEN = 0xAD;
    private static final int FIRST_SKIN_TONE = 0x1F3FB;
    private static final int LAST_SKIN_TONE = 0x1F3FF;

    /** The first and last of each range of East Asian wide characters and emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF01, 0xFF60,
        0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1F9FF, 0x1FA70, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private Characters() {}

    /** 0 for an accent or an invisible character, 2 for a wide one, and otherwise 1. A tab counts as a space. */
    public static int cells(int character) {
        if (character < FIRST_MARK) {
            return character == SOFT_HYPHEN || (Character.isISOControl(character) && character != '\t') ? 0 : 1;
        }
        if (isMark(character)
                || Character.getType(character) == Character.FORMAT
                || (character >= FIRST_SKIN_TONE && character <= LAST_SKIN_TONE)) {
            return 0;
        }
        return isWide(character) ? 2 : 1;
    }

    /** The cells that part of a line takes. */
    public static int cells(CharSequence text, int from, int to) {
        int cells = 0;
        for (int i = from; i < to; i = clusterEnd(text, i)) {
            cells += cells(Character.codePointAt(text, i));
        }
        return cells;
    }

    public static boolean isWide(int character) {
        for (int i = 0; i < WIDE.length && character >= WIDE[i]; i += 2) {
            if (character <= WIDE[i + 1]) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is drawn over the character before it, as a combining accent is. */
    public static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK;
    }

    /** Where the cluster that starts at this index ends. */
    public static int clusterEnd(CharSequence text, int start) {
        int end = start + Character.charCount(Character.codePointAt(text, start));
        while (end < text.length()) {
            int next = Character.codePointAt(text, end);
            if (!joins(next)) {
                break;
            }
            end += Character.charCount(next);
        }
        return end;
    }

    /** Where the cluster that ends at this index starts. */
    public static int clusterStart(CharSequence text, int end) {
        int start = end;
        int character;
        do {
            character = Character.codePointBefore(text, start);
            start -= Character.charCount(character);
        } while (start > 0 && joins(character));
        return start;
    }

    private static boolean joins(int character) {
        return cells(character) == 0 && !Character.isISOControl(character);
    }
}
