package quiver.world;

import com.artemis.annotations.SkipWire;

/**
 * A system that loops over dense columns. It owns each table that it has a field for and whose marker is in its
 * {@code @All}: in all of them, the entities that match its aspect are rows 0 to {@code count - 1}, in the same order.
 *
 * <pre>{@code
 * @All({Position.class, Velocity.class})
 * final class Drift extends PackedSystem {
 *     private Positions positions;
 *     private Velocities velocities;
 *
 *     protected void process(int count) {
 *         float[] x = positions.x, dx = velocities.dx;
 *         float dt = world.delta;
 *         for (int row = 0; row < count; row++) x[row] += dx[row] * dt;
 *     }
 * }
 * }</pre>
 *
 * <p>The loop may spawn, despawn and change any entity. Rows stay where they are until the system ends, so a despawned
 * entity keeps its row and a new one joins the next loop. Systems can own the same table only if their aspects are
 * equal; otherwise all but one mark the field {@link Lookup}. A system whose aspect is just one marker loops over that
 * whole table and never conflicts.
 */
public abstract class PackedSystem extends QuiverSystem {
    @SkipWire
    @SuppressWarnings("NullAway.Init")
    private Rows rows;

    /** Processes rows 0 to {@code count - 1} of the owned tables. */
    protected abstract void process(int count);

    /** The entity in this row of the owned tables. */
    protected final int entity(int row) {
        return rows.entity(row);
    }

    @Override
    protected final void processSystem() {
        process(rows.size());
    }

    void loopOver(Rows rows) {
        this.rows = rows;
    }
}
