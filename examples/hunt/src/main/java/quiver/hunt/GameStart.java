package quiver.hunt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import quiver.maps.Legend;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.parallel.Workers;
import quiver.state.SaveFile;
import quiver.tiled.level.SolidLayers;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.world.QuiverWorld;
import quiver.world.WarmUp;
import quiver.worldgen.LevelKind;

/** The way into a game: a new level or a saved file, read and checked but not yet built. Use it once. */
public final class GameStart {
    /** A smaller level is built before a warm-up could help. */
    private static final int TILES_WORTH_A_WARM_UP = 1 << 20;

    private static final int WARM_UP_SIDE = 352;
    private static final int WARM_UP_HUNTERS = 3000;

    private final @Nullable WarmUp warmUp;
    private Setup setup;
    private final @Nullable Site site;
    private final @Nullable SaveFile saved;
    private Workers workers = new Workers(1);

    private GameStart(Setup setup, @Nullable Site site, @Nullable SaveFile saved, @Nullable WarmUp warmUp) {
        this.warmUp = warmUp;
        this.setup = setup;
        this.site = site;
        this.saved = saved;
    }

    /** A generated level. The function turns its number of floor tiles into a number of hunters. */
    public static GameStart generated(LevelKind kind, int width, int height, long seed, IntUnaryOperator hunters) {
        WarmUp warmUp = warmUpFor(width, height);
        Site site = Site.generate(kind, width, height, seed);
        return new GameStart(
                new Setup(kind, width, height, hunters.applyAsInt(site.floor()), seed, null, null, null),
                site,
                null,
                warmUp);
    }

    /** A map file. The hunters that a Tiled map places come on top of those asked for. */
    public static GameStart onMap(Path file, long seed, IntUnaryOperator hunters) throws IOException {
        return onMap(MapFiles.read(file), SolidLayers.GUESSED, seed, hunters);
    }

    /** A map that has been read with these solid layers. A saved game keeps them, to read it again for drawing. */
    public static GameStart onMap(LoadedMap map, SolidLayers solid, long seed, IntUnaryOperator hunters) {
        Site site = Site.of(map);
        int asked = hunters.applyAsInt(site.floor());
        TiledLevel tiled = map.tiled();
        String drawing = tiled == null
                ? null
                : tiled.map().origin().file().toAbsolutePath().toString();
        SolidLayers named = solid.equals(SolidLayers.GUESSED) ? null : solid;
        Terrain terrain = map.terrain();
        return new GameStart(
                new Setup(
                        null,
                        terrain.width(),
                        terrain.height(),
                        asked + site.placedHunters(),
                        seed,
                        drawing,
                        named,
                        null),
                site,
                null,
                warmUpFor(terrain.width(), terrain.height()));
    }

    public static GameStart saved(Path file) throws IOException {
        SaveFile saved = SaveFile.read(file);
        Setup setup = saved.header(Setup.class)
                .withMap(link -> FileLinks.follow(file, link).toString());
        return new GameStart(setup, null, saved, warmUpFor(setup.width(), setup.height()));
    }

    /** Gives the creatures of a new game this radius of sight. A saved game keeps its own. */
    public GameStart withSight(int radius) {
        if (saved == null) {
            setup = setup.withSight(radius);
        }
        return this;
    }

    /** Has these threads share the frames of every level. They stay the caller's to close. */
    public GameStart sharedBy(Workers workers) {
        this.workers = workers;
        return this;
    }

    /** The Tiled map that shows the first level, if it came from one. For a saved game it is read again. */
    public Optional<TiledLevel> tiledLevel() throws IOException {
        if (site != null) {
            return Optional.ofNullable(site.tiled());
        }
        String map = setup.map();
        if (map == null) {
            return Optional.empty();
        }
        if (!Files.exists(Path.of(map))) {
            throw new IOException(
                    "This game was saved on the map " + map + ", which is needed to draw it and is not there.");
        }
        LoadedMap loaded = MapFiles.read(
                Path.of(map), Legend.ASCII, Objects.requireNonNullElse(setup.solidLayers(), SolidLayers.GUESSED));
        if (loaded.terrain().width() != setup.width() || loaded.terrain().height() != setup.height()) {
            throw new IOException(map + " has changed its size since this game was saved on it.");
        }
        return Optional.ofNullable(loaded.tiled());
    }

    /** Builds the game. The function gives what goes with the level at each depth. */
    public Expedition start(IntFunction<List<Attachment>> attachments) {
        try (warmUp) {
            return saved != null
                    ? Expedition.resume(setup, saved, workers, attachments)
                    : Expedition.begin(setup, Objects.requireNonNull(site), workers, attachments);
        }
    }

    private static @Nullable WarmUp warmUpFor(int width, int height) {
        return (long) width * height < TILES_WORTH_A_WARM_UP ? null : WarmUp.start(GameStart::smallLevel);
    }

    private static QuiverWorld smallLevel() {
        Site caves = Site.generate(LevelKind.CAVES.generator(WARM_UP_SIDE, WARM_UP_SIDE), 1, true);
        return new Hunt(caves, WARM_UP_HUNTERS, 1).world();
    }
}
