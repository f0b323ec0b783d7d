package quiver.bench.threads;

import com.artemis.annotations.All;
import org.openjdk.jmh.annotations.Param;
import quiver.parallel.Workers;
import quiver.world.Packed;
import quiver.world.ParallelSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** A frame of one parallel system, in which each body falls towards the origin. */
@SuppressWarnings("NullAway.Init")
public class PackedLoop extends TwoThreads {
    @Param({"100", "100000", "1000000"})
    public int entities;

    private QuiverWorld world;

    public static final class Body extends Packed {}

    static final class Bodies extends Table<Body> {
        float[] x;
        float[] y;
        float[] dx;
        float[] dy;
    }

    @All(Body.class)
    static final class Orbiting extends ParallelSystem {
        Bodies bodies;

        @Override
        protected void process(int from, int to) {
            float[] x = bodies.x;
            float[] y = bodies.y;
            float[] dx = bodies.dx;
            float[] dy = bodies.dy;
            float dt = world.delta;
            for (int row = from; row < to; row++) {
                float pull = dt / (1 + x[row] * x[row] + y[row] * y[row]);
                dx[row] -= x[row] * pull;
                dy[row] -= y[row] * pull;
                x[row] += dx[row] * dt;
                y[row] += dy[row] * dt;
            }
        }
    }

    @Override
    protected void prepare(Workers workers) {
        Orbiting orbiting = new Orbiting();
        world = QuiverWorld.builder()
                .workers(workers)
                .capacity(entities)
                .with(orbiting)
                .build();
        Prefab body = Prefab.EMPTY.withRow(Bodies.class);
        for (int i = 0; i < entities; i++) {
            int row = orbiting.bodies.row(world.spawn(body));
            orbiting.bodies.x[row] = 1 + i % 1000;
            orbiting.bodies.dy[row] = 1;
        }
    }

    @Override
    protected long work() {
        world.process();
        return world.entityCount();
    }
}
