package quiver.bench.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import quiver.audio.Audio;
import quiver.audio.Sound;
import quiver.audio.SoundSystem;
import quiver.bench.Suite;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/** A recorded frame of sound in a flooded maze of doors, in which the listener teleports and a door flaps. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class NoisyMaze extends Suite {
    private static final int SIDE = 512;
    private static final int NEAR = 16;

    /** Sounds played near the listener. */
    @Param({"1000", "10000"})
    public int sounds;

    private final RandomStream random = new RandomStream(1, "maze");
    private final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.WATER);
    private Path recording;
    private Audio audio;
    private SoundSystem system;
    private QuiverWorld world;
    private Sound noise;

    @Setup
    public void open() throws IOException {
        for (int y = 0; y < SIDE; y += 2) {
            for (int x = 0; x < SIDE; x += 2) {
                terrain.set(x, y, TerrainType.WALL);
                int east = random.nextInt(2);
                terrain.set(x + east, y + 1 - east, TerrainType.CLOSED_DOOR);
            }
        }
        float[] samples = new float[Audio.RECORDING_RATE];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = random.nextFloat() - 0.5f;
        }
        noise = Sound.of(samples, Audio.RECORDING_RATE);
        recording = Files.createTempFile("quiver", ".wav");
        audio = Audio.recordTo(recording);
        system = new SoundSystem(audio);
        world = QuiverWorld.builder().service(terrain).with(system).build();
        system.setAmbience(TerrainType.WATER, noise);
    }

    @TearDown
    public void close() throws IOException {
        audio.close();
        Files.delete(recording);
    }

    @Benchmark
    public void quiver() {
        int x = random.nextInt(SIDE) | 1;
        int y = random.nextInt(SIDE) | 1;
        system.listenAt(x, y);
        terrain.set(x - 1, y, terrain.isWalkable(x - 1, y) ? TerrainType.CLOSED_DOOR : TerrainType.OPEN_DOOR);
        for (int i = 0; i < sounds; i++) {
            system.play(noise, x + random.between(-NEAR, NEAR), y + random.between(-NEAR, NEAR));
        }
        world.process();
    }
}
