package quiver.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quiver.world.Handle;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

class LookaheadTest {
    private final ActionQueue queue = new ActionQueue();
    private final QuiverWorld world = QuiverWorld.builder().with(queue).build();
    private final List<Integer> prefetched = new ArrayList<>();
    private final List<Integer> fired = new ArrayList<>();
    private final ActionType act = queue.define("act", (entity, payload) -> {
        if (entity != QuiverWorld.NO_ENTITY) {
            fired.add(entity);
            assertThat(prefetched.size() - fired.size()).isLessThan(Prefetcher.BATCH);
        }
    });

    @BeforeEach
    void listen() {
        queue.milliseconds().prefetchWith((entities, count) -> {
            Arrays.stream(entities, 0, count).forEach(prefetched::add);
            return 0;
        });
    }

    @Test
    void showsEachLivingTargetOnceJustBeforeItsActionFires() {
        Random random = new Random(1);
        for (int i = 0; i < 2 * Prefetcher.ENTITIES_IN_CACHE; i++) {
            int entity = world.create();
            long ticket =
                    queue.schedule(act, 1 + random.nextInt(40), i % 7 == 0 ? Handle.NONE : world.handle(entity), 0);
            switch (random.nextInt(8)) {
                case 0 -> queue.cancel(ticket);
                case 1 -> world.delete(entity);
                default -> {}
            }
        }
        queue.milliseconds().advanceBy(40);
        assertThat(prefetched).hasSizeGreaterThan(Prefetcher.ENTITIES_IN_CACHE).isEqualTo(fired);
    }

    @Test
    void leavesASmallWorldAlone() {
        queue.schedule(act, 1, world.handle(world.create()), 0);
        world.process();
        assertThat(fired).hasSize(1);
        assertThat(prefetched).isEmpty();
    }
}
