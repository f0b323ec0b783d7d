package quiver.internal.unicode;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Joins letters and accents as {@link Normalizer} does, but from a table made at first use, so as not to allocate. */
public final class Accents {
    /** No such character. */
    public static final int NONE = -1;

    /** From Latin-1's letters to the end of the kana, which holds every alphabet's accented letters. */
    private static final int FIRST = 0xC0;

    private static final int LAST = 0x30FF;

    /** Sorted entries of 16 bits each for the letter, the accent and the two together. */
    private static final long[] PAIRS = IntStream.rangeClosed(FIRST, LAST)
            .mapToLong(Accents::pairOf)
            .filter(pair -> pair != 0)
            .sorted()
            .toArray();

    /** For each character that has an accent, the same without its last one. */
    private static final char[] LETTERS = letters();

    private Accents() {}

    /** The one character for a letter and a combining accent, or {@link #NONE}. */
    public static int compose(int letter, int accent) {
        if (letter > LAST || accent > LAST) {
            return NONE;
        }
        long key = (long) letter << 32 | (long) accent << 16;
        int at = -Arrays.binarySearch(PAIRS, key) - 1;
        return at < PAIRS.length && PAIRS[at] >>> 16 == key >>> 16 ? (char) PAIRS[at] : NONE;
    }

    /** The character without its last accent, or {@link #NONE} if it has none. */
    public static int strip(int character) {
        return character >= FIRST && character <= LAST && LETTERS[character] != 0 ? LETTERS[character] : NONE;
    }

    private static long pairOf(int character) {
        String whole = Character.toString(character);
        String parts = Normalizer.normalize(whole, Normalizer.Form.NFD);
        if (parts.length() < 2 || !Normalizer.isNormalized(whole, Normalizer.Form.NFC)) {
            return 0;
        }
        int last = parts.length() - 1;
        String letter = Normalizer.normalize(parts.substring(0, last), Normalizer.Form.NFC);
        // A crossed-out sign such as ≠ means the opposite without its stroke.
        boolean accented = letter.length() == 1 && Character.isLetter(character);
        return accented ? (long) letter.charAt(0) << 32 | (long) parts.charAt(last) << 16 | character : 0;
    }

    private static char[] letters() {
        char[] letters = new char[LAST + 1];
        for (long pair : PAIRS) {
            letters[(char) pair] = (char) (pair >>> 32);
        }
        return letters;
    }
}
