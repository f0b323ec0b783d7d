package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Health;
import quiver.world.Fixtures.LaterScript;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Script;
import quiver.world.Fixtures.Velocities;

class ArtemisTrapsTest {
    @All(Health.class)
    static final class Regenerate extends IteratingSystem {
        ComponentMapper<Health> health;

        @Override
        protected void process(int entity) {
            health.get(entity).points++;
        }
    }

    private final Script first = new Script();
    private final Script second = new LaterScript();
    private final QuiverWorld world = QuiverWorld.builder()
            .with(first, second, new Regenerate(), new Drift())
            .build();
    private final ComponentMapper<Health> health = world.getMapper(Health.class);
    private final Positions positions = world.table(Positions.class);

    private List<String> listenTo(Aspect.Builder aspect, IntConsumer onRemoved) {
        List<String> heard = new ArrayList<>();
        world.getAspectSubscriptionManager()
                .get(aspect)
                .addSubscriptionListener(new EntitySubscription.SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {
                        heard.add("+" + entities.get(0));
                    }

                    @Override
                    public void removed(IntBag entities) {
                        heard.add("-" + entities.get(0));
                        onRemoved.accept(entities.get(0));
                    }
                });
        return heard;
    }

    @Test
    void ordinarySystemsWorkUnchangedAndCanBeDisabled() {
        Health points = health.create(world.create());
        world.process();
        world.getSystem(Regenerate.class).setEnabled(false);
        world.process();
        assertThat(points.points).isEqualTo(1);
    }

    @Test
    void aHandleDoesNotFollowItsRecycledId() {
        int entity = world.create();
        long handle = world.handle(entity);
        world.despawn(handle);
        world.process();

        assertThat(world.create()).isEqualTo(entity);
        assertThat(world.resolve(handle)).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThatThrownBy(() -> world.despawn(handle)).hasMessageContaining("names no living entity");
        assertThatThrownBy(() -> world.despawn(1)).hasMessageContaining("an entity id, not a handle");
        assertThat(world.isAlive(entity)).isTrue();
    }

    @Test
    @SuppressWarnings("deprecation")
    void anIdInPlaceOfAHandleIsNotTakenForADeadEntity() {
        int first = world.create();
        long keptInALong = world.create();

        assertThatThrownBy(() -> world.resolve(first)).hasMessageContaining("0 is an entity id, not a handle");
        assertThatThrownBy(() -> world.resolve(keptInALong)).hasMessageContaining("1 is an entity id, not a handle");
        assertThat(world.resolve(Handle.NONE)).isEqualTo(QuiverWorld.NO_ENTITY);
    }

    @Test
    void deletedUnbornAndImpossibleIdsAreNotAlive() {
        int entity = world.create();
        world.delete(entity);
        assertThat(List.of(entity, entity + 1, -1, Integer.MAX_VALUE))
                .noneMatch(world::isAlive)
                .noneMatch(positions::has);
        assertThatThrownBy(() -> world.edit(7)).hasMessage("Entity 7 was never created.");
    }

    @Test
    void aComponentGivenToADeletedEntityDoesNotHauntItsId() {
        int entity = world.create();
        first.step = () -> world.delete(entity);
        second.step = () -> health.create(entity).points = 99;
        world.process();

        assertThat(world.create()).isEqualTo(entity);
        assertThat(health.has(entity)).isFalse();
    }

    @Test
    void aComponentOnAnIdNeverCreatedIsRefused() {
        assertThatThrownBy(() -> health.create(5)).hasMessageEndingWith(" 5");
        world.process();
        assertThat(health.has(5)).isFalse();
    }

    @Test
    void deletingAFreeIdSparesItsNextOwner() {
        int entity = world.create();
        world.delete(entity);
        world.process();

        world.delete(entity);
        Health points = health.create(world.create());
        world.process();

        assertThat(world.isAlive(entity)).isTrue();
        assertThat(points.points).isEqualTo(1);
    }

    @Test
    void deletingFromTwoSystemsIsHeardOnce() {
        List<String> heard = listenTo(Aspect.all(), entity -> {});
        List<Integer> despawned = new ArrayList<>();
        world.onDespawn(despawned::add);
        world.onDespawn(world::delete);
        int entity = world.create();
        first.step = () -> world.delete(entity);
        second.step = first.step;
        world.process();

        assertThat(heard).containsExactly("+0", "-0");
        assertThat(despawned).containsExactly(entity);
    }

    @Test
    void anEntityThatCameAndWentWithinASystemLeavesNoTrace() {
        List<String> heard = listenTo(Aspect.all(Position.class), entity -> {});
        first.step = () -> world.delete(world.spawn(Fixtures.MOVER));
        world.process();

        assertThat(heard).isEmpty();
        assertThat(world.table(Velocities.class).size()).isZero();
    }

    @Test
    void removingAndAddingARowWithinASystemGivesZeros() {
        int entity = world.spawn(Prefab.EMPTY.withRow(Positions.class, (table, row) -> table.x[row] = 5));
        first.step = () -> {
            positions.remove(entity);
            positions.add(entity);
        };
        world.process();
        assertThat(positions.x[positions.row(entity)]).isZero();
    }

    @Test
    void aRowIsReadableInRemovedAfterADeleteAndAfterARemove() {
        List<Float> read = new ArrayList<>();
        listenTo(Aspect.all(Position.class), entity -> read.add(positions.x[positions.row(entity)]));
        Prefab prefab = Prefab.EMPTY.withRow(Positions.class, (table, row) -> table.x[row] = 5);
        int deleted = world.spawn(prefab);
        int stripped = world.spawn(prefab);
        first.step = () -> world.delete(deleted);
        second.step = () -> positions.remove(stripped);
        world.process();
        assertThat(read).containsExactly(5f, 5f);
    }

    @Test
    void aTableFirstUsedAfterADeleteGivesTheDeadNoRow() {
        QuiverWorld late =
                QuiverWorld.builder().with(new Script(), new LaterScript()).build();
        int entity = late.spawn(Prefab.EMPTY.with(Position.class));
        late.getSystem(Script.class).step = () -> late.delete(entity);
        late.getSystem(LaterScript.class).step = () -> late.table(Positions.class);
        late.process();
        assertThat(late.table(Positions.class).size()).isZero();
    }

    @Test
    void aGrowingGameDoesNotCopyItsEntityListEveryFrame() {
        QuiverWorld big =
                QuiverWorld.builder().capacity(20_000).with(new Regenerate()).build();
        Prefab prefab = Prefab.EMPTY.with(Health.class);
        for (int i = 0; i < 10_000; i++) {
            big.spawn(prefab);
        }
        long bytesPerFrame = Allocation.bytesOnceWarm(20, () -> {
                    big.spawn(prefab);
                    big.process();
                })
                / 20;
        assertThat(bytesPerFrame)
                .as("only the entity and its unpooled component")
                .isLessThan(200);
    }

    @Test
    void aReservedWorldTakesARecordBurstWithoutGarbage() {
        world.reserve(Fixtures.MOVER, 5000);
        int[] entities = new int[5000];
        int[] burst = {0};
        long bytes = Allocation.bytesOnceWarm(1, () -> {
            burst[0] += 2500;
            for (int i = 0; i < burst[0]; i++) {
                entities[i] = world.spawn(Fixtures.MOVER);
            }
            world.process();
            for (int i = 0; i < burst[0]; i++) {
                world.delete(entities[i]);
            }
            world.process();
        });
        assertThat(bytes).isZero();
    }

    @Test
    void aSystemMaySpawnWhileTheWorldIsStillBeingBuilt() {
        QuiverWorld eager = QuiverWorld.builder()
                .with(
                        new QuiverSystem() {
                            @Override
                            protected void initialize() {
                                getWorld().spawn(Fixtures.MOVER);
                            }

                            @Override
                            protected void processSystem() {}
                        },
                        new Drift())
                .build();
        eager.process();
        assertThat(eager.table(Positions.class).x[0]).isEqualTo(1);
    }

    @Test
    void aFrameCannotBeStartedFromInsideOne() {
        first.step = world::process;
        assertThatThrownBy(world::process).hasMessageContaining("between frames");
        first.step = () -> {};
        world.process();
        assertThat(world.clock().frames()).isEqualTo(2);
    }
}
