package quiver.lessons;

import com.artemis.annotations.All;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Reads;
import quiver.world.Systems;
import quiver.world.Table;
import quiver.world.Writes;

/**
 * Systems side by side. A system that declares what it reads and writes runs at the same time as its neighbours, unless one
 * of them writes what another uses. The result is the same as running them in order.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson40SideBySide {
    private Lesson40SideBySide() {}

    public static final class Crop extends Packed {}

    static final class Crops extends Table<Crop> {
        int[] height;
    }

    public static final class Pond extends Packed {}

    static final class Ponds extends Table<Pond> {
        int[] depth;
    }

    static final class Weather {
        int rain;
    }

    @Writes(Weather.class)
    static final class Raining extends QuiverSystem {
        private Weather weather;

        @Override
        protected void processSystem() {
            weather.rain = (int) (world.clock().frames() % 3);
        }
    }

    // @start region=declared
    @All(Crop.class)
    @Reads(Weather.class)
    @Writes(Crops.class)
    static final class Growing extends PackedSystem {
        private Weather weather;
        private Crops crops;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) crops.height[row] += weather.rain;
        }
    }
    // @end

    // It reads the weather too, and writes another table, so it can run beside Growing.
    @All(Pond.class)
    @Reads(Weather.class)
    @Writes(Ponds.class)
    static final class Filling extends PackedSystem {
        private Weather weather;
        private Ponds ponds;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) ponds.depth[row] += 2 * weather.rain - 1;
        }
    }

    // Despawning is refused in a declared system, so this one declares nothing and runs alone.
    @All(Crop.class)
    static final class Harvesting extends PackedSystem {
        private Crops crops;

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) {
                if (crops.height[row] > 30 + entity(row) % 40) world.delete(entity(row));
            }
        }
    }

    @Reads(Weather.class)
    static final class RainDance extends QuiverSystem {
        private Weather weather;

        @Override
        protected void processSystem() {
            weather.rain++;
        }
    }

    public static void main(String[] args) {
        System.out.println("The states are equal: " + (play(1) == play(2)));

        QuiverWorld mistaken = QuiverWorld.builder()
                .service(new Weather())
                .with(new RainDance())
                .build();
        try {
            mistaken.process();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }

    private static long play(int threads) {
        QuiverWorld world = QuiverWorld.builder()
                .threads(threads)
                .service(new Weather())
                .with(new Raining(), new Growing(), new Filling(), new Harvesting())
                .build();
        int[] spawned = new int[25_000];
        world.spawn(Prefab.EMPTY.withRow(Crops.class), spawned, spawned.length);
        world.spawn(Prefab.EMPTY.withRow(Ponds.class), spawned, spawned.length);
        for (int frame = 0; frame < 50; frame++) world.process();

        System.out.println("threads(" + threads + "): "
                + world.table(Crops.class).size() + " crops stand, after "
                + world.stages().stream()
                        .map(stage -> stage.stream().map(Systems::nameOf).toList())
                        .toList());
        long hash = world.stateHash();
        world.dispose();
        return hash;
    }
}

/* Prints:
threads(1): 11875 crops stand, after [[Raining], [Growing, Filling], [Harvesting]]
threads(2): 11875 crops stand, after [[Raining], [Growing, Filling], [Harvesting]]
The states are equal: true
RainDance wrote to Weather without declaring that. Add Weather.class to its @Writes.
*/
