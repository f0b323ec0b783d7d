package quiver.lessons;

import com.artemis.annotations.All;
import java.util.Arrays;
import quiver.index.Crowd;
import quiver.index.Kinds;
import quiver.index.StepRule;
import quiver.index.TileIndex;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.paths.Moves;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.random.Rolls;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Packed;
import quiver.world.ParallelSystem;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.worldgen.Caves;
import quiver.worldgen.PoissonDisk;

/**
 * Threads. A parallel loop writes only what belongs to its own rows, and reads only what no row writes. Then nothing
 * needs a lock, and the outcome is the same for any number of threads.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson20Threads {
    private static final int SIDE = 256;
    private static final int RABBITS = 10_000;

    private Lesson20Threads() {}

    public static final class Rabbit extends Packed {}

    static final class Rabbits extends Table<Rabbit> {
        int[] hunger, wayHome;
    }

    // @start region=system
    @All(Rabbit.class)
    static final class Starving extends ParallelSystem {
        private Rabbits rabbits;
        private long salt;

        // A stream's numbers depend on who draws first. So draw once, on the world's thread, and roll by key.
        @Override
        protected void begin() {
            salt = world.random("hunger").nextLong();
        }

        @Override
        protected void process(int from, int to) {
            for (int row = from; row < to; row++) rabbits.hunger[row] += Rolls.below(Rolls.of(salt, entity(row)), 5);
        }

        // The loop may not despawn. It leaves what it wants in a column, for the world's thread to act on.
        @Override
        protected void end() {
            for (int row = 0; row < rabbits.size(); row++) {
                if (rabbits.hunger[row] > 70) world.delete(entity(row));
            }
        }
    }
    // @end

    // @start region=crowd
    static final class Hopping extends QuiverSystem {
        private final StepRule hop = this::hop;
        private Rabbits rabbits;
        private Terrain terrain;
        private TileIndex tiles;
        private Crowd crowd;
        private long salt;

        @Override
        protected void initialize() {
            crowd = new Crowd(tiles);
        }

        @Override
        protected void processSystem() {
            salt = world.random("hops").nextLong();
            crowd.clear();
            for (int row = 0; row < rabbits.size(); row++) crowd.add(rabbits.entity(row));
            crowd.sortByPlace();
            crowd.step(hop);
        }

        // Only members far apart step at the same time, so two never take one tile.
        private int hop(int entity, int x, int y) {
            int way = Rolls.below(Rolls.of(salt, entity), 9);
            int toX = x + way % 3 - 1, toY = y + way / 3 - 1;
            boolean free = terrain.isWalkable(toX, toY) && !tiles.isOccupied(toX, toY, Kinds.CREATURE);
            return free ? Tile.of(toX, toY) : Tile.NONE;
        }
    }
    // @end

    public static void main(String[] args) {
        System.out.println("The states are equal: " + (play(1) == play(2)));
    }

    private static long play(int threads) {
        Terrain terrain = Caves.generate(SIDE, SIDE, 1);
        TileIndex tiles = new TileIndex(SIDE, SIDE);
        // @start region=build
        QuiverWorld world = QuiverWorld.builder()
                .threads(threads) // counting the one that calls process()
                .service(terrain, tiles)
                .with(new Starving(), new Hopping())
                .build();
        // @end
        PoissonDisk burrows = new PoissonDisk(SIDE, SIDE);
        burrows.setMask(terrain::isWalkable);
        burrows.spread(RABBITS, 1, 1);
        Prefab rabbit = Prefab.EMPTY.withRow(Rabbits.class);
        for (int i = 0; i < burrows.size(); i++) tiles.spawn(rabbit, Kinds.CREATURE, burrows.x(i), burrows.y(i));

        for (int frame = 0; frame < 30; frame++) world.process();
        int steps = stepsHome(world, burrows.x(0), burrows.y(0));
        System.out.println("threads(" + threads + "): " + world.entityCount() + " rabbits, the farthest " + steps
                + " steps from home.");

        long hash = world.stateHash();
        world.dispose(); // ends the threads
        return hash;
    }

    /** Any loop can use the world's threads. */
    private static int stepsHome(QuiverWorld world, int homeX, int homeY) {
        Rabbits rabbits = world.table(Rabbits.class);
        TileIndex tiles = world.service(TileIndex.class);
        WalkMap map = new WalkMap(world.service(Terrain.class), Moves.EIGHT_WAY);
        // @start region=workers
        // Once: scratch space for each worker, and the task.
        PerWorker<Pathfinder> finders = world.workers().each(() -> new Pathfinder(map));
        PerWorker<Route> routes = world.workers().each(Route::new);
        RangeTask findWays = (worker, from, to) -> {
            Route route = routes.get(worker);
            for (int row = from; row < to; row++) {
                int rabbit = rabbits.entity(row);
                finders.get(worker).find(tiles.x(rabbit), tiles.y(rabbit), homeX, homeY, route);
                rabbits.wayHome[row] = route.steps();
            }
        };

        world.workers().run(rabbits.size(), /* grain= */ 8, findWays);
        // @end
        return Arrays.stream(rabbits.wayHome, 0, rabbits.size()).max().orElse(0);
    }
}

/* Prints:
threads(1): 9139 rabbits, the farthest 262 steps from home.
threads(2): 9139 rabbits, the farthest 262 steps from home.
The states are equal: true
*/
