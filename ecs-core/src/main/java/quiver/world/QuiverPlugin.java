package quiver.world;

/**
 * Services and systems that go together, so that a game adds them in one call. Unlike an Artemis plugin it can add
 * services, and its systems run at the place where {@link WorldBuilder#with(QuiverPlugin)} was called.
 */
@FunctionalInterface
public interface QuiverPlugin {
    /** Makes the calls that a game would otherwise make itself. */
    void setup(WorldBuilder builder);
}
