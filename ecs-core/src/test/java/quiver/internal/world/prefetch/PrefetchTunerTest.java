package quiver.internal.world.prefetch;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** The tuner runs against a model of a noisy machine, with a clock of its own. */
class PrefetchTunerTest {
    private static final int CANDIDATES = 12;
    private static final int NANOS_TO_PREFETCH = 8;
    private static final int NANOS_TO_MISS = 100;
    private static final int NANOS_TO_HANDLE = 100;

    private final int[] batch = new int[Prefetcher.BATCH];
    private final BitSet read = new BitSet();
    private final Random noise = new Random(1);
    private int entities = 2 * Prefetcher.ENTITIES_IN_CACHE;
    private long now;
    private final Prefetchers prefetchers = new Prefetchers(() -> entities);
    private final PrefetchTuner tuner = new PrefetchTuner(prefetchers, () -> now);

    public static final class Name extends Component {}

    public static final class Numbered extends Packed {}

    @SuppressWarnings("NullAway.Init")
    public static final class EveryType extends Table<Numbered> {
        public boolean[] booleans;
        public byte[] bytes;
        public char[] chars;
        public short[] shorts;
        public int[] ints;
        public long[] longs;
        public float[] floats;
        public double[] doubles;
    }

    PrefetchTunerTest() {
        IntStream.range(0, CANDIDATES)
                .forEach(number -> prefetchers.add((ids, count) -> {
                    read.set(number);
                    now += (long) NANOS_TO_PREFETCH * count;
                    return 0;
                }));
    }

    @Test
    void keepsWhatTheLoopReadsAndFollowsWhenThatChanges() {
        run(20_000, 2, 3, 7);
        assertUsuallyReads(2, 3, 7);

        // Neither of these gains anything without the other.
        run(50_000, 0, 11);
        assertUsuallyReads(0, 11);
    }

    @Test
    void dropsEverythingForALoopThatReadsNothing() {
        run(20_000);
        assertUsuallyReads();
    }

    @Test
    void leavesASmallWorldAlone() {
        entities = Prefetcher.ENTITIES_IN_CACHE;
        assertThat(run(100, 1)).containsOnly(0);
    }

    @Test
    void everyPrefetcherOfAWorldTakesAnyIssuedIdAndNeitherChangesNorAllocates() {
        Terrain terrain = new Terrain(9, 3, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld world = QuiverWorld.builder().service(terrain, tiles).build();
        Prefetchers all = world.service(Prefetchers.class);
        int before = all.count();
        Prefab prefab = Prefab.EMPTY.with(Name.class).withRow(EveryType.class);
        IntStream.range(0, 27).forEach(tile -> tiles.spawn(prefab, Kinds.CREATURE, tile % 9, tile / 9));
        tiles.lift(1);
        world.delete(2);
        int[] everyId = IntStream.generate(world::create).limit(1000).toArray();
        System.arraycopy(IntStream.range(0, 27).toArray(), 0, everyId, 0, 27);
        world.process();
        long hash = world.stateHash();

        // The rows, eight columns, the component, and two for the kind.
        assertThat(all.count() - before).isEqualTo(12);
        for (int i = 0; i < all.count(); i++) {
            Prefetcher prefetcher = all.get(i);
            assertThat(Allocation.bytesOnceWarm(10, () -> prefetcher.prefetch(everyId, everyId.length)))
                    .isZero();
        }
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,8192", "8192,1", "8192,17", "17,8192", "16,24", "24,24", "25,17"})
    void mapsOfAnyShapeArePrefetchedAtTheirEdges(int width, int height) {
        Terrain terrain = new Terrain(width, height, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld world = QuiverWorld.builder().service(terrain, tiles).build();
        int size = Math.min(TileIndex.MAX_SIZE, Math.min(width, height));
        tiles.setSize(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 0, 0), size);
        for (int i = 0; i < 300; i++) {
            // Three corners get piles, and the last one a pair.
            int corner = i < 2 ? 3 : i % 3;
            tiles.spawn(Prefab.EMPTY, Kinds.custom(i % 5), corner % 2 * (width - 1), corner / 2 * (height - 1));
        }
        int[] everyId = IntStream.rangeClosed(0, world.create()).toArray();
        long hash = world.stateHash();

        Prefetchers all = world.service(Prefetchers.class);
        for (int i = 0; i < all.count(); i++) {
            var unused = all.get(i).prefetch(everyId, everyId.length);
        }
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    @Test
    void theTileIndexPassesOverNoEntity() {
        Terrain terrain = new Terrain(9, 3, TerrainType.FLOOR);
        TileIndex tiles = new TileIndex(terrain);
        QuiverWorld.builder().service(terrain, tiles).build();
        int[] targets = {tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 4, 1), QuiverWorld.NO_ENTITY};

        for (Prefetcher prefetcher : List.of(tiles, tiles.around(terrain.walkLayer()))) {
            assertThat(prefetcher.prefetch(targets, 2)).isEqualTo(prefetcher.prefetch(targets, 1));
        }
    }

    private void assertUsuallyReads(int... used) {
        int batches = 20_000;
        int[] reads = run(batches, used);
        for (int number = 0; number < CANDIDATES; number++) {
            int candidate = number;
            if (IntStream.of(used).anyMatch(each -> each == candidate)) {
                assertThat(reads[number]).isGreaterThan(batches * 95 / 100);
            } else {
                assertThat(reads[number]).isLessThan(batches * 5 / 100);
            }
        }
    }

    /** Returns how often each prefetcher ran. An entity's misses overlap, so it waits as long for one as for several. */
    private int[] run(int batches, int... used) {
        int[] reads = new int[CANDIDATES];
        for (int i = 0; i < batches; i++) {
            read.clear();
            tuner.begin(batch, batch.length);
            boolean misses = !IntStream.of(used).allMatch(read::get);
            now += (long) batch.length * (NANOS_TO_HANDLE + (misses ? NANOS_TO_MISS : 0) + noise.nextInt(30));
            now += noise.nextInt(200) == 0 ? 10_000_000 : 0;
            tuner.end();
            read.stream().forEach(number -> reads[number]++);
        }
        return reads;
    }
}
