package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.hunt.Beginning;
import quiver.worldgen.LevelKind;

/**
 * Which game to start, in full: what the options said, with the command's defaults filled in. A replay stores it.
 *
 * @param creatures null for as many as suit the floor
 */
record WorldChoice(
        @Nullable String load,
        @Nullable String map,
        LevelKind kind,
        int width,
        int height,
        long seed,
        @Nullable Integer creatures) {
    private static final int FLOOR_PER_CREATURE = 130;

    Beginning open() throws IOException {
        IntUnaryOperator hunters = floor -> creatures != null ? creatures : floor / FLOOR_PER_CREATURE;
        if (load != null) {
            return Beginning.saved(Path.of(load));
        }
        return map != null
                ? Beginning.onMap(Path.of(map), seed, hunters)
                : Beginning.generated(kind, width, height, seed, hunters);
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
                creatures);
    }

    /** Checks that a game can be saved without harm to its files. It may replace the one it was loaded from, unless a replay needs that. */
    OutputFiles checkSave(OutputFiles files, @Nullable Path save, boolean replayed) throws IOException {
        Path loaded = load == null ? null : Path.of(load);
        files.reads("the map", map == null ? null : Path.of(map));
        if (replayed) {
            files.reads("the game that the replay starts from", loaded);
        }
        return files.writes("--save", save).reads("--load", loaded);
    }
}
