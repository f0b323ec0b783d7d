package quiver.lessons;

import com.artemis.Component;
import com.artemis.annotations.All;
import java.util.Locale;
import java.util.Map;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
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

        // In this range, a row number means the same entity in both tables.
        @Override
        protected void process(int from, int to) {
            float[] x = positions.x, y = positions.y, dx = velocities.dx, dy = velocities.dy;
            float seconds = world.delta;
            for (int row = from; row < to; row++) x[row] += dx[row] * seconds;
            for (int row = from; row < to; row++) y[row] += dy[row] * seconds;
        }
    }
    // @end

    public static final class Fenced extends Component {}

    // Another aspect over the same table needs nothing more.
    @All({Position.class, Fenced.class})
    static final class Fence extends PackedSystem {
        private Positions positions;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) positions.x[row] = Math.min(positions.x[row], 2);
        }
    }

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

        // Rows move, so keep entities and not rows.
        Map<Integer, String> names = Map.of(rock, "rock", crow, "crow", sheep, "sheep");
        for (int entity : new int[] {rock, crow, sheep}) {
            int row = positions.row(entity);
            System.out.printf(
                    Locale.ROOT, "The %s is at %.1f,%.1f%n", names.get(entity), positions.x[row], positions.y[row]);
        }

        // @start region=bulk
        int[] flock = new int[1000];
        world.spawn(Prefab.EMPTY.withRow(Positions.class), flock, flock.length);
        int first = positions.row(flock[0]); // the others' rows follow it
        for (int i = 0; i < flock.length; i++) positions.x[first + i] = i;
        world.process();

        world.delete(flock, 400); // the first 400 of them
        // @end
        world.process();
        System.out.println(positions.count() + " rows are left");
    }
}

/* Prints:
The rock is at 0.0,0.0
The crow is at 3.0,1.0
The sheep is at 2.0,1.0
603 rows are left
*/
