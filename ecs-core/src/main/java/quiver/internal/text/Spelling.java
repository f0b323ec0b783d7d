package quiver.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests what a misspelt name was meant to be. */
public final class Spelling {
    private static final int MOST_CHOICES = 20;

    /** Comparing two names takes time in proportion to the product of their lengths. */
    private static final int LONGEST_NAME = 200;

    private Spelling() {}

    /** A sentence with the nearest of the known names, or with the first twenty if none is near. */
    public static String advice(String given, Collection<String> known) {
        return known.stream()
                .filter(name -> given.length() <= LONGEST_NAME && isNear(plain(given), plain(name)))
                .min(Comparator.comparing(name -> editDistance(plain(given), plain(name))))
                .map(name -> "Did you mean " + name + "?")
                .orElseGet(() -> choices(known));
    }

    /** A name without its letter case, spaces, hyphens and underscores. */
    public static String plain(String name) {
        StringBuilder plain = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char character = name.charAt(i);
            if (character != '_' && character != '-' && !Character.isWhitespace(character)) {
                plain.append(character);
            }
        }
        return plain.toString().toLowerCase(Locale.ROOT);
    }

    private static String choices(Collection<String> known) {
        List<String> first = known.stream().limit(MOST_CHOICES).toList();
        int more = known.size() - first.size();
        return known.isEmpty()
                ? "There are none."
                : "The choices are " + String.join(", ", first) + (more > 0 ? " and " + more + " more." : ".");
    }

    private static boolean isNear(String given, String name) {
        boolean partOf = given.length() >= 3 && (name.contains(given) || given.contains(name));
        int mostEdits = Math.max(2, name.length() / 3);
        return partOf
                || (Math.abs(given.length() - name.length()) <= mostEdits && editDistance(given, name) <= mostEdits);
    }

    /** The fewest insertions, deletions and replacements of a character that turn one text into the other. */
    static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] above = row.clone();
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int replaced = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replaced, Math.min(above[j + 1], row[j]) + 1);
            }
        }
        return row[to.length()];
    }
}
