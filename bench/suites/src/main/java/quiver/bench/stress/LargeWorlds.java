package quiver.bench.stress;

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
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** A world with all its entities on one tile. The first two should follow their number, and the others ignore it. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class LargeWorlds extends Suite {
    public static final class Mass extends Packed {}

    static final class Masses extends Table<Mass> {
        float[] kilograms;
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
