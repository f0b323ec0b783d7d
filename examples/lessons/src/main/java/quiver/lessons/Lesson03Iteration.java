package quiver.lessons;

import com.artemis.annotations.All;
import java.util.Arrays;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/**
 * What a loop may do to the world under it. Nothing needs deferring: a loop may spawn and despawn at will, because rows
 * move only between systems.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson03Iteration {
    private Lesson03Iteration() {}

    public static final class Slime extends Packed {}

    static final class Slimes extends Table<Slime> {
        int[] mass;
    }

    /** A heavy slime splits in two. */
    @All(Slime.class)
    static final class Splitting extends PackedSystem {
        private Slimes slimes;

        @Override
        protected void process(int count) {
            // Newcomers are beyond count, so they wait for the next frame.
            for (int row = 0; row < count; row++) {
                if (slimes.mass[row] < 4) continue;
                int half = slimes.mass[row] / 2;
                slimes.mass[row] -= half;
                int child = world.create();
                slimes.add(child);
                slimes.mass[slimes.row(child)] = half; // its row can be written at once
            }
        }
    }

    /** Each slime swallows the one in the next row. */
    @All(Slime.class)
    static final class Swallowing extends PackedSystem {
        private Slimes slimes;

        // @start region=despawn
        @Override
        protected void process(int count) {
            for (int row = 0; row + 1 < count; row++) {
                // The dead keep their rows until this system ends. Without this test they would go on eating.
                if (!slimes.has(entity(row))) continue;
                slimes.mass[row] += slimes.mass[row + 1];
                world.delete(entity(row + 1));
            }
        }
        // @end
    }

    public static void main(String[] args) {
        var splitting = new Splitting();
        var swallowing = new Swallowing();
        QuiverWorld world = QuiverWorld.builder().with(splitting, swallowing).build();
        Slimes slimes = world.table(Slimes.class);
        int first = world.create();
        slimes.add(first);
        slimes.mass[slimes.row(first)] = 16;

        for (int frame = 1; frame <= 6; frame++) {
            splitting.setEnabled(frame <= 3);
            swallowing.setEnabled(frame > 3);
            world.process();
            // A column is longer than its table, to leave room for newcomers.
            System.out.println("Frame " + frame + ": " + Arrays.toString(Arrays.copyOf(slimes.mass, slimes.size())));
        }
    }
}

/* Prints:
Frame 1: [8, 8]
Frame 2: [4, 4, 4, 4]
Frame 3: [2, 2, 2, 2, 2, 2, 2, 2]
Frame 4: [4, 4, 4, 4]
Frame 5: [8, 8]
Frame 6: [16]
*/
