package quiver.lessons;

import com.artemis.Component;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import java.util.Locale;
import java.util.Map;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/**
 * Packed tables. An ordinary component is an object, so a loop over many of them chases pointers. A table keeps each
 * number in an array of its own, which the JIT can loop over with vector instructions.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson02Tables {
    private Lesson02Tables() {}

    // @start region=table
    // The marker stands for a row in aspects. Each array of the table is a column.
    public static final class Position extends Packed {}

    static final class Positions extends Table<Position> {
        float[] x, y;
    }
    // @end

    public static final class Velocity extends Packed {}

    static final class Velocities extends Table<Velocity> {
        float[] dx, dy;
    }

    // @start region=packed
    @All({Position.class, Velocity.class})
    static final class Drift extends PackedSystem {
        private Positions positions;
        private Velocities velocities;

        // The entities that match are the first rows of both tables, in the same order.
        @Override
        protected void process(int count) {
            float[] x = positions.x, y = positions.y, dx = velocities.dx, dy = velocities.dy;
            float seconds = world.delta;
            for (int row = 0; row < count; row++) x[row] += dx[row] * seconds;
            for (int row = 0; row < count; row++) y[row] += dy[row] * seconds;
        }
    }
    // @end

    public static final class Fenced extends Component {}

    // @start region=lookup
    // Drift decides the order of both tables, so a system with another aspect looks its rows up.
    @All({Position.class, Fenced.class})
    static final class Fence extends IteratingSystem {
        private Positions positions;

        @Override
        protected void process(int entity) {
            int row = positions.row(entity);
            positions.x[row] = Math.min(positions.x[row], 2);
        }
    }
    // @end

    public static void main(String[] args) {
        QuiverWorld world = QuiverWorld.builder().with(new Drift(), new Fence()).build();
        Positions positions = world.table(Positions.class);
        Velocities velocities = world.table(Velocities.class);

        int rock = world.create();
        int crow = world.create();
        int sheep = world.create();
        positions.add(rock); // a row of zeros
        for (int animal : new int[] {crow, sheep}) {
            positions.add(animal);
            velocities.add(animal);
            int row = velocities.row(animal);
            velocities.dx[row] = 3;
            velocities.dy[row] = 1;
        }
        world.edit(sheep).create(Fenced.class);

        for (int frame = 0; frame < 60; frame++) world.process();

        // The rock came first and is now last: rows move, so keep entities and not rows.
        Map<Integer, String> names = Map.of(rock, "rock", crow, "crow", sheep, "sheep");
        for (int row = 0; row < positions.size(); row++) {
            String name = names.get(positions.entity(row));
            System.out.printf(Locale.ROOT, "Row %d: %s at %.1f,%.1f%n", row, name, positions.x[row], positions.y[row]);
        }
    }
}

/* Prints:
Row 0: crow at 3.0,1.0
Row 1: sheep at 2.0,1.0
Row 2: rock at 0.0,0.0
*/
