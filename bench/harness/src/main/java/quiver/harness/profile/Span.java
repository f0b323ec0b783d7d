package quiver.harness.profile;

/** A stretch of time, in nanoseconds since 1970. */
record Span(long start, long end) {
    long nanos() {
        return end - start;
    }
}
