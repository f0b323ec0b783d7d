package quiver.bench.stress;

import com.artemis.annotations.All;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.bench.Suite;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.tiles.TileSet;
import quiver.world.Lookup;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** A world with all its entities on one tile. An idle frame and a search should ignore their number, and the rest follow it. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class LargeWorlds extends Suite {
    public static final class Mass extends Packed {}

    static final class Masses extends Table<Mass> {
        float[] kilograms;
    }

    public static final class Load extends Packed {}

    static final class Loads extends Table<Load> {
        float[] newtons;
    }

    @All({Load.class, Mass.class})
    static final class Weighing extends PackedSystem {
        Loads loads;

        @Lookup
        Masses masses;

        @Override
        protected void process(int count) {
            for (int row = 0; row < count; row++) {
                loads.newtons[row] = 9.81f * masses.kilograms[masses.row(entity(row))];
            }
        }
    }

    /** A system that looks rows up. Churn leaves the ids and the two tables in unrelated orders. */
    @State(Scope.Thread)
    public static class Scales {
        private static final int CHURNED_FRAMES = 30;

        @Param({"false", "true"})
        public boolean churned;

        private QuiverWorld world;

        @Setup
        public void setUp(LargeWorlds size) {
            world = QuiverWorld.builder().with(new Weighing()).build();
            Prefab loaded = STONE.withRow(Loads.class);
            int[] stones = new int[size.entities];
            Arrays.setAll(stones, i -> world.spawn(loaded));
            world.process();
            Loads loads = world.table(Loads.class);
            Random random = new Random(1);
            for (int frame = 0; churned && frame < CHURNED_FRAMES; frame++) {
                int[] unloaded =
                        random.ints(stones.length / 10, 0, stones.length).toArray();
                Arrays.stream(unloaded).forEach(i -> loads.remove(stones[i]));
                world.process();
                Arrays.stream(unloaded).forEach(i -> loads.add(stones[i]));
                random.ints(stones.length / 10, 0, stones.length).forEach(i -> {
                    world.delete(stones[i]);
                    stones[i] = world.spawn(loaded);
                });
                world.process();
            }
        }
    }

    private static final Prefab STONE = Prefab.EMPTY.withRow(Masses.class);
    private static final int SIDE = 401;
    private static final int MIDDLE = SIDE / 2;

    @Param({"10000", "1000000"})
    public int entities;

    private final TileIndex tiles = new TileIndex(SIDE, SIDE);
    private final TileSet everywhere = new TileSet(SIDE, SIDE);
    private final ActionQueue actions = new ActionQueue();
    private final ActionType crumble = actions.define("crumble", (entity, payload) -> {});
    private QuiverWorld world;
    private int[] stones;
    private int seeker;

    @Setup
    public void setUp() {
        world = QuiverWorld.builder().service(tiles).with(actions).build();
        stones = new int[entities];
        spawnStones();
        seeker = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, MIDDLE + 3, MIDDLE);
        for (int tile = 0; tile < SIDE * SIDE; tile++) {
            everywhere.add(tile % SIDE, tile / SIDE);
        }
    }

    @Benchmark
    public void quiverAllDieAndReturn() {
        for (int stone : stones) {
            world.delete(stone);
        }
        world.process();
        spawnStones();
    }

    @Benchmark
    public void quiverAllActAtOnce() {
        for (int stone : stones) {
            actions.schedule(crumble, 1, stone);
        }
        world.process();
    }

    @Benchmark
    public void quiverAllLookUpARow(Scales scales) {
        scales.world.process();
    }

    @Benchmark
    public void quiverIdleFrame() {
        world.process();
    }

    @Benchmark
    public int quiverNearestInSet() {
        return tiles.nearestTo(seeker, everywhere, Kinds.OBJECT);
    }

    private void spawnStones() {
        for (int i = 0; i < stones.length; i++) {
            stones[i] = tiles.spawn(STONE, Kinds.OBJECT, MIDDLE, MIDDLE);
        }
        world.process();
    }
}
