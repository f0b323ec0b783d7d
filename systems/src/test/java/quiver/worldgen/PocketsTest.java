package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.tiles.Tile;

class PocketsTest {
    @Test
    void eachPocketIsWhatABreadthFirstSearchReaches() {
        Random random = new Random(1);
        for (int width : new int[] {1, 7, 63, 64, 65, 128, 150}) {
            BitGrid open = Model.speckle(random, width, 16, random.nextDouble(0.55, 0.8));
            Pockets pockets = new Pockets(width, 16);
            pockets.begin(open);
            int total = 0;
            for (int tile = pockets.next(); tile != Tile.NONE; tile = pockets.next()) {
                int[] expected = Model.reachable(width, 16, tile, open::get);
                assertThat(pockets.take(tile)).isEqualTo(expected.length);
                assertThat(Model.tiles(width, 16, pockets.pocket::get)).isEqualTo(expected);
                total += expected.length;
            }
            assertThat(Model.tiles(width, 16, open::get)).hasSize(total);
        }
    }

    @Test
    void theJoinerConnectsAnySpeckle() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            Plan plan = new Plan(5 + random.nextInt(130), 5 + random.nextInt(30));
            plan.copyFloorFrom(Model.speckle(random, plan.width, plan.height, random.nextDouble(0.2, 0.7)));
            new Joiner(plan, Ground.FLOOR).join();
            int[] floor = Model.tiles(plan.width, plan.height, plan::isWalkable);
            assertThat(Model.reachable(plan.width, plan.height, floor[0], plan::isWalkable))
                    .isEqualTo(floor);
        }
    }

    @Test
    void theJoinerBridgesWaterAtItsNarrowest() {
        Plan plan = new Plan(20, 9);
        plan.fill(0, 0, 19, 8, Ground.GRASS);
        plan.fill(8, 0, 12, 8, Ground.WATER);
        plan.fill(8, 6, 10, 6, Ground.GRASS);
        new Joiner(plan, Ground.DIRT).join();
        assertThat(Model.tiles(20, 9, (x, y) -> plan.get(x, y) == Ground.BRIDGE))
                .containsExactly(Tile.of(11, 6), Tile.of(12, 6));
    }
}
