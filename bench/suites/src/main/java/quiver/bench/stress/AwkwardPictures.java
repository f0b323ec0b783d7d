package quiver.bench.stress;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import quiver.bench.Suite;
import quiver.bench.pictures.WorkerDisplay;
import quiver.random.RandomStream;
import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;

/** Whole pictures, submitted and finished, in which little shows of much that could. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class AwkwardPictures extends Suite {
    private static final int TILE = 16;
    private static final int SIDE = 4096;
    private static final int ANIMATIONS = 10_000;
    private static final int FRAME_MILLIS = 100;
    private static final int SPARSE_LAYERS = 50;
    private static final int CROWD = 20_000;
    private static final int LINES = 2000;

    private final RandomStream random = new RandomStream(1, "places");
    private final List<TileLayer> sparse = new ArrayList<>();
    private Display display;
    private Canvas canvas;
    private TileLayer ground;
    private int still;
    private int animation;

    @Setup
    public void open() {
        AtlasBuilder art = Atlas.builder();
        still = art.add(Image.filled(TILE, TILE, Colours.WHITE));
        int dark = art.add(Image.filled(TILE, TILE, Colours.BLACK));
        for (int i = 0; i < ANIMATIONS; i++) {
            animation = art.animation(FRAME_MILLIS, still, dark);
        }
        display = WorkerDisplay.open(1280, 720);
        canvas = new Canvas(display, art.build(), TILE);
        ground = new TileLayer(SIDE, SIDE, (x, y) -> (x + y) % 2 == 0 ? still : dark);
        for (int i = 0; i < SPARSE_LAYERS; i++) {
            TileLayer layer = new TileLayer(SIDE, SIDE);
            layer.set(i, i / 2, still);
            sparse.add(layer);
        }
    }

    @TearDown
    public void close() {
        display.close();
    }

    @Benchmark
    public void quiverJumpingCamera() {
        canvas.camera().lookAt(random.nextInt(SIDE), random.nextInt(SIDE));
        canvas.draw(ground);
        canvas.present();
    }

    @Benchmark
    public void quiverLayersOfOneTileEach() {
        for (int i = 0; i < sparse.size(); i++) {
            canvas.draw(sparse.get(i));
        }
        canvas.present();
    }

    @Benchmark
    public void quiverOneAnimationOfMany() {
        canvas.setNanos(canvas.nanos() + TimeUnit.MILLISECONDS.toNanos(FRAME_MILLIS));
        canvas.world().draw(animation, 0, 0, 1, 1);
        canvas.present();
    }

    @Benchmark
    public void quiverLargeSpriteInACrowd() {
        for (int i = 0; i < CROWD; i++) {
            int side = i == CROWD / 2 ? 100 : 2;
            canvas.screen().draw(still, random.nextInt(1180), random.nextInt(620), side, side);
        }
        canvas.present();
    }

    @Benchmark
    public void quiverThinLines() {
        for (int i = 0; i < LINES; i++) {
            canvas.screen().fill(random.nextInt(1180), random.nextInt(620), 60, 1, Colours.WHITE);
        }
        canvas.present();
    }
}
