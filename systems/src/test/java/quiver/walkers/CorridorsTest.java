package quiver.walkers;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.paths.MoveRule;
import quiver.paths.Moves;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class CorridorsTest {
    /** Up to 2,500 fit. A thousand take ten seconds. */
    private static final int CROWD = Integer.getInteger("quiver.crowdSize", 150);

    private static final int ROOM = 50;
    private static final int CORRIDOR = 20;
    private static final String DEAD_END = """
            ...#####
            ........
            ...#####
            """;

    /** Each walker heads for the mirror image of its tile, through the corridor. */
    @ParameterizedTest
    @CsvSource({"1, true, EIGHT_WAY", "2, false, FOUR_WAY"})
    void twoCrowdsCross(int width, boolean swaps, Moves moves) {
        int last = 2 * ROOM + CORRIDOR - 1;
        Terrain terrain = new Terrain(last + 1, ROOM, TerrainType.FLOOR);
        for (int x = ROOM; x < ROOM + CORRIDOR; x++) {
            for (int y = 0; y < ROOM; y++) {
                terrain.set(x, y, y >= ROOM / 2 && y < ROOM / 2 + width ? TerrainType.FLOOR : TerrainType.WALL);
            }
        }
        Town town = new Town(terrain, 1, MoveRule.WALKING.withMoves(moves));
        town.walkers.allowSwaps(swaps);
        town.walkers.limitRouting(5000);
        for (int i = 0; i < CROWD; i++) {
            town.send(i / ROOM, i % ROOM, last - i / ROOM, i % ROOM);
            town.send(last - i / ROOM, i % ROOM, i / ROOM, i % ROOM);
        }
        town.finish(8000);
        assertThat(town.ends).hasSize(2 * CROWD).allMatch(end -> end.endsWith("ARRIVED"));
    }

    @Test
    void twoThatMeetHeadOnSwapWithoutLosingAStep() {
        Town town = new Town("......", Town.FOUR_WAY);
        town.send(0, 0, 5, 0);
        town.send(5, 0, 0, 0);
        assertThat(town.finish(20)).isEqualTo(5);
    }

    @Test
    void withoutSwapsTwoInAClosedCorridorNeverPass() {
        Town town = new Town("......", Town.FOUR_WAY);
        town.walkers.allowSwaps(false);
        int left = town.send(1, 0, 5, 0);
        int right = town.send(4, 0, 0, 0);
        for (int step = 0; step < 50; step++) {
            town.play(1);
            assertThat(town.tiles.x(left)).isLessThan(town.tiles.x(right));
        }
    }

    @Test
    void oneThatGoesFirstBacksOutOfADeadEndForThoseInside() {
        Town town = new Town(DEAD_END, Town.FOUR_WAY);
        town.walkers.allowSwaps(false);
        town.send(4, 1, 7, 1);
        town.send(6, 1, 0, 0);
        town.send(7, 1, 0, 2);
        town.finish(100);
    }

    @Test
    void idleWalkersComeOutOfADeadEnd() {
        Town town = new Town(DEAD_END, Town.FOUR_WAY);
        town.walkers.allowSwaps(false);
        int walker = town.send(0, 1, 7, 1);
        town.add(5, 1);
        town.add(7, 1);
        town.finish(200);
        assertThat(town.ends).containsExactly(walker + " ARRIVED");
    }

    @Test
    void twoOgresPassInTheOpenAndInADoorway() {
        Town town = new Town("""
                ......##......
                ..............
                ..............
                ......##......
                ......##......
                """, Town.FOUR_WAY.withSize(2));
        town.send(0, 1, 12, 1);
        town.send(12, 1, 0, 1);
        town.finish(100);
    }
}
