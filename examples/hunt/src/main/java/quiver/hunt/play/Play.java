package quiver.hunt.play;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.audio.Audio;
import quiver.hunt.Attachment;
import quiver.hunt.Expedition;
import quiver.hunt.GameStart;
import quiver.hunt.Placements;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.display.Display;
import quiver.render.scene.GameLoop;
import quiver.render.text.MessageLog;
import quiver.render.tiled.TiledArt;
import quiver.tiled.level.TiledLevel;

/** The game on a display: one canvas, message log and set of sounds, and a picture for each level. */
public final class Play {
    private static final float POINTS_PER_TILE = 48;

    private final MessageLog log = new MessageLog(Hud.LOG_LINES);
    private final Expedition expedition;
    private final GameLoop loop;

    /** With {@code debug}, the function keys switch overlays. */
    public Play(GameStart beginning, Display display, Audio audio, boolean debug) throws IOException {
        AtlasBuilder atlas = Atlas.builder();
        Art art = new Art(atlas);
        Optional<TiledLevel> tiled = beginning.tiledLevel();
        Optional<Stage.Backdrop> backdrop = tiled.map(level -> new Stage.Backdrop(
                level, TiledArt.load(level.map(), atlas, object -> Placements.becomesEntity(level, object))));
        int tileWidth = tiled.map(level -> level.map().tileWidth()).orElse(Cells.SIZE);
        int tileHeight = tiled.map(level -> level.map().tileHeight()).orElse(Cells.SIZE);
        Canvas canvas = new Canvas(display, atlas.build(), tileWidth, tileHeight);
        canvas.setBackground(Stage.DARKNESS);
        canvas.camera().setZoom(POINTS_PER_TILE / tileWidth);

        Stage stage = new Stage(canvas, art, backdrop.orElse(null), log, new OrderBacklog(this::expedition), debug);
        IntFunction<List<Attachment>> noises = Noises.forEachLevel(audio);
        expedition = beginning.start(
                depth -> Stream.concat(noises.apply(depth).stream(), Stream.of(new Picture(stage, depth)))
                        .toList());
        loop = new GameLoop(canvas, expedition::nextFrame);
        log.add("Goblins are about, and they have bows.", Narrator.PLAIN);
    }

    public Expedition expedition() {
        return expedition;
    }

    public GameLoop loop() {
        return loop;
    }

    /** What the message log shows, newest first. */
    public List<String> messages() {
        return IntStream.range(0, log.size())
                .mapToObj(age -> log.get(log.size() - 1 - age))
                .toList();
    }
}
