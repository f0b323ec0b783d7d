package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import quiver.parallel.PerWorker;
import quiver.parallel.Workers;
import quiver.testing.Together;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;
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

    @Test
    void aWorldsLoopMayChangeTheGoalsOnlyOfAFieldThatIsItsScratchSpace() {
        Terrain terrain = new Terrain(9, 9, TerrainType.FLOOR);
        DistanceField shared = new DistanceField(terrain, Moves.FOUR_WAY);
        Workers workers = QuiverWorld.builder().service(terrain).build().workers();
        List<Runnable> changes = List.of(
                () -> shared.setGoal(1, 1),
                () -> shared.addGoal(1, 1),
                () -> shared.removeGoal(1, 1),
                () -> shared.limitRange(3),
                shared::clearGoals);
        for (Runnable change : changes) {
            assertThatThrownBy(() -> workers.run(1, 1, (worker, from, to) -> change.run()))
                    .hasMessageContaining("shared field");
        }
        PerWorker<DistanceField> own = workers.each(() -> new DistanceField(shared.map()));
        workers.run(1, 1, (worker, from, to) -> own.get(worker).setGoal(1, 1));
        assertThat(own.get(0).distance(1, 4)).isEqualTo(3);
    }

    @Test
    void aGamesListenerFindsRegionsUpToDateThoughItWasAddedFirst() {
        Terrain terrain = new Terrain(9, 1, TerrainType.FLOOR);
        List<WalkMap> maps = new ArrayList<>();
        List<Boolean> connected = new ArrayList<>();
        terrain.addListener(new TerrainListener() {
            @Override
            public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
                connected.add(maps.get(0).connected(0, 0, 8, 0));
            }

            @Override
            public void terrainReplaced() {}
        });
        maps.add(new WalkMap(terrain, Moves.FOUR_WAY));
        terrain.set(4, 0, TerrainType.WALL);
        assertThat(connected).containsExactly(false);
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
