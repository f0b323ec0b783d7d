package quiver.harness.history;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import quiver.harness.git.Commit;

/**
 * Orders the commits that reports name, with no repository. First parents join them into trees, and in each tree the
 * line is the branch with the most reported commits. Trees that no report joins follow each other by date.
 */
final class CommitLine {
    private final Map<String, Commit> commits = new LinkedHashMap<>();
    private final Map<String, String> parents = new HashMap<>();
    private final Map<String, Place> places = new HashMap<>();

    /** The root of a commit's tree, and how many reported commits lead from there to it. */
    private record Place(String root, int reported) {}

    void add(Commit commit) {
        commits.putIfAbsent(commit.id(), commit);
        String child = commit.id();
        for (String parent : commit.ancestors()) {
            parents.put(child, parent);
            child = parent;
        }
    }

    /** The reported commits of the line, oldest first. */
    List<Commit> inOrder() {
        Comparator<Commit> furthest = Comparator.<Commit>comparingInt(commit -> place(commit.id()).reported)
                .thenComparing(Commit::instant);
        Map<String, Commit> tips = new LinkedHashMap<>();
        commits.values().forEach(commit -> tips.merge(place(commit.id()).root, commit, BinaryOperator.maxBy(furthest)));
        return tips.values().stream()
                .map(this::upTo)
                .sorted(Comparator.comparing(part -> part.get(part.size() - 1).instant()))
                .flatMap(List::stream)
                .toList();
    }

    /** Whether the one commit is known to come directly after the other. */
    boolean follows(Commit commit, Commit earlier) {
        return earlier.id().equals(parents.get(commit.id()));
    }

    private List<Commit> upTo(Commit tip) {
        Deque<Commit> part = new ArrayDeque<>();
        for (String id = tip.id(); id != null; id = parents.get(id)) {
            if (commits.containsKey(id)) {
                part.addFirst(commits.get(id));
            }
        }
        return List.copyOf(part);
    }

    private Place place(String commit) {
        Deque<String> unplaced = new ArrayDeque<>();
        String id = commit;
        for (; id != null && !places.containsKey(id); id = parents.get(id)) {
            unplaced.push(id);
            if (unplaced.size() > parents.size() + 1) {
                throw new IllegalArgumentException("The reports make commit " + id + " its own ancestor.");
            }
        }
        Place place = id == null ? new Place(unplaced.getFirst(), 0) : Objects.requireNonNull(places.get(id));
        for (String next : unplaced) {
            place = new Place(place.root, place.reported + (commits.containsKey(next) ? 1 : 0));
            places.put(next, place);
        }
        return place;
    }
}
