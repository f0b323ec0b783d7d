package quiver.lessons;

import com.artemis.annotations.All;
import java.util.Arrays;
import quiver.index.Crowd;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.StepRule;
import quiver.index.TileIndex;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.paths.Moves;
import quiver.paths.RouteBatch;
import quiver.paths.WalkMap;
import quiver.random.Rolls;
import quiver.sight.FieldOfView;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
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
        int[] hunger, tilesInSight;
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
        TileIndex tiles = new TileIndex(terrain);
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
        System.out.println("threads(" + threads + "): " + world.entityCount() + " rabbits live.");
        lookAbout(world, terrain, tiles);
        headHome(world, new WalkMap(terrain, Moves.EIGHT_WAY), tiles, burrows.x(0), burrows.y(0));

        long hash = world.stateHash();
        world.dispose(); // ends the threads
        return hash;
    }

    /** Any loop can use the world's threads. */
    private static void lookAbout(QuiverWorld world, Terrain terrain, TileIndex tiles) {
        Rabbits rabbits = world.table(Rabbits.class);
        // @start region=workers
        // Once: scratch space for each worker, and the task.
        PerWorker<FieldOfView> casters = world.workers().each(() -> new FieldOfView(terrain));
        PerWorker<TileSet> views = world.workers().each(TileSet::new);
        RangeTask look = (worker, from, to) -> {
            TileSet view = views.get(worker);
            for (int row = from; row < to; row++) {
                int rabbit = rabbits.entity(row);
                casters.get(worker).cast(tiles.x(rabbit), tiles.y(rabbit), 12, view);
                rabbits.tilesInSight[row] = view.size();
            }
        };

        world.workers().run(rabbits.size(), /* grain= */ 32, look);
        // @end
        System.out.println("  They see "
                + Arrays.stream(rabbits.tilesInSight, 0, rabbits.size()).sum() + " tiles between them.");
    }

    /** Path searches have such a loop ready-made. */
    private static void headHome(QuiverWorld world, WalkMap map, TileIndex tiles, int homeX, int homeY) {
        int moved = 0;
        // @start region=routes
        RouteBatch batch = new RouteBatch(map, world.workers()); // once

        batch.clear();
        try (Hits near = tiles.inRadius(homeX, homeY, 40, Kinds.CREATURE)) {
            while (near.next()) batch.add(near.entity(), tiles.x(near.entity()), tiles.y(near.entity()), homeX, homeY);
        }
        batch.solve();
        for (int request = 0; request < batch.size(); request++) {
            int step = batch.firstStep(request);
            if (step == Tile.NONE || tiles.isOccupied(Tile.x(step), Tile.y(step), Kinds.CREATURE)) continue;
            tiles.move(batch.walker(request), Tile.x(step), Tile.y(step));
            moved++;
        }
        // @end
        System.out.println("  Of " + batch.size() + " near the burrow, " + moved + " hop towards it.");
    }
}

/* Prints:
threads(1): 9139 rabbits live.
  They see 2221869 tiles between them.
  Of 576 near the burrow, 469 hop towards it.
threads(2): 9139 rabbits live.
  They see 2221869 tiles between them.
  Of 576 near the burrow, 469 hop towards it.
The states are equal: true
*/
