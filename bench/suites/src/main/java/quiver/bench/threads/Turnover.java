package quiver.bench.threads;

import com.artemis.annotations.All;
import org.openjdk.jmh.annotations.Param;
import quiver.parallel.Workers;
import quiver.random.RandomStream;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Despawns a random share of the entities and spawns as many, and runs the frame that takes that in. Each has ten numbers. */
@SuppressWarnings("NullAway.Init")
public class Turnover extends TwoThreads {
    @Param({"100000", "1000000"})
    public int entities;

    @Param({"1", "10"})
    public int percent;

    private final RandomStream random = new RandomStream(1, "turnover");
    private final Prefab soldier = Prefab.EMPTY.withRow(Bodies.class).withRow(Abilities.class);
    private QuiverWorld world;
    private int[] living;
    private int[] batch;

    public static final class Body extends Packed {}

    public static final class Ability extends Packed {}

    static final class Bodies extends Table<Body> {
        float[] x;
        float[] y;
        float[] dx;
        float[] dy;
    }

    static final class Abilities extends Table<Ability> {
        int[] health;
        int[] stamina;
        int[] attack;
        int[] defence;
        long[] experience;
        byte[] side;
    }

    @All({Body.class, Ability.class})
    static final class Marching extends PackedSystem {
        Bodies bodies;
        Abilities abilities;

        @Override
        protected void process(int from, int to) {
            float[] x = bodies.x;
            float[] dx = bodies.dx;
            for (int row = from; row < to; row++) {
                x[row] += dx[row];
            }
        }
    }

    @Override
    protected void prepare(Workers workers) {
        world = QuiverWorld.builder().workers(workers).with(new Marching()).build();
        living = new int[entities];
        batch = new int[entities / 100 * percent];
        world.reserve(soldier, entities + batch.length);
        world.spawn(soldier, living, entities);
        world.process();
    }

    @Override
    protected long work() {
        int staying = entities;
        for (int i = 0; i < batch.length; i++) {
            int picked = random.nextInt(staying);
            batch[i] = living[picked];
            living[picked] = living[--staying];
        }
        world.delete(batch, batch.length);
        world.spawn(soldier, batch, batch.length);
        System.arraycopy(batch, 0, living, staying, batch.length);
        world.process();
        return world.entityCount();
    }
}
