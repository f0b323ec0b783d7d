package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.PooledComponent;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;

/** Components, tables and systems shared by the world's tests. */
public final class Fixtures {
    private Fixtures() {}

    public static final class Position extends Packed {}

    public static final class Velocity extends Packed {}

    public static final class Positions extends Table<Position> {
        public float[] x;
        public long[] tag;
    }

    public static final class Velocities extends Table<Velocity> {
        public int[] dx;
    }

    public static final class Frozen extends PooledComponent {
        @Override
        protected void reset() {}
    }

    public static final class Health extends Component {
        public int points;
    }

    @All({Position.class, Velocity.class})
    @Exclude(Frozen.class)
    static final class Drift extends PackedSystem {
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int count) {
            float[] x = positions.x;
            int[] dx = velocities.dx;
            for (int row = 0; row < count; row++) {
                x[row] += (float) dx[row];
            }
        }
    }

    /** Runs whatever a test gives it, as a system. */
    static class Script extends BaseSystem {
        Runnable step = () -> {};

        @Override
        protected void processSystem() {
            step.run();
        }
    }

    static final class LaterScript extends Script {}

    static final Prefab MOVER = Prefab.EMPTY
            .withRow(Positions.class)
            .withRow(Velocities.class, (velocities, row) -> velocities.dx[row] = 1);
}
