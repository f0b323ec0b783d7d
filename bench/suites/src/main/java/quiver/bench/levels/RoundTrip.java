package quiver.bench.levels;

import com.artemis.Component;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.bench.Suite;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.levels.Level;
import quiver.levels.Levels;
import quiver.relations.Containment;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/**
 * A hero goes down the stairs and up again with his pack. He and each item have a component and a pending action. On
 * both levels, a tenth as many creatures as there are pending actions stay behind.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class RoundTrip extends Suite {
    private static final int SIDE = 512;
    private static final int DELAY = 60_000;
    private static final Arrival STAIRS = Arrival.at(0, 0);
    private static final Prefab THING = Prefab.EMPTY.with(Worth.class);

    @Param({"1000", "1000000"})
    int pending;

    @Param({"10", "1000"})
    int carried;

    private Levels levels;
    private ActionType decay;
    private long hero;

    public static final class Worth extends Component {
        public int gold;
    }

    @Setup
    public void build() {
        levels = Levels.builder().build(this::emptyLevel);
        crowd(levels.level("lower").world());
        levels.enter("upper");
        QuiverWorld world = levels.world();
        crowd(world);
        int holder = spawn(world, Kinds.CREATURE, 0, 1);
        hero = world.handle(holder);
        for (int i = 0; i < carried; i++) {
            world.service(Containment.class).put(spawn(world, Kinds.OBJECT, 0, 1), holder);
        }
    }

    @Benchmark
    public void quiver() {
        travel("lower");
        travel("upper");
    }

    private void travel(String level) {
        levels.travel(level, STAIRS, hero);
        levels.world().flush();
    }

    private QuiverWorld emptyLevel(Level level) {
        ActionQueue actions = new ActionQueue();
        decay = actions.define("decay", (entity, payload) -> {});
        return QuiverWorld.builder()
                .with(level)
                .service(new TileIndex(SIDE, SIDE), new Containment())
                .with(actions)
                .build();
    }

    /** For the world that was built last. */
    private void crowd(QuiverWorld world) {
        for (int i = 1; i <= pending / 10; i++) {
            spawn(world, Kinds.CREATURE, i, 10);
        }
    }

    /** All actions are due together, which is the worst case for finding the order of the traveller's. */
    private int spawn(QuiverWorld world, long kind, int tile, int actions) {
        int entity = world.service(TileIndex.class).spawn(THING, kind, tile % SIDE, tile / SIDE);
        for (int i = 0; i < actions; i++) {
            world.getSystem(ActionQueue.class).schedule(decay, DELAY, entity);
        }
        return entity;
    }
}
