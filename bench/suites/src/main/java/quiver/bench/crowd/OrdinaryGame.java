package quiver.bench.crowd;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.turns.TurnSystem;
import quiver.world.Handle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.worldgen.Caves;

/**
 * One frame of a crowd that is written with no thought for speed, as a first game would be. Five times a second, each
 * creature reads a component and a table, looks for ore, and steps towards it or wanders. It does so in an action that
 * schedules the next, or in a turn. The source uses only what the first release has, so it can be timed against that.
 */
@State(Scope.Thread)
public class OrdinaryGame extends Suite {
    private static final int TILES_PER_CREATURE = 42;
    private static final int CREATURES_PER_ORE = 4;
    private static final int STEP_MILLIS = 200;
    private static final int SIGHT = 6;

    /** Long enough for every creature to have stepped many times. */
    private static final int SETTLING_FRAMES = 120;

    @Param({"10000", "100000"})
    public int creatures;

    @Param({"actions", "turns"})
    public String clock = "";

    private QuiverWorld world;
    private Mining mining;

    public static final class Job extends Component {
        public long lastOre = Handle.NONE;
        public int headingX;
        public int headingY;
    }

    public static final class Body extends Packed {}

    @SuppressWarnings("NullAway.Init")
    public static final class Bodies extends Table<Body> {
        public float[] fatigue;
        public int[] load;
    }

    @SuppressWarnings("NullAway.Init")
    static final class Mining extends QuiverSystem {
        private static final Prefab MINER = Prefab.EMPTY.with(Job.class).withRow(Bodies.class);

        private ActionQueue actions;
        private TurnSystem turns;
        private TileIndex tiles;
        private WalkMap ground;
        private SightSystem sight;
        private ComponentMapper<Job> jobs;
        private Bodies bodies;

        private ActionType step;
        private RandomStream whims;
        private long steps;

        @Override
        protected void initialize() {
            whims = world.random("whims");
            step = actions.define("step", (miner, payload) -> actions.schedule(step, step(miner), miner));
            turns.runInRealTime(STEP_MILLIS);
            turns.onTurn(miner -> step(miner) * TurnSystem.NORMAL_COST / STEP_MILLIS);
        }

        void hire(int tile, boolean takesTurns) {
            int miner = tiles.spawn(MINER, Kinds.CREATURE, tile);
            sight.add(miner, SIGHT);
            if (takesTurns) {
                turns.add(miner, TurnSystem.NORMAL_SPEED, whims.nextInt(TurnSystem.NORMAL_COST));
            } else {
                actions.schedule(step, whims.nextInt(STEP_MILLIS), miner);
            }
        }

        /** Returns the milliseconds until its next step. */
        private int step(int miner) {
            Job job = jobs.get(miner);
            int row = bodies.row(miner);
            int x = tiles.x(miner);
            int y = tiles.y(miner);
            int ore = sight.nearestVisible(miner, Kinds.OBJECT);
            if (ore != QuiverWorld.NO_ENTITY && ore != world.resolve(job.lastOre)) {
                job.headingX = Integer.signum(tiles.x(ore) - x);
                job.headingY = Integer.signum(tiles.y(ore) - y);
                if (Math.abs(tiles.x(ore) - x) <= 1 && Math.abs(tiles.y(ore) - y) <= 1) {
                    job.lastOre = world.handle(ore);
                    bodies.load[row]++;
                }
            }
            for (int tries = 0; tries < 4 && !isFree(x, y, job); tries++) {
                job.headingX = whims.between(-1, 1);
                job.headingY = whims.between(-1, 1);
            }
            if (isFree(x, y, job)) {
                tiles.move(miner, x + job.headingX, y + job.headingY);
            }
            bodies.fatigue[row] = (bodies.fatigue[row] + 0.01f * (bodies.load[row] % 8)) / 2;
            steps++;
            return Math.round(STEP_MILLIS * (1 + bodies.fatigue[row]));
        }

        private boolean isFree(int x, int y, Job job) {
            int toX = x + job.headingX;
            int toY = y + job.headingY;
            return ground.canStep(x, y, toX, toY) && !tiles.isOccupied(toX, toY, Kinds.CREATURE);
        }

        @Override
        protected void processSystem() {}
    }

    @Setup
    public void setUp() {
        int side = (int) Math.sqrt((double) TILES_PER_CREATURE * creatures);
        Terrain terrain = Caves.generate(side, side, 1);
        TileIndex tiles = new TileIndex(terrain);
        ActionQueue actions = new ActionQueue();
        mining = new Mining();
        world = QuiverWorld.builder()
                .service(terrain, tiles, new WalkMap(terrain, Moves.EIGHT_WAY))
                .with(actions, new TurnSystem(actions), mining, new SightSystem())
                .build();
        int[] places = Arrays.stream(FloorTiles.draw(terrain, 2 * creatures))
                .distinct()
                .limit(creatures + creatures / CREATURES_PER_ORE)
                .toArray();
        for (int i = 0; i < places.length; i++) {
            if (i < creatures) {
                mining.hire(places[i], clock.equals("turns"));
            } else {
                tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, Tile.x(places[i]), Tile.y(places[i]));
            }
        }
        for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
            world.process();
        }
    }

    @Benchmark
    public long quiver() {
        world.process();
        return mining.steps;
    }
}
