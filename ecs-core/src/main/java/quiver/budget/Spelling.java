package quiver.budget;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
    private Spelling() {}

    /** A sentence with the nearest of the known names, or with all of them if none is near. */
    static String advice(String given, List<String> known) {
        return known.stream()
                .filter(name -> isNear(plain(given), plain(name)))
                .min(Comparator.comparing(name -> editDistance(plain(given), plain(name))))
                .map(name -> "Did you mean " + name + "?")
                .orElse(known.isEmpty() ? "There are none." : "The choices are " + String.join(", ", known) + ".");
    }

    private static boolean isNear(String given, String name) {
        boolean partOf = given.length() >= 3 && (name.contains(given) || given.contains(name));
        return partOf || editDistance(given, name) <= Math.max(2, name.length() / 3);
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

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }
}
