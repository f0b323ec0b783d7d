package quiver.bench.threads;

import com.artemis.annotations.All;
import org.openjdk.jmh.annotations.Param;
import quiver.parallel.Workers;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.Writes;

/** A frame of two declared systems, each of which draws a quantity of every entity towards a limit. */
@SuppressWarnings("NullAway.Init")
public class SideBySide extends TwoThreads {
    @Param({"100", "100000", "1000000"})
    public int entities;

    private QuiverWorld world;

    public static final class Warm extends Packed {}

    public static final class Wet extends Packed {}

    static final class Heats extends Table<Warm> {
        float[] degrees;
    }

    static final class Moistures extends Table<Wet> {
        float[] litres;
    }

    @All(Warm.class)
    @Writes(Heats.class)
    static final class Warming extends PackedSystem {
        Heats heats;

        @Override
        protected void process(int from, int to) {
            settle(heats.degrees, from, to, world.delta);
        }
    }

    @All(Wet.class)
    @Writes(Moistures.class)
    static final class Soaking extends PackedSystem {
        Moistures moistures;

        @Override
        protected void process(int from, int to) {
            settle(moistures.litres, from, to, world.delta);
        }
    }

    private static void settle(float[] values, int from, int to, float seconds) {
        for (int row = from; row < to; row++) {
            values[row] += seconds * (1 / (1 + values[row]) - (float) Math.sqrt(values[row]));
        }
    }

    @Override
    protected void prepare(Workers workers) {
        world = QuiverWorld.builder()
                .workers(workers)
                .capacity(entities)
                .with(new Warming(), new Soaking())
                .build();
        world.spawn(Prefab.EMPTY.withRow(Heats.class).withRow(Moistures.class), new int[entities], entities);
    }

    @Override
    protected long work() {
        world.process();
        return world.entityCount();
    }
}
