package quiver.harness.profile;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings that a recording says it had. They change within a file when a second recording starts or stops. */
final class Settings {
    /** JFR writes a unit, and async-profiler nanoseconds. */
    private static final Pattern TIME = Pattern.compile("(\\d{1,12})\\s*(ns|us|ms|s|)");

    private static final Map<String, Double> NANOS_IN = Map.of("us", 1e3, "ms", 1e6, "s", 1e9);
    private static final double USUAL_PERIOD_NANOS = 20e6;

    /** JFR samples no more often, whatever it is asked. */
    private static final double SHORTEST_PERIOD_NANOS = 1e6;

    private record Key(String eventType, String name) {}

    private final Map<Key, NavigableMap<Long, String>> valuesByTime = new HashMap<>();

    void add(String eventType, String name, long time, String value) {
        valuesByTime
                .computeIfAbsent(new Key(eventType, name), added -> new TreeMap<>())
                .put(time, value);
    }

    /** False for a file without {@code jdk.ActiveSetting} events. */
    boolean areKnown() {
        return !valuesByTime.isEmpty();
    }

    boolean wasEnabled(String eventType) {
        return values(eventType, "enabled").contains("true");
    }

    /** Every value that a setting had, in order of time. */
    Collection<String> values(String eventType, String name) {
        return history(eventType, name).values();
    }

    /** The nanoseconds between samples of this type, at any time. */
    LongToDoubleFunction period(String eventType) {
        NavigableMap<Long, Double> periods = new TreeMap<>();
        history(eventType, "interval").forEach((time, value) -> periods.put(time, nanos(value)));
        history(eventType, "period").forEach((time, value) -> periods.put(time, nanos(value)));
        periods.values().removeIf(nanos -> nanos == 0);
        periods.put(
                Long.MIN_VALUE,
                periods.isEmpty() ? USUAL_PERIOD_NANOS : periods.firstEntry().getValue());
        return time -> Math.max(SHORTEST_PERIOD_NANOS, periods.floorEntry(time).getValue());
    }

    /** Events of this type that were shorter than this may be missing. */
    double thresholdNanos(String eventType) {
        return values(eventType, "threshold").stream()
                .mapToDouble(Settings::nanos)
                .max()
                .orElse(0);
    }

    private NavigableMap<Long, String> history(String eventType, String name) {
        return valuesByTime.getOrDefault(new Key(eventType, name), Collections.emptyNavigableMap());
    }

    private static double nanos(String value) {
        Matcher time = TIME.matcher(value);
        return time.matches() ? Long.parseLong(time.group(1)) * NANOS_IN.getOrDefault(time.group(2), 1.0) : 0;
    }
}
