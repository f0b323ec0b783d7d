package colony;

import com.artemis.annotations.All;
import quiver.world.ParallelSystem;

/** Lets fatigue wear off, in a plain loop over an array. Rows do not depend on each other, so threads can share them. */
@All(Bodies.Body.class)
@SuppressWarnings("NullAway.Init")
final class Resting extends ParallelSystem {
    private static final float RECOVERY_PER_SECOND = 0.08f;

    private Bodies bodies;

    @Override
    protected void process(int from, int to) {
        float[] fatigue = bodies.fatigue;
        float recovery = RECOVERY_PER_SECOND * world.delta;
        for (int row = from; row < to; row++) {
            fatigue[row] = Math.max(0, fatigue[row] - recovery);
        }
    }
}
