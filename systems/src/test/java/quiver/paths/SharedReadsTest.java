package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.parallel.Workers;
import quiver.testing.Together;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

class SharedReadsTest {
    private static final int SIDE = 128;

    @Test
    void threadsThatFindRegionsAndFieldsOutOfDateAllReadWhatOneThreadWould() {
        Random random = new Random(1);
        Terrain cave = Caves.generate(SIDE, SIDE, 1);
        Reader shared = new Reader(cave);
        Reader alone = new Reader(cave);
        try (Workers workers = new Workers(4)) {
            long[] sums = new long[workers.count()];
            for (int frame = 0; frame < 60; frame++) {
                Model.edit(cave, random, true);
                if (frame % 3 == 0) {
                    int goal = Model.randomTile(cave, random);
                    shared.field.setGoal(Tile.x(goal), Tile.y(goal));
                    alone.field.setGoal(Tile.x(goal), Tile.y(goal));
                }
                Together.run(workers, (worker, from, to) -> sums[from] = shared.readAll());
                assertThat(Arrays.stream(sums)).containsOnly(alone.readAll());
            }
        }
        assertThat(shared.field.solver().computations).isEqualTo(alone.field.solver().computations);
    }

    @Test
    void aPathfinderRefusesASecondSearchDuringItsFirstAndRecovers() {
        Pathfinder finder = new Pathfinder(new Terrain(9, 9, TerrainType.FLOOR), Moves.EIGHT_WAY);
        assertThatThrownBy(() -> finder.firstStep(0, 0, 8, 0, (x, y) -> finder.firstStep(x, y, 4, 4) == Tile.NONE))
                .hasMessageContaining("RouteBatch");
        assertThat(finder.firstStep(0, 0, 8, 0)).isEqualTo(Tile.of(1, 0));
    }

    private static final class Reader {
        final WalkMap map;
        final DistanceField field;
        final EscapeField escape;

        Reader(Terrain terrain) {
            map = new WalkMap(terrain, Moves.EIGHT_WAY);
            field = new DistanceField(map);
            escape = new EscapeField(field);
        }

        long readAll() {
            long sum = 0;
            for (int x = 0; x < SIDE; x++) {
                int y = x * 37 % SIDE;
                sum = 31 * sum + (map.connected(x, y, y, x) ? 1 : 0);
                sum = 31 * sum + escape.step(x, y);
                sum = 31 * sum + field.stepToward(x, y);
                sum = 31 * sum + Double.hashCode(field.distance(x, y));
            }
            return sum;
        }
    }
}
