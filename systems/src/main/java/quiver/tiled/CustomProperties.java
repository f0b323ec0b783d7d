package quiver.tiled;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The custom properties of a map, layer, tileset, tile or object, with those that it inherits. A look-up takes
 * constant time and may allocate. Immutable; {@link Property} says how values convert.
 */
public final class CustomProperties {
    static final CustomProperties NONE = new CustomProperties(List.of());

    /** Its own, and then each that it inherits from. They are shared, so a template is not copied for each use. */
    private final List<Map<String, Property>> levels;

    private CustomProperties(List<Map<String, Property>> levels) {
        this.levels = levels;
    }

    static CustomProperties of(Node owner) {
        return owner.has("properties") ? in(owner.get("properties")) : NONE;
    }

    /** From a list of entries; or from an object, as JSON writes a class value, and wrote all before Tiled 1.2. */
    static CustomProperties in(Node node) {
        Map<String, Property> byName = new LinkedHashMap<>();
        if (node.kind == Node.Kind.OBJECT) {
            node.fields().forEach((name, value) -> byName.put(name, Property.bare(value)));
        } else {
            for (Node entry : node.items()) {
                String name = entry.get("name").asText();
                byName.put(name, Property.declared(name, entry));
            }
        }
        return byName.isEmpty() ? NONE : new CustomProperties(List.of(byName));
    }

    public Optional<Property> find(String name) {
        return levels.stream()
                .map(level -> level.get(name))
                .filter(Objects::nonNull)
                .reduce(Property::over);
    }

    /** A new set of all the names. */
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        levels.forEach(level -> names.addAll(level.keySet()));
        return names;
    }

    public boolean isEmpty() {
        return levels.isEmpty();
    }

    public String getString(String name, String fallback) {
        return find(name).map(Property::asString).orElse(fallback);
    }

    public int getInt(String name, int fallback) {
        return find(name).map(Property::asInt).orElse(fallback);
    }

    public double getDouble(String name, double fallback) {
        return find(name).map(Property::asDouble).orElse(fallback);
    }

    public boolean getBoolean(String name, boolean fallback) {
        return find(name).map(Property::asBoolean).orElse(fallback);
    }

    /** The members of a class property; none if there is no such property. */
    public CustomProperties getMembers(String name) {
        return find(name).map(Property::members).orElse(NONE);
    }

    CustomProperties over(CustomProperties inherited) {
        if (isEmpty() || inherited.isEmpty()) {
            return isEmpty() ? inherited : this;
        }
        return new CustomProperties(
                Stream.concat(levels.stream(), inherited.levels.stream()).toList());
    }
}
