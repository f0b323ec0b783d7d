package quiver.harness.profile;

/** A system, or something else that time is spent in. Immutable. */
public record Part(String name, String group, boolean debugOnly) {
    static final Part WORLD = outside("(world)");
    static final Part BETWEEN_FRAMES = outside("(between frames)");
    static final Part OTHER_THREADS = outside("(other threads)");

    /** In a recording without frames, whatever is not inside an Artemis system. */
    static final Part NO_SYSTEM = outside("(no system)");

    private static Part outside(String name) {
        return new Part(name, name, false);
    }

    /** Debug-only systems are set apart from their own groups, since they are not in a release. */
    String shownGroup() {
        return debugOnly ? "debug-only" : group;
    }
}
