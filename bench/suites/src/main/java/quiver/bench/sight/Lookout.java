package quiver.bench.sight;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/**
 * One viewer of a crowd steps and looks for the nearest other, in a world. The crowd is equally dense at each size, and
 * takes turns in a shuffled order, so the larger size shows what cache misses add.
 */
@State(Scope.Thread)
public class Lookout extends Suite {
    private static final int TILES_PER_VIEWER = 42;
    private static final int TURNS_PER_FRAME = 800;

    @Param({"10000", "100000"})
    public int viewers;

    private final RandomStream random = new RandomStream(1, "lookout");
    private final SightSystem sight = new SightSystem();
    private Terrain terrain;
    private TileIndex tiles;
    private QuiverWorld world;
    private int[] turnOrder;
    private int turn;

    @Setup
    public void prepare() {
        int side = (int) Math.sqrt((double) viewers * TILES_PER_VIEWER);
        terrain = Grounds.named("cave", side);
        tiles = new TileIndex(side, side);
        world = QuiverWorld.builder()
                .capacity(viewers)
                .service(terrain)
                .service(tiles)
                .with(sight)
                .build();
        turnOrder = new int[viewers];
        for (int spawned = 0; spawned < viewers; ) {
            int x = random.nextInt(side);
            int y = random.nextInt(side);
            if (terrain.isWalkable(x, y)) {
                int entity = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
                sight.add(entity, 8);
                turnOrder[spawned++] = entity;
            }
        }
        IntArrays.shuffle(turnOrder, new Random(1));
    }

    @Benchmark
    public int quiver() {
        turn = turn + 1 == viewers ? 0 : turn + 1;
        if (turn % TURNS_PER_FRAME == 0) {
            world.process();
        }
        int entity = turnOrder[turn];
        int fromX = tiles.x(entity);
        int fromY = tiles.y(entity);
        int x;
        int y;
        do {
            x = fromX + random.between(-1, 1);
            y = fromY + random.between(-1, 1);
        } while (!terrain.isWalkable(x, y) || (x == fromX && y == fromY));
        tiles.move(entity, x, y);
        return sight.nearestVisible(entity, Kinds.CREATURE);
    }
}
