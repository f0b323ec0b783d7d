package quiver.audio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/** An open map whose sound is recorded by real OpenAL. */
abstract class Studio {
    static final int RATE = Audio.RECORDING_RATE;

    /** Enough steps for any glide to end. */
    static final int SETTLE = 70;

    @TempDir
    Path folder;

    final Terrain terrain = new Terrain(80, 80, TerrainType.FLOOR);
    final TileIndex tiles = new TileIndex(80, 80);
    Audio audio = Audio.silent();
    SoundSystem sound;
    QuiverWorld world;

    @BeforeEach
    void startRecording() throws IOException {
        requireOpenAl();
        audio = Audio.recordTo(folder.resolve("mix.wav"));
        sound = new SoundSystem(audio);
        world = QuiverWorld.builder()
                .service(terrain)
                .service(tiles)
                .with(sound)
                .build();
        sound.listenAt(40, 40);
    }

    @AfterEach
    void closeAudio() {
        audio.close();
    }

    static void requireOpenAl() {
        try {
            Device.loopback(RATE).close();
        } catch (IOException e) {
            if (Boolean.getBoolean("quiver.requireNatives")) {
                throw new AssertionError(e);
            }
            Assumptions.abort(e.getMessage());
        }
    }

    static Sound noise(float seconds) {
        Random random = new Random(1);
        float[] samples = new float[(int) (seconds * RATE)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = random.nextFloat() - 0.5f;
        }
        return Sound.of(samples, RATE);
    }

    /** A tone so smooth that any click stands out from it. */
    static Sound hum(double hz, float seconds) {
        float[] samples = new float[(int) (seconds * RATE)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) (0.5 * Math.sin(2 * Math.PI * hz * i / RATE));
        }
        return Sound.of(samples, RATE);
    }

    void run(int steps) {
        for (int step = 0; step < steps; step++) {
            world.process();
        }
    }

    Recording finish() {
        audio.close();
        return Recording.read(folder.resolve("mix.wav"));
    }

    /** Makes each change in turn, and returns half a second of the sound that it settles to. */
    List<Recording> settledAfter(Runnable... changes) {
        int each = SETTLE + 30;
        for (Runnable change : changes) {
            change.run();
            run(each);
        }
        Recording all = finish();
        return IntStream.range(0, changes.length)
                .mapToObj(i -> all.steps(i * each + SETTLE - 1, (i + 1) * each - 1))
                .toList();
    }

    void fill(int left, int top, int right, int bottom, TerrainType type) {
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                terrain.set(x, y, type);
            }
        }
    }
}
