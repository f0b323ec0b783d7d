package quiver.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import quiver.tiles.Tile;
import quiver.worldgen.LevelKind;

/** The options that say which game to set up, and where to save it. */
@SuppressWarnings("NullAway.Init")
final class WorldOptions {
    /** The density of 100,000 creatures on 2048x2048 tiles. */
    private static final double TILES_PER_CREATURE = 2048.0 * 2048 / 100_000;

    private static final int CROWD = 10_000;
    private static final Size SIZE_TO_PLAY = new Size(128, 96);
    private static final int SMALLEST_SIDE = 64;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "A Tiled, ASCII or Moving AI map. Default: a generated level.")
    @Nullable
    Path map;

    @Mixin
    MapOptions reading = new MapOptions();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            converter = KindConverter.class,
            description =
                    "What to generate: overworld, caves or rooms. Default: overworld to play, and otherwise caves.")
    @Nullable
    LevelKind kind;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Size.Converter.class,
            description = "The size to generate. Default: 128x96 to play, and otherwise about 42 tiles a creature.")
    @Nullable
    Size size;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Seeds the level and the game. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--creatures",
            paramLabel = "N",
            description = "How many, besides the hero. Default: a few dozen to play, and otherwise 10,000.")
    @Nullable
    Integer creatures;

    @Option(names = "--sight", paramLabel = "R", description = "How many tiles the creatures see. Default: 8.")
    @Nullable
    Integer sight;

    @Option(names = "--load", paramLabel = "FILE", description = "Go on from a saved game.")
    @Nullable
    Path load;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game after the last frame.")
    @Nullable
    Path save;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description =
                    "How many threads share each frame. The game goes the same way with any number. Default: ${DEFAULT-VALUE}.")
    int threads = 1;

    /** A large crowd in caves, unless the options say otherwise. */
    WorldChoice forMeasuring() {
        int crowd = creatures != null ? creatures : CROWD;
        return choice(LevelKind.CAVES, sizeFor(crowd), crowd);
    }

    WorldChoice forPlaying() {
        Size roomy = sizeFor(creatures != null ? creatures : 0);
        return choice(LevelKind.OVERWORLD, roomy.width() > SIZE_TO_PLAY.height() ? roomy : SIZE_TO_PLAY, creatures);
    }

    /** Refuses every option that describes a world, since this one names a file that does. */
    void checkLeftTo(String option) {
        refuseBeside(
                option,
                "holds the world",
                "--map",
                "--kind",
                "--size",
                "--seed",
                "--creatures",
                "--sight",
                "--load",
                "--legend",
                "--solid-layer",
                "--wall-layer");
    }

    private WorldChoice choice(LevelKind usualKind, Size usualSize, @Nullable Integer crowd) {
        if (load != null) {
            checkLeftTo("--load");
        } else if (map != null) {
            refuseBeside("--map", "holds the level", "--kind", "--size");
        }
        reading.checkSuit(map);
        OptionRanges.checkAtLeast("--creatures", crowd, 0);
        OptionRanges.checkAtLeast("--sight", sight, 0);
        Size chosen = Objects.requireNonNullElse(size, usualSize);
        return new WorldChoice(
                load == null ? null : load.toString(),
                map == null ? null : map.toString(),
                Objects.requireNonNullElse(kind, usualKind),
                chosen.width(),
                chosen.height(),
                seed,
                crowd,
                reading.legend(),
                reading.namesLayers() ? reading.solidLayers() : null,
                sight);
    }

    private void refuseBeside(String option, String because, String... others) {
        for (String other : others) {
            if (!other.equals(option) && command.commandLine().getParseResult().hasMatchedOption(other)) {
                throw new IllegalArgumentException(
                        "The file of " + option + " " + because + ". Give " + option + " or " + other + ", not both.");
            }
        }
    }

    private static Size sizeFor(int creatures) {
        long side = Math.round(Math.sqrt(TILES_PER_CREATURE * Math.max(creatures, 0)));
        int clamped = (int) Math.min(Math.max(side, SMALLEST_SIDE), Tile.MAX_SIDE);
        return new Size(clamped, clamped);
    }
}
