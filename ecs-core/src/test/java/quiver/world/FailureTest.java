package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.Manager;
import com.artemis.annotations.All;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Frozen;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Script;
import quiver.world.Fixtures.Velocities;

/** A game that catches an exception and goes on finds its world whole. */
class FailureTest {
    /** Shares its subscription with the table of positions, and is told before it. */
    @All(Position.class)
    static final class Fragile extends BaseEntitySystem {
        boolean failing;

        @Override
        protected void removed(int entity) {
            if (failing) {
                throw new IllegalStateException("broken");
            }
        }

        @Override
        protected void processSystem() {}
    }

    @All(Health.class)
    static final class Census extends BaseEntitySystem {
        final List<String> heard = new ArrayList<>();

        @Override
        protected void inserted(int entity) {
            heard.add("+" + entity);
        }

        @Override
        protected void removed(int entity) {
            heard.add("-" + entity);
        }

        @Override
        protected void processSystem() {}
    }

    static final class Obituaries extends Manager {
        final List<Integer> heard = new ArrayList<>();

        @Override
        public void deleted(Entity entity) {
            heard.add(entity.getId());
        }
    }

    private final Fragile fragile = new Fragile();
    private final Census census = new Census();
    private final Obituaries obituaries = new Obituaries();
    private final Script script = new Script();
    private final QuiverWorld world = QuiverWorld.builder()
            .with(fragile, census, obituaries, script, new Drift())
            .build();
    private final Positions positions = world.table(Positions.class);
    private final Velocities velocities = world.table(Velocities.class);

    @Test
    void aSubscriptionListenerThatThrowsCostsTheOthersNothing() {
        Prefab prefab = Fixtures.MOVER.with(Health.class);
        int doomed = world.spawn(prefab);
        world.process();
        world.delete(doomed);
        int born = world.spawn(prefab);
        fragile.failing = true;
        assertThatThrownBy(world::process).hasMessage("broken");
        world.process();

        assertThat(census.heard).containsExactly("+0", "-0", "+1");
        assertThat(obituaries.heard).containsExactly(doomed);
        assertThat(fragile.getEntityIds().size()).isEqualTo(1);
        assertThat(positions.size()).isEqualTo(1);
        assertThat(positions.x[positions.row(born)]).isEqualTo(1);
        assertThat(world.spawn(prefab)).isEqualTo(doomed);
        assertThat(positions.x[positions.row(doomed)]).isZero();
    }

    @Test
    void aDespawnListenerThatThrowsDoesNotLeaveHalfAnEntity() {
        List<Integer> heard = new ArrayList<>();
        world.onDespawn(heard::add);
        world.onDespawn(entity -> {
            throw new IllegalStateException("broken");
        });
        int entity = world.create();
        assertThatThrownBy(() -> world.delete(entity)).hasMessage("broken");

        assertThat(heard).containsExactly(entity);
        assertThat(world.isAlive(entity)).isFalse();
    }

    @Test
    void aContestedRowLeavesEveryOtherRowWithItsEntity() {
        int frozen = world.spawn(Fixtures.MOVER);
        int mover = world.spawn(Fixtures.MOVER);
        positions.tag[positions.row(mover)] = 42;
        script.step = () -> {
            int[] dx = velocities.dx;
            IntStream.range(0, 1000).forEach(i -> velocities.add(world.create()));
            dx[velocities.row(frozen)] = 5;
            velocities.dx[velocities.row(frozen)] = 6;
            world.getMapper(Frozen.class).create(frozen);
        };
        assertThatThrownBy(world::process).hasMessageStartingWith("Velocities.dx grew while");
        assertThat(positions.tag[positions.row(mover)]).isEqualTo(42);

        script.step = () -> {};
        world.process();
        assertThat(positions.x[positions.row(mover)]).isEqualTo(1);
    }

    public static final class Unbuildable extends Component {
        public Unbuildable() {
            throw new UnsupportedOperationException("never");
        }
    }

    @Test
    void aReservationThatThrowsIsForgotten() {
        long before = world.stateHash();
        assertThatThrownBy(() -> world.reserve(Prefab.EMPTY.with(Health.class).with(Unbuildable.class), 10))
                .hasMessage("never");

        world.reserve(Fixtures.MOVER, 10);

        assertThat(world.stateHash()).isEqualTo(before);
        assertThat(world.getMapper(Health.class).has(world.create())).isFalse();
        assertThatThrownBy(() -> world.reserve(Fixtures.MOVER, -1)).hasMessageContaining("not -1");
    }

    @Test
    void aReservationAmidChangesRunsNoRuleAndLeavesThemPending() {
        List<String> heard = new ArrayList<>();
        world.onDespawn(entity -> heard.add("despawned"));
        world.getAspectSubscriptionManager().get(Aspect.all()).addSubscriptionListener(new SubscriptionListener() {
            @Override
            public void inserted(IntBag entities) {
                heard.add("inserted " + entities.size());
            }

            @Override
            public void removed(IntBag entities) {
                heard.add("removed");
            }
        });
        world.create();

        world.reserve(Prefab.EMPTY.with(Health.class, health -> heard.add("initialised")), 10);
        assertThat(heard).isEmpty();
        world.process();

        assertThat(heard).containsExactly("inserted 1");
        assertThat(world.create()).isEqualTo(1);
    }

    @Test
    void anObserverMayDespawnAfterTheLastSystem() {
        int entity = world.spawn(Fixtures.MOVER);
        world.observe(new FrameObserver() {
            @Override
            public void frameStarted() {}

            @Override
            public void systemsStarted() {}

            @Override
            public void systemFinished(int index) {
                if (index == world.systems().size() - 1) {
                    world.delete(entity);
                }
            }

            @Override
            public void frameFinished() {}
        });
        world.process();

        assertThat(world.spawn(Fixtures.MOVER)).isEqualTo(entity);
        assertThat(positions.x[positions.row(entity)]).isZero();
    }
}
