package quiver.harness.fork;

import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * Names the members of a {@code @Group} as JMH does, {@code group:member}. Each is judged apart, since in the combined
 * score a fast member hides a slow one.
 */
final class GroupMember {
    /** The system property that tells a fork whose score to report. It is empty outside a group. */
    static final String PROPERTY = "quiver.gate.member";

    private GroupMember() {}

    static List<String> namesIn(BenchmarkListEntry entry) {
        Collection<String> members = entry.getThreadGroupLabels().orElse(List.of());
        return members.size() < 2
                ? List.of(entry.getUsername())
                : members.stream()
                        .map(member -> entry.getUsername() + ":" + member)
                        .toList();
    }

    static String benchmarkOf(String name) {
        return name.split(":", 2)[0];
    }

    static String memberOf(String name) {
        int colon = name.indexOf(':');
        return colon < 0 ? "" : name.substring(colon + 1);
    }
}
