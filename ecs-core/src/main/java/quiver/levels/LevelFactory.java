package quiver.levels;

import quiver.world.QuiverWorld;

/** Makes a game's levels when they are needed. */
@FunctionalInterface
public interface LevelFactory {
    /**
     * Builds a level's world with no entities in it, as in {@code QuiverWorld.builder().with(level)...build()}. This is
     * called again each time the level is thawed or loaded, even frozen, and must give a new world of the same shape.
     */
    QuiverWorld build(Level level);

    /** Generates the map and spawns the first entities. This is called once, after a level is first built. */
    default void populate(Level level) {}
}
