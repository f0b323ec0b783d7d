package quiver.paths;

/** Union-find over elements 1 to n that numbers the sets in the order they are asked about. Element 0 is label 0. */
final class Labeller {
    private final char[] leaders;
    private final char[] labels;
    private final boolean joinsDiagonals;
    private char lastLabel;
    private long work;
    private long seamsJoined;

    Labeller(int mostElements, boolean joinsDiagonals) {
        leaders = new char[mostElements + 1];
        labels = new char[mostElements + 1];
        this.joinsDiagonals = joinsDiagonals;
    }

    /** Whether tiles that touch only at a corner are connected. */
    boolean joinsDiagonals() {
        return joinsDiagonals;
    }

    /** Starts over with unjoined elements, which stand for this many tiles. */
    void start(int elements, int tiles) {
        for (int element = 0; element <= elements; element++) {
            leaders[element] = (char) element;
            labels[element] = 0;
        }
        lastLabel = 0;
        work += tiles;
    }

    /** All joins come before the first label. */
    void join(int a, int b) {
        int leaderA = leaderOf(a);
        int leaderB = leaderOf(b);
        leaders[Math.max(leaderA, leaderB)] = (char) Math.min(leaderA, leaderB);
    }

    char label(int element) {
        if (labels[element] == 0 && element != 0) {
            int leader = leaderOf(element);
            if (labels[leader] == 0) {
                labels[leader] = ++lastLabel;
            }
            labels[element] = labels[leader];
        }
        return labels[element];
    }

    /** Labels elements 1 to n in order, and replaces each one in the array by its label. */
    void replaceByLabels(char[] someElements, int n) {
        for (int element = 1; element <= n; element++) {
            label(element);
        }
        for (int i = 0; i < someElements.length; i++) {
            someElements[i] = labels[someElements[i]];
        }
    }

    /** How many labels have been given out since the start. */
    int labels() {
        return lastLabel;
    }

    void countSeam() {
        seamsJoined++;
    }

    long seamsJoined() {
        return seamsJoined;
    }

    long work() {
        return work;
    }

    private int leaderOf(int element) {
        while (leaders[element] != element) {
            leaders[element] = leaders[leaders[element]];
            element = leaders[element];
        }
        return element;
    }
}
