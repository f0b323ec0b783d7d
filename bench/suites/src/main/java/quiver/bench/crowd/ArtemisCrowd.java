package quiver.bench.crowd;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Comparator;
import java.util.stream.IntStream;
import quiver.bench.Dice;
import quiver.bench.sight.SquidWindow;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Stock Artemis with one pooled component, a sparse fastutil map from tile to creature, SquidLib's view on a window and
 * a fastutil heap. It searches the lit tiles from the nearest outwards, and stops at the first creature.
 */
final class ArtemisCrowd extends Crowd {
    /*
     * A heap entry:  | due | place among those due together : 18 | entity : 18 |
     */
    private static final int FIELD_BITS = 18;
    private static final int DUE_SHIFT = 2 * FIELD_BITS;
    private static final int DUE_RING = 256;
    private static final int FRAMES_PER_SECOND = 60;

    private final int[] windowByDistance = windowByDistance();
    private final int[] arrivalsByDue = new int[DUE_RING];
    private final boolean[] walkable;
    private final Int2IntOpenHashMap creatureByTile;
    private final LongHeapPriorityQueue steps;
    private final SquidWindow window;
    private final World world;
    private final ComponentMapper<Creature> creatures;
    private long frames;

    public static final class Creature extends PooledComponent {
        int x;
        int y;
        int target = NO_TARGET;
        long dice;

        @Override
        protected void reset() {
            target = NO_TARGET;
        }
    }

    private final class Stepping extends BaseSystem {
        @Override
        protected void processSystem() {
            long now = ++frames * 1000 / FRAMES_PER_SECOND;
            while (steps.firstLong() >>> DUE_SHIFT <= now) {
                long entry = steps.dequeueLong();
                step((int) entry & ((1 << FIELD_BITS) - 1), entry >>> DUE_SHIFT);
            }
        }
    }

    ArtemisCrowd(Terrain terrain, int count) {
        super(terrain);
        walkable = new boolean[terrain.width() * terrain.height()];
        for (int key = 0; key < walkable.length; key++) {
            walkable[key] = terrain.isWalkable(key % terrain.width(), key / terrain.width());
        }
        creatureByTile = new Int2IntOpenHashMap(count, 0.25f);
        creatureByTile.defaultReturnValue(NO_TARGET);
        steps = new LongHeapPriorityQueue(count);
        window = new SquidWindow(terrain, RADIUS);
        world = new World(new WorldConfiguration().setSystem(new Stepping()).expectedEntityCount(count));
        creatures = world.getMapper(Creature.class);
    }

    @Override
    void spawn(int x, int y, long dice, int firstDelay) {
        int entity = world.create();
        Creature creature = creatures.create(entity);
        creature.x = x;
        creature.y = y;
        creature.dice = dice;
        creatureByTile.put(keyOf(x, y), entity);
        schedule(entity, firstDelay);
    }

    @Override
    void frame() {
        world.process();
    }

    @Override
    int tile(int creature) {
        return Tile.of(creatures.get(creature).x, creatures.get(creature).y);
    }

    @Override
    int target(int creature) {
        return creatures.get(creature).target;
    }

    private void step(int entity, long now) {
        arrivalsByDue[(int) now & (DUE_RING - 1)] = 0;
        Creature creature = creatures.get(entity);
        creature.dice = Dice.roll(creature.dice);
        int toX = creature.x + dx(creature.dice);
        int toY = creature.y + dy(creature.dice);
        if (walkable[keyOf(toX, toY)] && creatureByTile.putIfAbsent(keyOf(toX, toY), entity) == NO_TARGET) {
            creatureByTile.remove(keyOf(creature.x, creature.y));
            creature.x = toX;
            creature.y = toY;
        }
        creature.target = nearestSeen(creature.x, creature.y);
        looks++;
        schedule(entity, now + delay(creature.dice));
    }

    private int nearestSeen(int x, int y) {
        double[][] light = window.stepTo(Tile.of(x, y));
        for (int spot : windowByDistance) {
            if (light[Tile.x(spot)][Tile.y(spot)] > 0) {
                int other = creatureByTile.get(keyOf(x + Tile.x(spot) - RADIUS, y + Tile.y(spot) - RADIUS));
                if (other != NO_TARGET) {
                    return other;
                }
            }
        }
        return NO_TARGET;
    }

    private void schedule(int entity, long due) {
        long place = arrivalsByDue[(int) due & (DUE_RING - 1)]++;
        steps.enqueue(due << DUE_SHIFT | place << FIELD_BITS | entity);
    }

    private int keyOf(int x, int y) {
        return y * terrain.width() + x;
    }

    /** The window's tiles within the radius, but for its centre: nearest first, and then in reading order. */
    private static int[] windowByDistance() {
        int side = 2 * RADIUS + 1;
        return IntStream.range(0, side * side)
                .mapToObj(index -> Tile.of(index % side, index / side))
                .filter(spot -> distanceSquared(spot) > 0 && distanceSquared(spot) <= RADIUS * RADIUS)
                .sorted(Comparator.comparingInt(ArtemisCrowd::distanceSquared))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static int distanceSquared(int spot) {
        int dx = Tile.x(spot) - RADIUS;
        int dy = Tile.y(spot) - RADIUS;
        return dx * dx + dy * dy;
    }
}
