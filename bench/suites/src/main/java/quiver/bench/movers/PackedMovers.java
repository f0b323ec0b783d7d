package quiver.bench.movers;

import com.artemis.annotations.All;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Quiver, with packed tables. */
@SuppressWarnings("NullAway.Init")
final class PackedMovers extends Movers {
    public static final class Position extends Packed {}

    public static final class Velocity extends Packed {}

    static final class Positions extends Table<Position> {
        float[] x;
        float[] y;
    }

    static final class Velocities extends Table<Velocity> {
        float[] dx;
        float[] dy;
    }

    @All({Position.class, Velocity.class})
    static final class Drift extends PackedSystem {
        Positions positions;
        Velocities velocities;

        @Override
        protected void process(int count) {
            BareMovers.integrate(positions.x, positions.y, velocities.dx, velocities.dy, world.delta, count);
        }
    }

    private static final Prefab MOVER = Prefab.EMPTY.withRow(Positions.class).withRow(Velocities.class);

    private final QuiverWorld world;
    private final Positions positions;
    private final Velocities velocities;
    private final int[] entities;

    PackedMovers(int size, int capacity, boolean moving) {
        Drift drift = new Drift();
        world = QuiverWorld.builder().capacity(capacity).with(drift).build();
        drift.setEnabled(moving);
        positions = drift.positions;
        velocities = drift.velocities;
        entities = new int[size];
    }

    @Override
    public void frame() {
        world.process();
    }

    @Override
    float coordinateSum(int slot) {
        int row = positions.row(entities[slot]);
        return positions.x[row] + positions.y[row];
    }

    @Override
    void spawn(int slot, float position, float dx, float dy) {
        int entity = world.spawn(MOVER);
        int row = positions.row(entity);
        positions.x[row] = position;
        positions.y[row] = position;
        row = velocities.row(entity);
        velocities.dx[row] = dx;
        velocities.dy[row] = dy;
        entities[slot] = entity;
    }

    @Override
    void despawn(int slot) {
        world.delete(entities[slot]);
    }
}
