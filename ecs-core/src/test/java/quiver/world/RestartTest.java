package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.managers.GroupManager;
import com.artemis.managers.TagManager;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import quiver.state.Snapshot;

class RestartTest {
    private final QuiverWorld world = build();

    @RepeatedTest(10)
    void idsAreHandedOutInTheSameOrderAfterALoad(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition() * 7919L);
        QuiverWorld other = build();
        churn(other, random.nextLong(), random.nextInt(40));
        if (repetition.getCurrentRepetition() % 3 == 0) {
            IntStream.range(0, 5000).forEach(i -> world.create());
            IntStream.range(0, 5000).forEach(world::delete);
            world.flush();
            world.getEntityManager().reset();
        }
        churn(world, random.nextLong(), random.nextInt(40));

        other.restore(world.snapshot());

        assertThat(other.stateHash()).isEqualTo(world.stateHash());
        long seed = random.nextLong();
        assertThat(churn(other, seed, 40)).isEqualTo(churn(world, seed, 40));
    }

    @Test
    void theTimeThatALoadTookIsNotCaughtUp() {
        world.restore(world.snapshot());
        assertThat(world.advance(2)).isEqualTo(1);
        assertThat(world.advance(2)).isEqualTo(Clock.MAX_CATCH_UP_STEPS);
    }

    @Test
    void aResetHandsOutIdsFromZeroAndListenersHearOnlyOfRealEntities() {
        churn(world, 1, 30);
        world.flush();
        Set<Integer> known = new HashSet<>();
        IntStream.range(0, 2000).filter(world::isAlive).forEach(known::add);
        world.getAspectSubscriptionManager()
                .get(Aspect.all())
                .addSubscriptionListener(new EntitySubscription.SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {
                        IntStream.range(0, entities.size())
                                .forEach(i ->
                                        assertThat(known.add(entities.get(i))).isTrue());
                    }

                    @Override
                    public void removed(IntBag entities) {
                        IntStream.range(0, entities.size())
                                .forEach(i -> assertThat(known.remove(entities.get(i)))
                                        .isTrue());
                    }
                });
        Snapshot snapshot = world.snapshot();
        int population = world.entityCount();

        world.reset(0);
        assertThat(known).isEmpty();
        assertThat(IntStream.generate(world::create).limit(300).toArray())
                .isEqualTo(IntStream.range(0, 300).toArray());
        world.flush();
        world.restore(snapshot);
        assertThat(known).hasSize(population);
    }

    @Test
    void tagsAndGroupsAreSavedAndMoved() {
        List<Integer> entities = List.of(world.create(), world.create(), world.create());
        world.getSystem(TagManager.class).register("boss", entities.get(1));
        List.of(2, 0, 1).forEach(i -> world.getSystem(GroupManager.class).add(entities.get(i), "guards"));
        QuiverWorld loaded = build();
        loaded.restore(world.snapshot());
        QuiverWorld next = build();

        assertThat(loaded.getSystem(GroupManager.class).getEntities("guards").get(0))
                .isSameAs(loaded.getEntity(2));
        int boss = next.require(loaded.moveTo(next, loaded.handle(1))[0]);
        assertThat(next.getSystem(TagManager.class).getEntityId("boss")).isEqualTo(boss);
        assertThat(next.getSystem(GroupManager.class).isInGroup(boss, "guards")).isTrue();
    }

    @Test
    void listenersCanTellARestartFromPlayAndCannotSpoilIt() {
        List<Object> heard = new ArrayList<>();
        world.create();
        Snapshot snapshot = world.snapshot();
        world.create();
        world.events(Restart.class).subscribe(restart -> heard.add(restart + " of " + world.entityCount()));
        world.onDespawn(entity -> {
            heard.add(world.isRearranging());
            if (entity == 0) {
                world.create();
                throw new IllegalStateException("failed");
            }
        });

        assertThatThrownBy(() -> world.restore(snapshot)).hasMessage("failed");

        assertThat(heard).containsExactly(true, true, true, "LOAD of 1");
        assertThat(world.isRearranging()).isFalse();
    }

    @Test
    void aSystemCannotResetSaveOrLoadItsWorld() {
        Snapshot snapshot = world.snapshot();
        int entity = world.create();
        world.getAspectSubscriptionManager()
                .get(Aspect.all())
                .addSubscriptionListener(new EntitySubscription.SubscriptionListener() {
                    @Override
                    public void inserted(IntBag entities) {
                        assertThatThrownBy(() -> world.reset(0)).hasMessageContaining("between frames");
                        assertThatThrownBy(world::snapshot).hasMessageContaining("between frames");
                        assertThatThrownBy(() -> world.restore(snapshot)).hasMessageContaining("between frames");
                    }

                    @Override
                    public void removed(IntBag entities) {}
                });
        world.process();
        assertThat(world.isAlive(entity)).isTrue();
    }

    /** Ends between frames, with despawns that are yet to be purged. Returns the handles that it was given. */
    private static List<Long> churn(QuiverWorld world, long seed, int frames) {
        Random random = new Random(seed);
        List<Long> handles = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            world.process();
            for (int i = random.nextInt(frame % 9 == 0 ? 150 : 5); i > 0; i--) {
                handles.add(world.handle(world.create()));
            }
            for (int i = random.nextInt(60); i > 0; i--) {
                world.delete(random.nextInt(200));
            }
        }
        return handles;
    }

    private static QuiverWorld build() {
        return QuiverWorld.builder()
                .capacity(8)
                .with(new TagManager(), new GroupManager())
                .build();
    }
}
