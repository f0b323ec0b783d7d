package quiver.hunt;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.tiled.level.SolidLayers;
import quiver.worldgen.LevelKind;

/**
 * What a game's first level is built from. It is the header of a saved game.
 *
 * @param kind of level to generate, or null for a fixed map
 * @param hunters how many creatures there are besides the hero
 * @param map the Tiled map that draws it, if any; in a saved game, the way there from the save
 * @param solidLayers which of that map's layers are in the way, or null if their names say so
 * @param sight the radius of the creatures' sight, or null for the usual one
 */
public record Setup(
        @Nullable LevelKind kind,
        int width,
        int height,
        int hunters,
        long seed,
        @Nullable String map,
        @Nullable SolidLayers solidLayers,
        @Nullable Integer sight) {
    Setup withMap(UnaryOperator<String> rename) {
        return new Setup(
                kind, width, height, hunters, seed, map == null ? null : rename.apply(map), solidLayers, sight);
    }

    Setup withSight(int radius) {
        return new Setup(kind, width, height, hunters, seed, map, solidLayers, radius);
    }

    int sightRadius() {
        return sight == null ? Things.SIGHT_RADIUS : sight;
    }
}
