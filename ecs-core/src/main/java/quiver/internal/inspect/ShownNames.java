package quiver.internal.inspect;

import java.util.Map;

/**
 * The names by which the schema, and so {@code QuiverWorld.describe} and prefab files, know what Quiver's own systems
 * store for each entity. Anything else keeps its stored name.
 */
final class ShownNames {
    private static final Map<String, String> TABLES = Map.ofEntries(
            Map.entry("tile index.large", "Sizes"),
            Map.entry("containment", "Containment"),
            Map.entry("turns", "Actors"),
            Map.entry("turns.marks", "Actors"),
            Map.entry("sight", "Viewers"),
            Map.entry("sight.shapes", "Viewers"),
            Map.entry("sight.opaque", "Opacities"),
            Map.entry("lights", "Lights"),
            Map.entry("lights.needsLight", "NeedsLight"),
            Map.entry("walkers", "Walkers"),
            Map.entry("projectiles", "Flights"));

    private static final Map<String, String> COLUMNS = Map.of(
            "tile index.large/sizes", "size",
            "turns/speeds", "currentSpeed",
            "turns/owed", "energyOwed",
            "turns.marks/waited", "hasWaited",
            "turns.marks/speeds", "thawedSpeed",
            "sight/radii", "radius",
            "lights/radii", "radius",
            "projectiles/shooters", "shooter");

    private ShownNames() {}

    static String ofTable(String section) {
        return TABLES.getOrDefault(section, section);
    }

    static String ofColumn(String section, String list) {
        return COLUMNS.getOrDefault(section + "/" + list, list);
    }
}
