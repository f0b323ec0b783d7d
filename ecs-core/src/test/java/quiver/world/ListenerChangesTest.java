package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.Fixtures.Health;

/** Listeners that come and go, in syncs with few changes and with so many that Artemis takes them in. */
class ListenerChangesTest {
    private static final class Game {
        final List<String> log = new ArrayList<>();
        final World world;
        final EntitySubscription subscription;

        Game(World world, Aspect.Builder aspect) {
            this.world = world;
            subscription = world.getAspectSubscriptionManager().get(aspect);
        }

        SubscriptionListener listen(String name, Consumer<SubscriptionListener> onInserted) {
            SubscriptionListener listener = new SubscriptionListener() {
                @Override
                public void inserted(IntBag entities) {
                    log.add(name + " " + entities.size());
                    onInserted.accept(this);
                }

                @Override
                public void removed(IntBag entities) {}
            };
            subscription.addSubscriptionListener(listener);
            return listener;
        }

        SubscriptionListener listen(String name) {
            return listen(name, self -> {});
        }

        void spawn(int count) {
            for (int i = 0; i < count; i++) {
                world.getMapper(Health.class).create(world.create());
            }
            world.process();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3000})
    void theLastListenerMayRemoveItself(int spawns) {
        assertLikeStock(spawns, game -> {
            game.listen("always");
            game.listen("once", game.subscription::removeSubscriptionListener);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3000})
    void removingAListenerLeavesTheOthersInArtemisOrder(int spawns) {
        assertLikeStock(spawns, game -> {
            SubscriptionListener first = game.listen("first");
            game.listen("second");
            game.listen("third");
            game.world.process();
            game.subscription.removeSubscriptionListener(first);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3000})
    void aListenerThatAnotherReplacesHearsNoMore(int spawns) {
        assertLikeStock(spawns, game -> {
            List<SubscriptionListener> panels = new ArrayList<>();
            game.listen("screen", self -> {
                game.subscription.removeSubscriptionListener(panels.get(panels.size() - 1));
                panels.add(game.listen("panel " + panels.size()));
            });
            panels.add(game.listen("panel 0"));
        });
    }

    @Test
    void aRemovalThatArtemisFailsOnIsRefusedInASmallSyncToo() {
        Game game = new Game(QuiverWorld.builder().build(), Aspect.all(Health.class));
        game.listen("once", game.subscription::removeSubscriptionListener);
        game.listen("always");

        assertThatThrownBy(() -> game.spawn(1)).hasMessageContaining("Remove it after");
    }

    private static void assertLikeStock(int spawns, Consumer<Game> setUp) {
        for (Aspect.Builder aspect : List.of(Aspect.all(Health.class), Aspect.all())) {
            Game stock = new Game(new World(), aspect);
            Game ours = new Game(QuiverWorld.builder().build(), aspect);
            for (Game game : List.of(stock, ours)) {
                setUp.accept(game);
                game.world.process();
                game.spawn(spawns);
                game.spawn(spawns);
            }
            assertThat(ours.log).isNotEmpty().isEqualTo(stock.log);
        }
    }
}
