package quiver.bench.stress;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.WorldBuilder;

/** Frames of 100,000 entities, each with a random half of some {@link Conditions}. Twelve make 4,096 combinations. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class ManyCombinations extends Suite {
    private static final int ENTITIES = 100_000;
    private static final int CHANGES_PER_FRAME = 1000;
    private static final Prefab BODY = Prefab.EMPTY.withRow(Conditions.Bodies.class);

    @Param({"3", "12"})
    public int tags;

    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] entities = new int[ENTITIES];
    private QuiverWorld world;
    private Table<?>[] tables;

    @Setup
    public void setUp() {
        quiverFillAWorld();
    }

    /** A new world and its first hundred frames. */
    @Benchmark
    public void quiverFillAWorld() {
        WorldBuilder builder = QuiverWorld.builder();
        Conditions.systems().forEach(builder::with);
        world = builder.build();
        tables = new Table<?>[tags];
        Arrays.setAll(tables, tag -> world.table(Conditions.TAGS.get(tag)));
        for (int i = 0; i < ENTITIES; i++) {
            entities[i] = spawn();
            if ((i + 1) % CHANGES_PER_FRAME == 0) {
                world.process();
            }
        }
    }

    @Benchmark
    public void quiverOnlyLoop() {
        world.process();
    }

    @Benchmark
    public void quiverFlipTags() {
        for (int i = 0; i < CHANGES_PER_FRAME; i++) {
            Table<?> tag = tables[random.nextInt(tags)];
            int entity = entities[random.nextInt(ENTITIES)];
            if (tag.has(entity)) {
                tag.remove(entity);
            } else {
                tag.add(entity);
            }
        }
        world.process();
    }

    @Benchmark
    public void quiverReplace() {
        for (int i = 0; i < CHANGES_PER_FRAME; i++) {
            int which = random.nextInt(ENTITIES);
            world.delete(entities[which]);
            entities[which] = spawn();
        }
        world.process();
    }

    private int spawn() {
        int entity = world.spawn(BODY);
        for (int bits = random.nextInt(1 << tags); bits != 0; bits &= bits - 1) {
            tables[Integer.numberOfTrailingZeros(bits)].add(entity);
        }
        return entity;
    }
}
