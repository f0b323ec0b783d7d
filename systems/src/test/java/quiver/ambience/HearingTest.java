package quiver.ambience;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static quiver.tiles.TerrainType.CLOSED_DOOR;
import static quiver.tiles.TerrainType.FLOOR;
import static quiver.tiles.TerrainType.OPEN_DOOR;
import static quiver.tiles.TerrainType.WALL;
import static quiver.tiles.TerrainType.WATER;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.ambience.HearingModel.Heard;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class HearingTest {
    private Terrain terrain = new Terrain(80, 80, FLOOR);
    private Hearing hearing = new Hearing(terrain);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void agreesWithTheModelAsTheListenerAndTheMapChange(int seed) {
        Random random = new Random(seed);
        int earshot = 1 + random.nextInt(20);
        terrain = new Terrain(1 + random.nextInt(28), 8 + random.nextInt(16), FLOOR);
        hearing = new Hearing(terrain, earshot);
        TerrainType[] types = {WALL, WALL, WALL, CLOSED_DOOR, WATER, WATER, FLOOR};
        int x = 0;
        int y = 0;
        for (int round = 0; round < 24; round++) {
            for (int changes = round % 2 == 0 ? 1 : 8 * seed; changes > 0; changes--) {
                terrain.set(
                        random.nextInt(terrain.width()),
                        random.nextInt(terrain.height()),
                        types[random.nextInt(types.length)]);
            }
            if (round % 3 == 0) {
                x = random.nextInt(terrain.width());
                y = random.nextInt(terrain.height());
                hearing.moveTo(x, y);
            }
            assertAgreesWith(new HearingModel(terrain, x, y, earshot));
        }
    }

    @Test
    void inTheOpenATileIsHeardFromExactlyWhereItIs() {
        hearing.moveTo(40, 40);
        for (int dx = -15; dx <= 15; dx++) {
            for (int dy = 1; dy <= 15; dy++) {
                Arrival arrival = hearing.hear(40 + dx, 40 + dy, new Arrival());
                assertThat(Math.atan2(arrival.y(), arrival.x())).isCloseTo(Math.atan2(dy, dx), within(1e-4));
            }
        }
    }

    @Test
    void moreWaterIsLouder() {
        float before = 0;
        for (int y = 40; y < 55; y++) {
            terrain.set(46, y, WATER);
            assertThat(waterFrom(40, 40).loudness()).isGreaterThan(before).isLessThan(1);
            before = waterFrom(40, 40).loudness();
        }
    }

    @Test
    void aRiverGrowsLouderAndWiderAsOneApproaches() {
        fillColumns(50, 52, WATER);
        assertThat(waterFrom(26, 40).energy()).isZero();
        for (int x = 27; x < 51; x++) {
            assertThat(waterFrom(x + 1, 40).loudness())
                    .isGreaterThan(waterFrom(x, 40).loudness());
            assertThat(waterFrom(x + 1, 40).width())
                    .isGreaterThan(waterFrom(x, 40).width());
        }
        assertThat(waterFrom(29, 40).width()).isLessThan(0.1f);
    }

    @Test
    void crossingABridgeSwingsTheSoundSmoothlyThroughAllRound() {
        fillColumns(48, 54, WATER);
        for (int x = 48; x <= 54; x++) {
            terrain.set(x, 40, FLOOR);
        }
        for (int x = 46; x < 56; x++) {
            assertThat(waterFrom(x, 40).x() - waterFrom(x + 1, 40).x()).isBetween(0f, 0.2f);
        }
        Arrival middle = waterFrom(51, 40);
        assertThat(middle.width()).isGreaterThan(0.99f);
        for (Side side : Side.values()) {
            assertThat(middle.share(side)).isBetween(0.15f, 0.35f);
        }
    }

    @Test
    void aRiverBehindAWallIsHeardFromTheDoorwayAndMuffledByTheDoor() {
        fillColumns(42, 42, WALL);
        fillColumns(44, 46, WATER);
        assertThat(waterFrom(40, 40).energy()).isZero();

        terrain.set(42, 32, OPEN_DOOR);
        Arrival open = waterFrom(40, 40);
        assertThat(Math.atan2(open.y(), open.x())).isCloseTo(Math.atan2(-8, 2), within(0.15));
        assertThat(open.muffling()).isZero();

        terrain.set(42, 32, CLOSED_DOOR);
        Arrival closed = waterFrom(40, 40);
        assertThat(closed.energy()).isCloseTo(open.energy() / 8, within(1e-4f));
        assertThat(closed.muffling()).isEqualTo(1);
        assertThat(closed.y()).isCloseTo(open.y(), within(1e-4f));
        assertThat(hearing.hear(42, 32, new Arrival()).muffling())
                .as("the door itself")
                .isZero();
    }

    @Test
    void eachSideIsMuffledByItself() {
        fillColumns(34, 34, WATER);
        fillColumns(48, 48, WATER);
        fillColumns(46, 46, WALL);
        terrain.set(46, 40, CLOSED_DOOR);
        assertThat(waterFrom(40, 40).muffling(Side.EAST)).isGreaterThan(0.8f);
        assertThat(waterFrom(40, 40).muffling(Side.WEST)).isLessThan(0.01f);
    }

    @Test
    void closingADoorNeverMakesASoundLouder() {
        fillColumns(42, 42, WALL);
        fillColumns(44, 46, WATER);
        terrain.set(42, 40, OPEN_DOOR);
        terrain.set(42, 41, OPEN_DOOR);
        float bothOpen = waterFrom(36, 40).energy();
        terrain.set(42, 40, CLOSED_DOOR);
        assertThat(waterFrom(36, 40).energy()).isBetween(bothOpen * 0.8f, bothOpen);
    }

    @Test
    void aGamesOwnTypesCanSoundAndMuffle() {
        TerrainType curtain = new TerrainType("curtain", true, false, true);
        fillColumns(42, 42, curtain);
        terrain.set(45, 40, new TerrainType("mill", false, false, false));
        TerrainType equalMill = new TerrainType("mill", false, false, false);
        hearing.moveTo(40, 40);
        assertThat(hearing.hear(equalMill, new Arrival()).x()).isGreaterThan(0.9f);
        hearing.muffleBehind(curtain);
        assertThat(hearing.hear(equalMill, new Arrival()).muffling()).isEqualTo(1);
    }

    @Test
    void nothingIsDoneUnlessSomethingHeardHasChanged() {
        fillColumns(42, 42, WALL);
        hearing.moveTo(40, 40);
        long updates = hearing.update();
        hearing.moveTo(40, 40);
        terrain.set(2, 2, WATER);
        terrain.set(45, 40, WATER);
        assertThat(hearing.update()).isEqualTo(updates);
        fillColumns(38, 39, WATER);
        assertThat(hearing.update()).isEqualTo(updates + 1);
    }

    @Test
    void aMapReplacedInPlaceIsHeardAtOnce() {
        fillColumns(44, 46, WATER);
        float east = waterFrom(40, 40).x();
        byte[] indexes = new byte[80 * 80];
        for (int y = 0; y < 80; y++) {
            Arrays.fill(indexes, y * 80, y * 80 + 34, (byte) 1);
            Arrays.fill(indexes, y * 80 + 35, y * 80 + 37, (byte) 2);
            Arrays.fill(indexes, y * 80 + 37, y * 80 + 80, (byte) 1);
        }
        terrain.replace(List.of(WATER, FLOOR, WATER), indexes);
        assertThat(waterFrom(40, 40).x()).isNegative().isCloseTo(-east, within(1e-4f));
        terrain.replace(List.of(FLOOR), new byte[80 * 80]);
        assertThat(waterFrom(40, 40).energy()).isZero();
        terrain.set(0, 0, WATER);
        assertThat(waterFrom(40, 40).energy()).isZero();
    }

    @Test
    void offTheMapNothingIsHeard() {
        fillColumns(0, 2, WATER);
        assertThat(waterFrom(0, 0).energy()).isPositive();
        assertThat(hearing.hear(-1, 0, new Arrival()).energy()).isZero();
        assertThat(hearing.hear(Integer.MIN_VALUE, 0, new Arrival()).energy()).isZero();
        assertThat(waterFrom(-1, 0).energy()).isZero();
        assertThat(hearing.hear(0, 0, new Arrival()).x()).isZero();
    }

    @Test
    void theLongestEarshotCountsItsPathsWithoutOverflowAndALongerOneIsRefused() {
        hearing = new Hearing(new Terrain(200, 200, WATER), Hearing.MAX_EARSHOT);
        assertThat(waterFrom(100, 100).width()).isCloseTo(1, within(1e-3f));
        assertThatThrownBy(() -> new Hearing(terrain, 65)).hasMessageContaining("from 1 to 64");
    }

    @Test
    void updatesAllocateNothing() {
        fillColumns(44, 46, WATER);
        Arrival arrival = new Arrival();
        Random random = new Random(1);
        Runnable work = () -> {
            terrain.set(42, 40, random.nextBoolean() ? OPEN_DOOR : CLOSED_DOOR);
            hearing.moveTo(random.nextInt(80), random.nextInt(80));
            hearing.hear(WATER, arrival);
            hearing.hear(41, 41, arrival);
        };
        assertThat(Allocation.bytesOnceWarm(300, work)).isZero();
    }

    private void assertAgreesWith(HearingModel model) {
        Heard water = Heard.NOTHING;
        for (int x = 0; x < terrain.width(); x++) {
            for (int y = 0; y < terrain.height(); y++) {
                assertSame(hearing.hear(x, y, new Arrival()), model.hear(x, y));
                water = terrain.get(x, y).equals(WATER) ? water.plus(model.hear(x, y)) : water;
            }
        }
        assertSame(hearing.hear(WATER, new Arrival()), water);
    }

    private static void assertSame(Arrival actual, Heard expected) {
        double energy = actual.energy();
        assertThat(new double[] {energy, energy * actual.muffling(), energy * actual.x(), energy * actual.y()})
                .containsExactly(
                        new double[] {expected.energy(), expected.muffled(), expected.x(), expected.y()},
                        within(1e-7 + 1e-4 * expected.energy()));
    }

    private Arrival waterFrom(int x, int y) {
        hearing.moveTo(x, y);
        return hearing.hear(WATER, new Arrival());
    }

    private void fillColumns(int from, int to, TerrainType type) {
        for (int x = from; x <= to; x++) {
            for (int y = 0; y < terrain.height(); y++) {
                terrain.set(x, y, type);
            }
        }
    }
}
