package quiver.walkers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.paths.MoveRule;
import quiver.paths.Moves;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/** Crowds of mixed rules, sizes and speeds on ground that changes. {@link Town} checks every step. */
class RandomCrowdsTest {
    private static final int SIDE = 28;
    private static final TerrainType[] LITTER = {
        TerrainType.WALL,
        TerrainType.WALL,
        TerrainType.WATER,
        TerrainType.CLOSED_DOOR,
        new TerrainType("mud", true, true, true, 3)
    };
    private static final MoveRule[] RULES = {
        Town.FOUR_WAY,
        MoveRule.WALKING,
        MoveRule.FLYING.withMoves(Moves.EIGHT_WAY_SQUEEZING).withEqualDiagonals(),
        MoveRule.OPENING_DOORS,
        MoveRule.WALKING.withSize(2),
        Town.FOUR_WAY.withSize(3)
    };
    private static final int[] STEP_MILLIS = {50, 50, 50, 35, 120};

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("quiver.crowdSeeds", 12));
    }

    /** In seeds 110 and 124, a large walker can only make way by pushing small ones. */
    @ParameterizedTest
    @MethodSource("seeds")
    @ValueSource(ints = {110, 124})
    void allArriveUnlessTheTerrainCutsThemOff(int seed) {
        Random random = new Random(seed);
        Town town = populate(random, 1);
        for (int step = 0; step < 15; step++) {
            edit(town, random);
            town.play(1);
        }
        List<WalkStatus> expected = sendAll(town, random);
        town.finish(1500);
        assertThat(IntStream.range(0, expected.size()).mapToObj(town.walkers::status))
                .containsExactlyElementsOf(expected)
                .contains(WalkStatus.ARRIVED);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aGameLoadedOnOtherThreadsGoesTheSameWay(int seed) {
        Random random = new Random(seed);
        Town town = populate(random, 1);
        town.walkers.limitRouting(2000);
        for (int frame = 0; frame < 5 + 3 * seed % 40; frame++) {
            edit(town, random);
            town.world.process();
        }
        Town loaded = populate(new Random(seed + 1), 2);
        loaded.play(2);
        loaded.load(town);
        assertThat(loaded.world.stateHash()).isEqualTo(town.world.stateHash());
        for (Town each : List.of(town, loaded)) {
            Random edits = new Random(seed);
            for (int frame = 0; frame < 90; frame++) {
                edit(each, edits);
                each.world.process();
            }
        }
        assertThat(loaded.world.stateHash()).isEqualTo(town.world.stateHash());
        loaded.world.dispose();
    }

    private static Town populate(Random random, int threads) {
        Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
        Town town = new Town(terrain, threads, RULES);
        // The first nextBoolean() is true for every small seed.
        town.walkers.allowSwaps(random.nextInt(999) % 2 == 0);
        for (int i = random.nextInt(90); i > 0; i--) {
            edit(town, random);
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            town.portals.addTwoWay(
                    random.nextInt(5), random.nextInt(SIDE), 20 + random.nextInt(5), random.nextInt(SIDE), 1);
        }
        for (int i = 0; i < 110; i++) {
            int rule = i < 6 ? 4 + i % 2 : random.nextInt(4);
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            if (town.maps[rule].canStand(x, y) && isFree(town, x, y, RULES[rule].size())) {
                town.add(x, y, rule, STEP_MILLIS[random.nextInt(STEP_MILLIS.length)]);
            }
        }
        sendAll(town, random);
        return town;
    }

    private static List<WalkStatus> sendAll(Town town, Random random) {
        List<WalkStatus> expected = new ArrayList<>();
        for (int walker = 0; walker < town.world.entityCount(); walker++) {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            town.walkers.walkTo(walker, x, y);
            boolean hasWay = town.mapOf(walker).connected(town.tiles.x(walker), town.tiles.y(walker), x, y);
            expected.add(hasWay ? WalkStatus.ARRIVED : WalkStatus.NO_WAY);
        }
        return expected;
    }

    private static void edit(Town town, Random random) {
        int x = random.nextInt(SIDE);
        int y = random.nextInt(SIDE);
        if (isFree(town, x, y, 1)) {
            town.terrain.set(
                    x, y, town.terrain.isWalkable(x, y) ? LITTER[random.nextInt(LITTER.length)] : TerrainType.FLOOR);
        }
    }

    private static boolean isFree(Town town, int x, int y, int size) {
        try (var hits = town.tiles.inRectangle(x, y, size, size, Kinds.CREATURE)) {
            return !hits.next();
        }
    }
}
