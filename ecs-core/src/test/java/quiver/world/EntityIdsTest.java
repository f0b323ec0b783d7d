package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentManager;
import com.artemis.EntityManager;
import com.artemis.EntityTransmuterFactory;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.internal.ids.IdSet;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;

class EntityIdsTest {
    public static final class Faulty extends Component {
        public Faulty() {
            throw new IllegalStateException("faulty");
        }
    }

    public static final class Load extends Packed {
        int weight;
    }

    static final class Laden extends Table<Load> {}

    public static final class Egg extends PooledComponent {
        Runnable hatch = () -> {};

        @Override
        protected void reset() {
            hatch.run();
        }
    }

    static final class Reader extends QuiverSystem {
        EntityManager entities;
    }

    private final Reader reader = new Reader();
    private final QuiverWorld world =
            QuiverWorld.builder().capacity(1).with(reader).build();

    @Test
    void idsComeInTheOrderOfAStockWorld() {
        World stock = new World();
        Random random = new Random(1);
        List<Integer> living = new ArrayList<>();
        for (int step = 0; step < 20_000; step++) {
            int roll = random.nextInt(100);
            if (roll < 3) {
                stock.process();
                world.process();
            } else if (roll < 55 || living.isEmpty()) {
                int entity = world.create();
                assertThat(entity).isEqualTo(stock.create());
                living.add(entity);
            } else {
                int entity = living.remove(random.nextInt(living.size()));
                stock.delete(entity);
                world.delete(entity);
            }
        }
    }

    @Test
    void everyWayOfAddingAComponentEndsAnIdleSpell() {
        Positions positions = world.table(Positions.class);
        var subscription = world.getAspectSubscriptionManager().get(Aspect.all(Position.class));
        List<IntConsumer> ways = List.of(
                world.getMapper(Position.class)::create,
                entity -> world.getMapper(Position.class).set(entity, true),
                entity -> world.edit(entity).create(Position.class),
                entity -> world.getEntity(entity).edit().create(Position.class),
                new EntityTransmuterFactory(world).add(Position.class).build()::transmute);
        for (int i = 0; i < ways.size(); i++) {
            int entity = world.create();
            world.process();
            ways.get(i).accept(entity);
            world.process();
            assertThat(positions.size()).isEqualTo(i + 1);
            assertThat(subscription.getEntities().size()).isEqualTo(i + 1);
        }
    }

    @Test
    void systemsFindItAsArtemisEntityManager() {
        assertThat(world.getSystem(ComponentManager.class)).isSameAs(world.getComponentManager());
        assertThat(reader.entities).isSameAs(world.getEntityManager()).isSameAs(world.getSystem(EntityManager.class));
    }

    @Test
    void theRowsOfATableShareOneMarkerAndLoseItSingly() {
        int first = world.spawn(Fixtures.MOVER);
        int second = world.spawn(Fixtures.MOVER);
        world.process();
        var markers = world.getMapper(Position.class);
        assertThat(markers.get(first)).isSameAs(markers.get(second));
        markers.remove(first);
        world.process();
        assertThat(List.of(markers.has(first), markers.has(second))).containsExactly(false, true);
    }

    @Test
    void aMarkerWithFieldsIsRefused() {
        assertThatThrownBy(() -> world.table(Laden.class))
                .hasMessage("Marker Load has fields. Make them columns of Laden.");
    }

    @Test
    void aComponentThatCannotBeMadeCostsNoId() {
        Archetype faulty =
                new ArchetypeBuilder().add(Health.class).add(Faulty.class).build(world);
        assertThatThrownBy(() -> world.create(faulty)).hasMessage("faulty");
        world.process();
        assertThat(world.create()).isZero();
        assertThat(world.getMapper(Health.class).has(0)).isFalse();
    }

    @Test
    void aComponentThatSpawnsAsItIsPurgedDoesNotGetItsOwnersId() {
        for (World each : List.of(new World(), world)) {
            List<Integer> spawned = new ArrayList<>();
            int nest = each.create();
            each.edit(nest).create(Egg.class).hatch = () -> spawned.add(each.create());
            each.delete(nest);
            each.process();
            spawned.addAll(List.of(each.create(), each.create()));

            assertThat(spawned).containsExactly(1, 0, 2);
        }
    }

    @Test
    void whatAComponentDespawnsAsItIsStrippedLeavesNoRowToTheNextOwner() {
        Positions positions = world.table(Positions.class);
        int chick = world.spawn(Fixtures.MOVER);
        int row = positions.row(chick);
        positions.x[row] = 7;
        int nest = world.create();
        world.edit(nest).create(Egg.class).hatch = () -> world.delete(chick);
        world.delete(nest);
        world.edit(nest).create(Health.class);
        world.process();

        assertThat(world.spawn(Fixtures.MOVER)).isEqualTo(chick);
        assertThat(positions.x[positions.row(chick)]).isZero();
    }

    @Test
    void aSetOfIdsDrainsLikeASortedSet() {
        Random random = new Random(2);
        IdSet set = new IdSet();
        for (int capacity = 1; capacity < 100_000; capacity *= 3) {
            set.cover(capacity);
            TreeSet<Integer> model = new TreeSet<>();
            random.ints(200, 0, capacity).forEach(model::add);
            model.descendingSet().forEach(set::add);
            assertThat(model).allMatch(set::contains);
            IntBag bag = set.drain();
            List<Integer> drained =
                    IntStream.range(0, bag.size()).mapToObj(bag::get).toList();
            assertThat(drained).containsExactlyElementsOf(model).noneMatch(set::contains);
            assertThat(set.isEmpty()).isTrue();
        }
    }
}
