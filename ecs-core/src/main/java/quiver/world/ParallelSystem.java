package quiver.world;

import com.artemis.annotations.SkipWire;
import quiver.internal.parallel.FieldWatch;
import quiver.internal.storage.JoinedRanges;
import quiver.internal.storage.Rows;

/**
 * A packed system whose rows are shared between the world's {@linkplain WorldBuilder#threads threads}.
 *
 * <pre>{@code
 * @All({Position.class, Velocity.class})
 * final class Drift extends ParallelSystem {
 *     private Positions positions;
 *     private Velocities velocities;
 *
 *     protected void process(int from, int to) {
 *         float[] x = positions.x, dx = velocities.dx;
 *         float dt = world.delta;
 *         for (int row = from; row < to; row++) x[row] += dx[row] * dt;
 *     }
 * }
 * }</pre>
 *
 * <p>The loop may write its own rows, and read whatever no row writes: other columns, terrain and the tile index. Then
 * the result is the same for any number of threads. It may not write the system's fields, spawn, despawn, move,
 * schedule, publish or draw from a shared random stream ({@link quiver.random.Rolls} needs none). Those are refused: do
 * them in {@code begin()} and {@code end()}, which run on the world's thread. Nothing allocates.
 *
 * <p>As the loop ends, it is also refused if it changed a number in an object that a field holds, or the size of a collection
 * there. Stores into arrays, components and other objects of the JDK cannot be seen. Add a system that asks about views after
 * the sight system, since inside a loop a stale view is cast for each question and not kept.
 */
public abstract class ParallelSystem extends PackedSystem {
    private static final int DEFAULT_GRAIN = 4096;

    private final FieldWatch watch = new FieldWatch(ParallelSystem.class);

    @SkipWire
    @SuppressWarnings("NullAway.Init")
    private JoinedRanges ranges;

    /** Processes rows {@code from} to {@code to - 1}, while other threads process others. */
    @Override
    protected abstract void process(int from, int to);

    /** How many rows are worth handing to another thread. The default suits some nanoseconds of work a row. */
    protected int grain() {
        return DEFAULT_GRAIN;
    }

    @Override
    final void loopOver(Rows rows) {
        super.loopOver(rows);
        ranges = new JoinedRanges(rows, (worker, from, to) -> process(from, to));
    }

    @Override
    final void processRanges() {
        int count = ranges.join();
        if (count > 0) {
            watch.run(this, getWorld().workers(), count, grain(), ranges);
        }
    }
}
