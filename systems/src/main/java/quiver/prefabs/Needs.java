package quiver.prefabs;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the files ask of a world, each with a line that asks, so that a further level is checked without a second reading. */
final class Needs {
    final Map<String, Node> tables = new LinkedHashMap<>();
    final Map<String, Node> flags = new LinkedHashMap<>();

    @Nullable
    Node contents;

    void check(Offer offer) {
        tables.values().forEach(offer::table);
        flags.values().forEach(offer::flag);
        if (contents != null) {
            offer.checkContainment(contents);
        }
    }
}
