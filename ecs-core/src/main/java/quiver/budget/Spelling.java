package quiver.budget;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
    private static final LevenshteinDistance EDITS = LevenshteinDistance.getDefaultInstance();

    private Spelling() {}

    /** A sentence with the nearest of the known names, or with all of them if none is near. */
    static String advice(String given, List<String> known) {
        return known.stream()
                .filter(name -> isNear(plain(given), plain(name)))
                .min(Comparator.comparing(name -> EDITS.apply(plain(given), plain(name))))
                .map(name -> "Did you mean " + name + "?")
                .orElse(known.isEmpty() ? "There are none." : "The choices are " + String.join(", ", known) + ".");
    }

    private static boolean isNear(String given, String name) {
        boolean partOf = given.length() >= 3 && (name.contains(given) || given.contains(name));
        return partOf || EDITS.apply(given, name) <= Math.max(2, name.length() / 3);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }
}
