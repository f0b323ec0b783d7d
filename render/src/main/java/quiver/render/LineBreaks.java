package quiver.render;

import quiver.internal.unicode.Characters;

/** Finds where lines end. Each takes as many words as fit. */
final class LineBreaks {
    private LineBreaks() {}

    /**
     * Where a line ends that has room for so many cells.
     *
     * @param empty whether nothing is on the line yet, so that it must take some of a word that is too long for it
     */
    static int end(CharSequence text, int start, int room, boolean empty) {
        int lastBreak = empty ? -1 : start;
        int used = 0;
        int previous = ' ';
        for (int at = start; at < text.length(); at = Characters.clusterEnd(text, at)) {
            int character = Character.codePointAt(text, at);
            if (character == '\n') {
                return at;
            }
            if (!isSpace(previous) && mayBreak(text, at, previous, character)) {
                lastBreak = at;
            }
            int cells = Characters.cells(character);
            used += cells;
            if (cells > 0 && used > room && (at > start || !empty)) {
                return lastBreak >= 0 ? lastBreak : at;
            }
            previous = character;
        }
        return text.length();
    }

    /** Where the next line starts: past the spaces at the break, and past a line feed that follows them. */
    static int next(CharSequence text, int end) {
        int at = end;
        while (at < text.length() && (isSpace(text.charAt(at)) || text.charAt(at) == '\r')) {
            at++;
        }
        return at < text.length() && text.charAt(at) == '\n' ? at + 1 : at;
    }

    private static boolean mayBreak(CharSequence text, int at, int previous, int character) {
        // A minus sign stays with its number, and a full stop with the wide character before it.
        boolean afterHyphen = previous == '-' && at > 1 && Character.isLetter(text.charAt(at - 2));
        boolean besideWide = Characters.isWide(previous) || Characters.isWide(character);
        return isSpace(character) || afterHyphen || (besideWide && !isClosing(character));
    }

    private static boolean isClosing(int character) {
        int type = Character.getType(character);
        return type == Character.OTHER_PUNCTUATION || type == Character.END_PUNCTUATION;
    }

    private static boolean isSpace(int character) {
        return character == ' ' || character == '\t';
    }
}
