package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class WalkMapRulesTest {
    @Test
    void stepsAndConnectsAsTheModelDoesUnderRandomRulesAndEdits() {
        for (int seed = 0; seed < 80; seed++) {
            RuleModel model = new RuleModel(new Random(seed));
            WalkMap map = new WalkMap(model.terrain, model.rule);
            for (int round = 0; round < 8; round++, model.edit()) {
                int from = model.randomTile();
                int fromX = Tile.x(from);
                int fromY = Tile.y(from);
                double[][] costs = model.costsFrom(from);
                List<String> wrong = new ArrayList<>();
                Model.forEachTile(model.terrain, (x, y) -> {
                    double step = model.stepCost(from, Tile.of(x, y));
                    if (map.connected(fromX, fromY, x, y) != Double.isFinite(costs[x][y])
                            || map.canStand(x, y) != model.canStand(x, y)
                            || map.canStep(fromX, fromY, x, y) != Double.isFinite(step)
                            || map.stepCost(fromX, fromY, x, y) != step) {
                        wrong.add(x + "," + y);
                    }
                });
                assertThat(wrong).as("seed %d: %s", seed, model).isEmpty();
            }
        }
    }

    @Test
    void followsAChainOfThousandsOfOneWayPortalsWithoutGarbage() {
        int cells = 4000;
        Terrain terrain = new Terrain(200, 80, TerrainType.WALL);
        Portals portals = new Portals(terrain);
        for (int cell = 0; cell < cells; cell++) {
            terrain.set(cellX(cell), cellY(cell), TerrainType.FLOOR);
            if (cell > 0) {
                portals.addOneWay(cellX(cell - 1), cellY(cell - 1), cellX(cell), cellY(cell), 1);
            }
        }
        WalkMap map = new WalkMap(terrain, MoveRule.WALKING.withPortals(portals));
        Random random = new Random(1);
        int[] wrong = {0};
        long bytes = Allocation.bytesOnceWarm(3, () -> {
            int gap = random.nextInt(cells);
            terrain.set(cellX(gap), cellY(gap), TerrainType.WALL);
            for (int query = 0; query < 300; query++) {
                int from = random.nextInt(cells);
                int to = random.nextInt(cells);
                boolean leads = from <= to && (gap < from || gap > to);
                wrong[0] += map.connected(cellX(from), cellY(from), cellX(to), cellY(to)) == leads ? 0 : 1;
            }
            terrain.set(cellX(gap), cellY(gap), TerrainType.FLOOR);
        });
        assertThat(wrong[0]).isZero();
        assertThat(bytes).isZero();
    }

    private static int cellX(int cell) {
        return cell % 100 * 2;
    }

    private static int cellY(int cell) {
        return cell / 100 * 2;
    }
}
