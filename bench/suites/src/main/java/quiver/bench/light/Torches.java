package quiver.bench.light;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.sight.Light;
import quiver.sight.Lights;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.worldgen.Caves;

/**
 * A frame in which some of 1,000 lights of radius 8 take a step in a cave, after which the light of every tile is ready to
 * read. SquidLib runs twice: summing every view afresh, and at its best, taking back and recasting only those that moved.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Torches extends Suite {
    private static final int LIGHTS = 1000;
    private static final int RADIUS = 8;
    static final int SIDE = 256;
    private static final int RECORDED_FRAMES = 512;

    @Param("100")
    public int moving;

    private final int[] entities = new int[LIGHTS];
    private final int[] colours = new int[LIGHTS];
    private final int[] places = new int[LIGHTS];
    private int[][] walks;
    private TileIndex tiles;
    Terrain terrain;
    Lights lights;
    SquidLights squid;
    private int frame;

    @Setup
    public void prepare() {
        terrain = Caves.generate(SIDE, SIDE, 1);
        RandomStream random = new RandomStream(1, "torches");
        tiles = new TileIndex(terrain);
        lights = new Lights(terrain);
        squid = new SquidLights(terrain, RADIUS, LIGHTS);
        QuiverWorld.builder().service(terrain, tiles, lights).build();
        for (int i = 0; i < LIGHTS; i++) {
            do {
                places[i] = Tile.of(random.nextInt(SIDE), random.nextInt(SIDE));
            } while (!terrain.isWalkable(places[i]));
            colours[i] = random.nextInt(1 << 24);
            entities[i] = tiles.spawn(new Light(colours[i], RADIUS).addTo(Prefab.EMPTY), Kinds.OBJECT, places[i]);
            squid.add(i, places[i], colours[i]);
        }
        walks = new int[RECORDED_FRAMES][moving];
        for (int step = 0; step < RECORDED_FRAMES; step++) {
            for (int i = 0; i < moving; i++) {
                walks[step][i] = beside(step == 0 ? places[i] : walks[step - 1][i], random);
            }
        }
    }

    @Benchmark
    public int quiver() {
        int[] steps = nextSteps();
        for (int i = 0; i < moving; i++) {
            tiles.move(entities[i], steps[i]);
        }
        // One read brings the whole map up to date.
        return lights.colour(Tile.x(places[0]), Tile.y(places[0]));
    }

    @Benchmark
    public float squidLib() {
        System.arraycopy(nextSteps(), 0, places, 0, moving);
        squid.clear();
        for (int i = 0; i < LIGHTS; i++) {
            squid.add(i, places[i], colours[i]);
        }
        return squid.red(places[0]);
    }

    @Benchmark
    public float squidLibMovedOnly() {
        int[] steps = nextSteps();
        for (int i = 0; i < moving; i++) {
            squid.subtract(i, places[i], colours[i]);
            places[i] = steps[i];
            squid.add(i, places[i], colours[i]);
        }
        return squid.red(places[0]);
    }

    private int[] nextSteps() {
        return walks[frame++ & (RECORDED_FRAMES - 1)];
    }

    private int beside(int tile, RandomStream random) {
        while (true) {
            int next = Tile.of(Tile.x(tile) + random.between(-1, 1), Tile.y(tile) + random.between(-1, 1));
            if (next != tile && terrain.isWalkable(next)) {
                return next;
            }
        }
    }
}
