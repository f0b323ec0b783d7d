package quiver.harness.history;

/** The commits after one place in the line, up to and including another. */
record Span(int from, int to) {
    int length() {
        return to - from;
    }

    boolean meets(Span other) {
        return from < other.to && other.from < to;
    }

    /** How many of them lie between a comparison's two sides. */
    int overlap(Comparison comparison) {
        return Math.max(0, Math.min(to, comparison.to()) - Math.max(from, comparison.from()));
    }
}
