package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.annotations.EntityId;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.testing.Allocation;
import quiver.world.Carried;
import quiver.world.EntityHandle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** What an entity has in fields marked {@link Carried} does not outlive it unseen. */
class CarriedTest {
    public static final class Pack extends PooledComponent {
        @Carried
        final LongArrayList items = new LongArrayList();

        @Override
        protected void reset() {
            items.clear();
        }
    }

    static final class Pocket {
        @Carried
        long item;
    }

    public static final class Coat extends Component {
        final List<Pocket> pockets = new ArrayList<>();

        @Carried
        long[] buttons = {};

        @Carried
        final ArrayList<Long> patches = new ArrayList<>();

        @Carried
        @EntityId
        int badge = NO_ENTITY;

        @Carried
        @EntityId
        final IntBag fleas = new IntBag();

        @EntityHandle
        long tailor;

        @Nullable
        Pack envied;
    }

    public static final class Armed extends Packed {}

    @SuppressWarnings("NullAway.Init")
    public static final class Hands extends Table<Armed> {
        @Carried
        long[] weapon;
    }

    private final TileIndex tiles = new TileIndex(4, 4);
    private final Containment inside = new Containment();
    private final QuiverWorld world =
            QuiverWorld.builder().service(tiles, inside).build();
    private final ComponentMapper<Pack> packs = world.getMapper(Pack.class);

    private long item() {
        return world.handle(world.create());
    }

    private int carrierOf(int... items) {
        int carrier = world.create();
        Pack pack = packs.create(carrier);
        IntStream.of(items).forEach(item -> pack.items.add(world.handle(item)));
        return carrier;
    }

    @Test
    void everySortOfFieldLosesItsEntitiesAndNoOtherDoes() {
        int owner = world.create();
        Coat coat = world.getMapper(Coat.class).create(owner);
        coat.pockets.add(new Pocket());
        coat.pockets.get(0).item = item();
        coat.buttons = new long[] {item(), 0, world.handle(owner)};
        coat.patches.add(item());
        coat.badge = world.create();
        coat.fleas.add(carrierOf(world.create()));
        Hands hands = world.table(Hands.class);
        hands.add(owner);
        hands.weapon[hands.row(owner)] = item();
        int tailor = world.create();
        int jewel = world.create();
        int rival = carrierOf(jewel);
        coat.tailor = world.handle(tailor);
        coat.envied = packs.get(rival);

        world.delete(owner);

        assertThat(IntStream.range(0, 20).filter(world::isAlive)).containsExactly(tailor, jewel, rival);
    }

    @Test
    void whatHasAPlaceOfItsOwnLivesOn() {
        int dog = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
        int stored = world.create();
        inside.put(stored, world.create());
        int rescued = world.create();
        int lost = world.create();
        int hero = carrierOf(dog, stored, rescued, lost);
        world.onDespawn(entity -> {
            if (entity == hero) {
                tiles.place(rescued, Kinds.OBJECT, 2, 2);
            }
        });

        world.delete(hero);

        assertThat(IntStream.of(dog, stored, rescued, lost).filter(world::isAlive))
                .containsExactly(dog, stored, rescued);
    }

    @Test
    void aWorldWithNoListenerDespawnsTheCarriedInBulkToo() {
        QuiverWorld bare = QuiverWorld.builder().build();
        int[] chests = {bare.create(), bare.create()};
        for (int chest : chests) {
            bare.getMapper(Pack.class).create(chest).items.add(bare.handle(bare.create()));
        }

        bare.delete(chests, 2);

        assertThat(bare.entityCount()).isZero();
    }

    @Test
    void aDeepChainNeedsNoStack() {
        int outer = world.create();
        for (int i = 0; i < 50_000; i++) {
            outer = carrierOf(outer);
        }
        world.delete(outer);
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void despawningACarrierAllocatesNothing() {
        assertThat(Allocation.bytesOnceWarm(2 * Allocation.RUNS_TO_WARM_REFLECTION, () -> {
                    int chest = world.create();
                    packs.create(chest).items.add(item());
                    world.delete(chest);
                    world.process();
                }))
                .isZero();
        assertThat(world.entityCount()).isZero();
    }
}
