package quiver.hunt;

import org.jspecify.annotations.Nullable;
import quiver.worldgen.LevelKind;

/**
 * What a game's first level is built from. It is the header of a saved game.
 *
 * @param kind of level to generate, or null for a fixed map
 * @param hunters how many creatures there are besides the hero
 * @param map the file that a fixed map came from, if any
 */
public record Setup(
        @Nullable LevelKind kind,
        int width,
        int height,
        int hunters,
        long seed,
        @Nullable String map) {}
