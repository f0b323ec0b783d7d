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

    /** The same with its files named from another folder, whether or not that is relative to this one. */
    WorldChoice withPaths(UnaryOperator<Path> change) {
        return new WorldChoice(changed(load, change), changed(map, change), kind, width, height, seed, creatures);
    }

    private static @Nullable String changed(@Nullable String file, UnaryOperator<Path> change) {
        return file == null ? null : change.apply(Path.of(file)).toString();
    }
}
