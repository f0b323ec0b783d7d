package quiver.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.testing.Allocation;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;

class OneShotTest extends Studio {
    private final Sound hiss = noise(1.6f);

    @Test
    void aSoundComesFromItsTileAndNorthIsPannedLikeSouth() {
        List<Recording> heard = settledAfter(
                () -> sound.play(hiss, 35, 40),
                () -> sound.play(hiss, 40, 45),
                () -> sound.play(hiss, 43, 34),
                () -> sound.play(hiss, 43, 46),
                () -> sound.play(hiss, 70, 40));
        assertThat(heard.get(0).balance()).isLessThan(-12);
        assertThat(heard.get(1).balance()).isCloseTo(0, within(0.1));
        assertThat(heard.get(1).level() / heard.get(0).level()).isCloseTo(1, within(0.05));
        assertThat(heard.get(2).balance())
                .isGreaterThan(3)
                .isCloseTo(heard.get(3).balance(), within(0.1));
        assertThat(heard.get(4).peak()).isZero();
    }

    @Test
    void aSoundComesThroughTheDoorwayAndFollowsTheDoorWhileItPlays() {
        fill(0, 38, 79, 38, TerrainType.WALL);
        terrain.set(35, 38, TerrainType.OPEN_DOOR);
        List<Recording> heard = settledAfter(
                () -> sound.play(noise(6), 42, 36),
                () -> terrain.set(35, 38, TerrainType.CLOSED_DOOR),
                () -> terrain.set(35, 38, TerrainType.WALL));
        assertThat(heard.get(0).balance()).isLessThan(-9);
        assertThat(heard.get(1).brightness()).isLessThan(heard.get(0).brightness() / 3);
        assertThat(heard.get(2).peak()).isZero();
    }

    @Test
    void ofThousandsInAFrameTheLoudestArePlayed() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            sound.play(hiss, 52 + random.nextInt(28), random.nextInt(80));
            if (i == 7_000) {
                sound.play(hiss, 37, 40);
            }
        }
        run(10);
        assertThat(audio.voicesPlaying()).isEqualTo(Cues.STARTS_PER_SOUND);
        assertThat(finish().balance()).isLessThan(-3);
    }

    @Test
    void aCrowdLeavesVoicesForOthersAndFinishedVoicesComeBack() {
        for (int step = 0; step < 30; step++) {
            sound.play(hiss, 41, 40);
            run(1);
        }
        assertThat(audio.voicesPlaying()).isEqualTo(OneShots.VOICES_PER_SOUND);
        run(100);
        assertThat(audio.voicesPlaying()).isZero();
    }

    @Test
    void aFullPoolGivesWayToALouderSoundWithoutAClick() {
        for (int step = 0; step < 80; step++) {
            sound.play(hum(60 + step, 3), 44, 40, 0.1f + step * 0.002f, 1);
            run(1);
        }
        assertThat(audio.voicesPlaying()).isEqualTo(OneShots.VOICES);
        sound.play(hum(100, 1), 37, 40);
        run(10);
        Recording recording = finish();
        assertThat(recording.steps(70, 80).balance()).isGreaterThan(12);
        assertThat(recording.steps(81, 90).balance()).isLessThan(6);
        assertThat(recording.sharpestCorner()).isLessThan(0.006);
    }

    @Test
    void aHigherPitchIsOverSoonerAndASoundWithoutAPlaceIsAlwaysHeard() {
        sound.play(hiss, 40, 40, 1, 2);
        run(60);
        assertThat(audio.voicesPlaying()).isZero();
        sound.listenAt(-1, -1);
        sound.playEverywhere(hiss, 1);
        run(10);
        assertThat(finish().steps(61, 70).level()).isGreaterThan(0.1);
    }

    @Test
    void aSoundRecordedAtAHighRateReachesTheHighestPitch() {
        // Two seconds, so at this pitch 15 steps.
        sound.play(Sound.of(hum(25, 8).samples(), 4 * RATE), 40, 40, 1, SoundSystem.MAX_PITCH);
        run(14);
        assertThat(audio.voicesPlaying()).isOne();
        run(4);
        assertThat(audio.voicesPlaying()).isZero();
        assertThat(finish().steps(2, 12).level()).isGreaterThan(0.1);
    }

    @Test
    void aFrameFullOfSoundAllocatesNothing() {
        fill(44, 0, 46, 79, TerrainType.WATER);
        sound.setAmbience(TerrainType.WATER, noise(1));
        Sound[] sounds = {noise(0.1f), noise(0.2f), noise(0.3f), noise(0.4f), noise(0.5f)};
        audio.preload(sounds);
        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 40, 40);
        sound.follow(hero);
        Random random = new Random(1);
        Runnable frame = () -> {
            tiles.move(hero, 30 + random.nextInt(10), 40);
            terrain.set(42, 40, random.nextBoolean() ? TerrainType.OPEN_DOOR : TerrainType.CLOSED_DOOR);
            audio.setVolume(random.nextFloat());
            for (int i = 0; i < 4_000; i++) {
                sound.play(sounds[i % sounds.length], random.nextInt(80), random.nextInt(80));
            }
            world.process();
        };
        assertThat(Allocation.bytesOnceWarm(100, frame)).isZero();
        assertThat(audio.voicesPlaying()).isGreaterThan(20);
        assertThat(finish().peak()).isBetween(0.1, 1.0);
    }

    @Test
    void badValuesAreRefusedAndTilesOffTheMapAreSilent() {
        assertThatThrownBy(() -> sound.play(hiss, 40, 40, Float.NaN, 1)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> sound.play(hiss, 40, 40, 1, 0)).hasMessageContaining("pitch");
        assertThatThrownBy(() -> sound.setAmbience(TerrainType.FLOOR, hiss, -1)).hasMessageContaining("strength");
        assertThatThrownBy(() -> audio.setVolume(2)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> new SoundSystem(audio).play(hiss, 0, 0)).hasMessageContaining("no world");
        assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> sound.play(hiss, 40, 40)))
                .hasMessageStartingWith("A parallel loop cannot play");
        sound.play(hiss, -1, Integer.MAX_VALUE);
        run(5);
        assertThat(finish().peak()).isZero();
    }
}
