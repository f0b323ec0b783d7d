package quiver.internal.state;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import quiver.state.StateHasher;

/**
 * Named values in the order they were put. A value is a {@code Long}, a {@code Double}, a {@code String}, a {@code
 * String[]}, an array of one of the {@link Numbers}' stored types, or another section.
 */
public final class Section {
    /** How deep sections may nest. */
    static final int MAX_DEPTH = 64;

    public final Map<String, Object> values = new LinkedHashMap<>();

    /** Adds the names of its values, at any depth. */
    void addNamesTo(Set<String> names) {
        names.addAll(values.keySet());
        for (Object value : values.values()) {
            if (value instanceof Section section) {
                section.addNamesTo(names);
            }
        }
    }

    void hash(StateHasher hasher) {
        values.forEach((name, value) -> {
            hasher.add(name);
            if (value instanceof Section section) {
                section.hash(hasher);
            } else if (value instanceof String[] texts) {
                Arrays.stream(texts).forEach(hasher::add);
                hasher.add(texts.length);
            } else if (value instanceof String text) {
                hasher.add(text);
            } else if (value instanceof Number) {
                hasher.add(Numbers.bitsOf(value));
            } else {
                Numbers.hash(value, hasher);
            }
        });
        hasher.add(values.size());
    }
}
