package quiver.bench.stress;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.random.RandomStream;

/** Colliders that are heaped on one spot, long and thin, or all on the move. Each time is for one instance or query. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class CrowdedColliders extends Suite {
    private static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));
    private static final ShapeTemplate WALL_ACROSS = ShapeTemplate.of(Shape.box(0, 0, 300, 0.2f));
    private static final ShapeTemplate WALL_DOWN = ShapeTemplate.of(Shape.box(0, 0, 0.2f, 300));

    /** Every move is this long, and so to another cell of the grid. */
    private static final int STRIDE = 4;

    @Param({"10000", "100000"})
    public int instances;

    private final RandomStream random = new RandomStream(1, "places");
    private final Colliders pile = new Colliders();
    private final Colliders scatter = new Colliders();
    private final Colliders walls = new Colliders();
    private long[] piled;
    private long[] scattered;
    private int wallsSide;
    private int moves;

    @Setup
    public void setUp() {
        int side = (int) Math.sqrt(10.0 * instances);
        wallsSide = 12 * side;
        piled = new long[instances];
        scattered = new long[instances];
        for (int i = 0; i < instances; i++) {
            piled[i] = pile.add(STUMP, 2, 2);
            scattered[i] = scatter.add(STUMP, random.nextInt(side), random.nextInt(side));
            walls.add(i % 2 == 0 ? WALL_ACROSS : WALL_DOWN, random.nextInt(wallsSide), random.nextInt(wallsSide));
        }
        LongArrays.shuffle(piled, new Random(1));
    }

    @Benchmark
    public boolean quiverMovePile() {
        return moveNext(pile, piled);
    }

    @Benchmark
    public boolean quiverMoveScatter() {
        return moveNext(scatter, scattered);
    }

    @Benchmark
    public long quiverPointAmongWalls() {
        return walls.at(random.nextInt(wallsSide), random.nextInt(wallsSide));
    }

    /** Takes them all one way, and then all back. */
    private boolean moveNext(Colliders colliders, long[] ids) {
        moves = (moves + 1) % (2 * instances);
        long id = ids[moves % instances];
        return colliders.move(id, colliders.x(id) + (moves < instances ? STRIDE : -STRIDE), colliders.y(id));
    }
}
