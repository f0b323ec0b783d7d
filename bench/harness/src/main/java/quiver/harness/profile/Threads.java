package quiver.harness.profile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A recording's threads by id: their names, which of them it saw start, and the JVM's counts of their bytes. */
final class Threads {
    static final long NONE = -1;

    private static final int NAMES_IN_A_MESSAGE = 10;
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** JFR reads all counters in one pass, though it may stamp each with its own time. */
    private static final long ONE_PASS_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** The first and the last reading of what a thread has allocated in its life. */
    private record Counter(boolean carrier, long firstTime, long firstBytes, long lastBytes) {
        Counter with(Counter other) {
            return new Counter(
                    carrier,
                    Math.min(firstTime, other.firstTime),
                    Math.min(firstBytes, other.firstBytes),
                    Math.max(lastBytes, other.lastBytes));
        }
    }

    private final Map<Long, String> names = new HashMap<>();
    private final Set<Long> virtual = new HashSet<>();
    private final Set<Long> started = new HashSet<>();
    private final Map<Long, Counter> counters = new HashMap<>();
    private long firstCount = Long.MAX_VALUE;

    boolean knows(long thread) {
        return names.containsKey(thread);
    }

    void add(long thread, String name, boolean isVirtual) {
        names.put(thread, !name.isEmpty() ? name : isVirtual ? "(virtual threads)" : Events.UNKNOWN);
        if (isVirtual) {
            virtual.add(thread);
        }
    }

    void started(long thread) {
        started.add(thread);
    }

    /** A carrier is a thread that virtual threads run on, and its counter includes their bytes. */
    void counted(long thread, boolean carrier, long time, long bytes) {
        counters.merge(thread, new Counter(carrier, time, bytes, bytes), Counter::with);
        firstCount = Math.min(firstCount, time);
    }

    String name(long thread) {
        return names.getOrDefault(thread, Events.UNKNOWN);
    }

    /** The name that a thread shares with the others of its pool, as in {@code pool-N-thread-N}. */
    String poolName(long thread) {
        return DIGITS.matcher(name(thread)).replaceAll("N");
    }

    Set<Long> matching(Pattern pattern) {
        return names.keySet().stream()
                .filter(thread -> pattern.matcher(name(thread)).find())
                .collect(Collectors.toSet());
    }

    /** Those of the oldest threads, for a message. */
    List<String> someNames() {
        return names.keySet().stream()
                .sorted()
                .map(this::name)
                .distinct()
                .limit(NAMES_IN_A_MESSAGE)
                .toList();
    }

    boolean isVirtual(long thread) {
        return virtual.contains(thread);
    }

    boolean wasSeenToStart(long thread) {
        return started.contains(thread);
    }

    /** Whether the counters were read before this time. */
    boolean wereCountedBy(long time) {
        return firstCount <= time;
    }

    /** What the thread had allocated at the first reading of the counters, if it existed then. */
    OptionalLong bytesAtStart(long thread) {
        Counter counter = counters.get(thread);
        return counter != null && existedAtStart(counter) ? OptionalLong.of(counter.firstBytes) : OptionalLong.empty();
    }

    /** The same for each carrier, largest first. */
    List<Long> carriersBytesAtStart() {
        return counters.values().stream()
                .filter(counter -> counter.carrier && existedAtStart(counter))
                .map(Counter::firstBytes)
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** What the counters gained. It lacks the threads that ended between two readings. */
    long countedBytes() {
        return counters.values().stream()
                .mapToLong(counter -> counter.lastBytes - (existedAtStart(counter) ? counter.firstBytes : 0))
                .sum();
    }

    private boolean existedAtStart(Counter counter) {
        return counter.firstTime - firstCount <= ONE_PASS_NANOS;
    }
}
