package quiver.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static quiver.tiles.TerrainType.CLOSED_DOOR;
import static quiver.tiles.TerrainType.FLOOR;
import static quiver.tiles.TerrainType.OPEN_DOOR;
import static quiver.tiles.TerrainType.WALL;
import static quiver.tiles.TerrainType.WATER;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class AmbienceTest extends Studio {
    /** A hum that started or stopped at once would have a corner a hundred times as sharp. */
    private static final double NO_CLICK = 0.002;

    @BeforeEach
    void giveWaterASound() {
        sound.setAmbience(WATER, noise(2));
    }

    @Test
    void aRiverIsHeardOnItsSideAndFadesWithDistance() {
        fill(39, 0, 41, 79, WATER);
        List<Recording> heard = settledAfter(
                () -> sound.listenAt(34, 40),
                () -> sound.listenAt(46, 40),
                () -> sound.listenAt(56, 40),
                () -> sound.listenAt(70, 40));
        assertThat(heard.get(0).balance()).isGreaterThan(6);
        assertThat(heard.get(1).balance()).isCloseTo(-heard.get(0).balance(), within(0.5));
        assertThat(heard.get(2).balance())
                .as("narrower from afar")
                .isLessThan(heard.get(1).balance() - 3);
        assertThat(heard.get(2).level()).isBetween(0.001, heard.get(1).level() / 3);
        assertThat(heard.get(3).peak()).isZero();
    }

    @Test
    void aGameCanLoadANewLoopForEachOfHundredsOfLevels() {
        for (int level = 0; level < 300; level++) {
            sound.setAmbience(WATER, noise(0.1f));
        }
        fill(42, 0, 44, 79, WATER);
        assertThat(settledAfter(() -> {}).get(0).level()).isGreaterThan(0.01);
    }

    @Test
    void aRiverBehindAWallIsHeardFromTheDoorway() {
        fill(0, 38, 79, 38, WALL);
        fill(0, 34, 79, 36, WATER);
        List<Recording> heard = settledAfter(() -> {}, () -> terrain.set(34, 38, OPEN_DOOR), () -> {
            terrain.set(34, 38, WALL);
            terrain.set(46, 38, OPEN_DOOR);
        });
        assertThat(heard.get(0).peak()).isZero();
        assertThat(heard.get(1).balance()).isLessThan(-9);
        assertThat(heard.get(2).balance()).isGreaterThan(9);
    }

    @Test
    void aClosedDoorMakesItQuieterAndDuller() {
        fill(0, 38, 79, 38, WALL);
        fill(0, 34, 79, 36, WATER);
        List<Recording> heard =
                settledAfter(() -> terrain.set(43, 38, OPEN_DOOR), () -> terrain.set(43, 38, CLOSED_DOOR));
        Recording open = heard.get(0);
        Recording closed = heard.get(1);
        assertThat(closed.level()).isBetween(open.level() / 20, open.level() / 2);
        assertThat(closed.brightness()).isLessThan(open.brightness() / 3);
        assertThat(closed.balance()).isGreaterThan(3);
    }

    @Test
    void onABridgeTheRiverIsAllRound() {
        fill(0, 37, 79, 43, WATER);
        fill(40, 37, 40, 43, FLOOR);
        List<Recording> heard = settledAfter(() -> sound.listenAt(40, 62), () -> sound.listenAt(40, 40));
        assertThat(heard.get(0).correlation()).isGreaterThan(0.85);
        assertThat(heard.get(1).correlation()).isLessThan(0.5);
        assertThat(heard.get(1).balance()).isCloseTo(0, within(0.5));
    }

    @Test
    void walkingOverABridgeNeverJumpsBetweenBanks() {
        fill(38, 0, 42, 79, WATER);
        fill(38, 40, 42, 40, FLOOR);
        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 32, 40);
        sound.follow(hero);
        run(SETTLE);
        for (int x = 33; x <= 48; x++) {
            tiles.move(hero, x, 40);
            run(10);
        }
        Recording walk = finish().steps(SETTLE, SETTLE + 160);
        for (int step = 0; step < 150; step += 5) {
            assertThat(walk.steps(step + 5, step + 10).balance()
                            - walk.steps(step, step + 5).balance())
                    .isBetween(-2.0, 0.7);
        }
        assertThat(walk.steps(0, 10).balance()).isGreaterThan(6);
        assertThat(walk.steps(150, 160).balance()).isLessThan(-6);
    }

    @Test
    void nothingClicksOnStartTeleportDoorFlapsVolumeOrStop() {
        // Not a whole number of cycles, so the loop would click at its seam too.
        sound.setAmbience(WATER, hum(100.25, 1));
        fill(42, 0, 42, 79, WALL);
        fill(43, 0, 79, 79, WATER);
        sound.listenAt(60, 40);
        run(30);
        sound.listenAt(0, 0);
        run(SETTLE);
        sound.listenAt(41, 40);
        for (int flap = 0; flap < 12; flap++) {
            terrain.set(42, 40, flap % 2 == 0 ? OPEN_DOOR : CLOSED_DOOR);
            run(1 + 2 * flap);
        }
        sound.listenAt(60, 40);
        audio.setVolume(0);
        run(20);
        audio.setVolume(1);
        run(20);
        sound.removeAmbience(WATER);
        run(3);
        Recording recording = finish();
        assertThat(recording.peak()).isGreaterThan(0.15);
        assertThat(recording.sharpestCorner()).isLessThan(NO_CLICK);
    }

    @Test
    void theMasterVolumeAndTheStrengthOfATypeScaleIt() {
        terrain.set(45, 40, WATER);
        Sound loop = noise(2);
        List<Recording> heard = settledAfter(
                () -> {},
                () -> audio.setVolume(0.5f),
                () -> sound.setAmbience(WATER, loop, 4),
                () -> sound.removeAmbience(WATER));
        assertThat(heard.get(1).level() / heard.get(0).level()).isCloseTo(0.5, within(0.02));
        assertThat(heard.get(2).level() / heard.get(0).level()).isCloseTo(1, within(0.05));
        assertThat(heard.get(3).peak()).isZero();
    }

    @Test
    void theListenerStaysWhereItsEntityDied() {
        fill(44, 0, 46, 79, WATER);
        int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 50, 40);
        List<Recording> heard = settledAfter(
                () -> sound.follow(hero),
                () -> world.delete(hero),
                () -> tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 0, 0));
        assertThat(heard.get(2).level()).isPositive().isCloseTo(heard.get(0).level(), within(0.002));
    }

    @Test
    void theWorldThatRunsIsTheOneHeard() {
        fill(44, 0, 46, 79, WATER);
        QuiverWorld wet = world;
        QuiverWorld dry = QuiverWorld.builder()
                .service(new Terrain(8, 8, FLOOR))
                .with(new SoundSystem(audio))
                .build();
        List<Recording> heard = settledAfter(() -> {}, () -> world = dry, () -> {
            world = wet;
            dry.dispose();
        });
        assertThat(heard.get(1).peak()).isZero();
        assertThat(heard.get(2).level()).isPositive().isCloseTo(heard.get(0).level(), within(0.002));
    }
}
