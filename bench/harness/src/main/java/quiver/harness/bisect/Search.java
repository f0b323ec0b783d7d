package quiver.harness.bisect;

import java.io.IOException;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The binary search for the first slow commit in a line whose last commit is slow, and whose predecessor is not. */
final class Search {
    /** What a commit turned out to be. */
    enum Answer {
        FAST,
        SLOW,
        UNTESTABLE
    }

    interface Probe {
        Answer test(String commit) throws IOException;
    }

    /**
     * Where the search ended.
     *
     * @param lastFast the commit before the suspects
     * @param suspects the first slow commit, after any untestable ones that directly precede it
     */
    record Found(String lastFast, List<String> suspects) {
        String firstSlow() {
            return suspects.get(suspects.size() - 1);
        }
    }

    private Search() {}

    /** Tests each commit at most once, and about log2 of them if all can be tested. */
    static Found find(String good, List<String> line, Probe probe) throws IOException {
        int fast = -1;
        int slow = line.size() - 1;
        NavigableSet<Integer> open = IntStream.range(0, slow).boxed().collect(Collectors.toCollection(TreeSet::new));
        while (!open.isEmpty()) {
            int middle = List.copyOf(open).get(open.size() / 2);
            switch (probe.test(line.get(middle))) {
                case FAST -> {
                    fast = middle;
                    open.headSet(middle, true).clear();
                }
                case SLOW -> {
                    slow = middle;
                    open.tailSet(middle, true).clear();
                }
                case UNTESTABLE -> open.remove(middle);
            }
        }
        return new Found(fast < 0 ? good : line.get(fast), List.copyOf(line.subList(fast + 1, slow + 1)));
    }
}
