package quiver.world;

import com.artemis.BaseSystem;
import com.artemis.annotations.SkipWire;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import quiver.internal.storage.Rows;

/**
 * A system that loops over dense columns. Its tables are its table fields whose markers are in its {@code @All}. It is
 * given ranges of rows, in which a row number means the same entity in each of those tables.
 *
 * <pre>{@code
 * @All({Position.class, Velocity.class})
 * final class Drift extends PackedSystem {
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
 * <p>Any number of systems may share a table, whatever their aspects. The loop may spawn, despawn and change any entity.
 * Rows stay where they are until the system ends, so a despawned entity keeps its row and a new one joins the next loop.
 */
public abstract class PackedSystem extends QuiverSystem {
    @SkipWire
    @SuppressWarnings("NullAway.Init")
    private Rows rows;

    private boolean takesRanges;
    private boolean movesRows;

    /** Processes rows {@code from} to {@code to - 1}. It is called for each range that is not empty. */
    protected void process(int from, int to) {}

    /**
     * For a loop that needs all its rows at once, as rows 0 to {@code count - 1}: override this instead. If a system with
     * another aspect shares one of its tables, that table is copied before and after.
     */
    protected void process(int count) {}

    /** The entity in this row of the system's tables. */
    protected final int entity(int row) {
        return rows.entity(row);
    }

    @Override
    protected final void processSystem() {
        if (takesRanges) {
            processRanges();
        } else {
            process(rows.to(0));
        }
    }

    /** Runs any system, with a packed one's rows in place from its {@code begin()} to its {@code end()}. */
    static void run(BaseSystem system) {
        if (system instanceof PackedSystem packed && packed.movesRows) {
            packed.rows.beforeLoop();
            try {
                system.process();
            } finally {
                packed.rows.afterLoop();
            }
        } else {
            system.process();
        }
    }

    void processRanges() {
        for (int range = 0, ranges = rows.ranges(); range < ranges; range++) {
            int from = rows.from(range);
            int to = rows.to(range);
            if (from < to) {
                process(from, to);
            }
        }
    }

    final boolean takesRanges() {
        if (overridesProcess(1) == overridesProcess(2)) {
            throw new IllegalArgumentException(getClass().getSimpleName()
                    + " must override either process(int from, int to) or process(int count).");
        }
        return overridesProcess(2);
    }

    final boolean movesRows() {
        return movesRows;
    }

    void loopOver(Rows rows) {
        this.rows = rows;
        takesRanges = takesRanges();
        movesRows = rows.movesRows();
    }

    private boolean overridesProcess(int parameters) {
        List<Class<?>> ints = Collections.nCopies(parameters, int.class);
        return Stream.<Class<?>>iterate(getClass(), type -> type != PackedSystem.class, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .anyMatch(method -> method.getName().equals("process")
                        && List.of(method.getParameterTypes()).equals(ints));
    }
}
