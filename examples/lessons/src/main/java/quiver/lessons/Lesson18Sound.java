package quiver.lessons;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import quiver.ambience.Arrival;
import quiver.ambience.Hearing;
import quiver.audio.Audio;
import quiver.audio.Sound;
import quiver.audio.SoundSystem;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Sound from the terrain. The hero stands in a hut by a river, and hears it muffled until the door opens. */
public final class Lesson18Sound {
    private static final int RATE = 24_000;

    private Lesson18Sound() {}

    public static void main(String[] args) throws IOException {
        Terrain terrain = MapFiles.parse("""
                #####...~~
                #...+...~~
                #####...~~
                """).terrain();
        TileIndex tiles = new TileIndex(terrain);
        Sound river = hiss(2, 0); // a game would call Sound.read
        Sound thud = hiss(0.2, 30);

        // @start region=play
        try (Audio audio = Audio.recordTo(Path.of("target/river.wav"))) { // or Audio.open(), for the speakers
            SoundSystem sound = new SoundSystem(audio);
            QuiverWorld world =
                    QuiverWorld.builder().service(terrain, tiles).with(sound).build();
            sound.setAmbience(TerrainType.WATER, river);
            sound.follow(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 2, 1)); // or listenAt(x, y)
            playASecond(world);

            terrain.set(4, 1, TerrainType.OPEN_DOOR);
            sound.play(thud, 4, 1); // from any system, at any time
            playASecond(world);
        }
        // @end
        System.out.println("Wrote target/river.wav");

        // The same answers come without a sound device, for another engine or for a guard who listens.
        listen(terrain);
        terrain.set(4, 1, TerrainType.CLOSED_DOOR);
        listen(terrain);
    }

    private static void listen(Terrain terrain) {
        System.out.print("Through the " + terrain.get(4, 1).name() + ": ");
        // @start region=hearing
        try (Hearing hearing = new Hearing(terrain)) { // keep both, in a game
            Arrival arrival = new Arrival();
            hearing.moveTo(2, 1);
            hearing.hear(TerrainType.WATER, arrival); // or hear(tileX, tileY, arrival)
            report(arrival.loudness(), arrival.x(), arrival.muffling());
        }
        // @end
    }

    private static void report(float loudness, float east, float muffling) {
        System.out.printf(Locale.ROOT, "loudness %.2f, east %.2f, muffling %.2f%n", loudness, east, muffling);
    }

    private static void playASecond(QuiverWorld world) {
        for (int frame = 0; frame < 60; frame++) world.process();
    }

    private static Sound hiss(double seconds, double decay) {
        RandomStream random = new RandomStream(1, "hiss");
        float[] samples = new float[(int) (seconds * RATE)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) (Math.exp(-decay * i / RATE) * (random.nextFloat() - 0.5) / 2);
        }
        return Sound.of(samples, RATE);
    }
}

/* Prints:
Wrote target/river.wav
Through the open door: loudness 0.20, east 0.97, muffling 0.00
Through the closed door: loudness 0.07, east 0.97, muffling 1.00
*/
