package quiver.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.hunt.GameStart;
import quiver.tiled.level.SolidLayers;
import quiver.worldgen.LevelKind;

/**
 * Which game to start, in full: what the options said, with the command's defaults filled in. A replay stores it.
 *
 * @param creatures null for as many as suit the floor
 * @param legend as {@link Legends} parses it, or null for the usual one
 * @param solidLayers null if the names of the map's layers say which are
 * @param sight the creatures' radius, or null for the usual one
 */
record WorldChoice(
        @JsonProperty(required = true) @Nullable String load,
        @JsonProperty(required = true) @Nullable String map,
        @JsonProperty(required = true) LevelKind kind,
        @JsonProperty(required = true) int width,
        @JsonProperty(required = true) int height,
        @JsonProperty(required = true) long seed,
        @JsonProperty(required = true) @Nullable Integer creatures,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String legend,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable SolidLayers solidLayers,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer sight) {
    private static final int FLOOR_PER_CREATURE = 130;

    GameStart open() throws IOException {
        IntUnaryOperator hunters = floor -> creatures != null ? creatures : floor / FLOOR_PER_CREATURE;
        if (load != null) {
            return GameStart.saved(Path.of(load));
        }
        SolidLayers solid = Objects.requireNonNullElse(solidLayers, SolidLayers.GUESSED);
        GameStart start = map != null
                ? GameStart.onMap(MapOptions.read(Path.of(map), legend, solid), solid, seed, hunters)
                : GameStart.generated(kind, width, height, seed, hunters);
        return sight == null ? start : start.withSight(sight);
    }

    /** The same with its files named in another way. */
    WorldChoice withFiles(UnaryOperator<String> rename) {
        return new WorldChoice(
                load == null ? null : rename.apply(load),
                map == null ? null : rename.apply(map),
                kind,
                width,
                height,
                seed,
                creatures,
                legend,
                solidLayers,
                sight);
    }

    /**
     * Checks that a game can be saved without harm to its files. It may replace the one it was loaded from, unless a
     * replay needs that.
     */
    OutputFiles checkSave(OutputFiles files, @Nullable Path save, boolean replayed) throws IOException {
        Path loaded = load == null ? null : Path.of(load);
        files.reads("the map", map == null ? null : Path.of(map));
        if (replayed) {
            files.reads("the game that the replay starts from", loaded);
        }
        return files.writes("--save", save).reads("--load", loaded);
    }
}
