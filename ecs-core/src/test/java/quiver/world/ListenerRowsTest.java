package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseEntitySystem;
import com.artemis.annotations.All;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import quiver.world.Fixtures.Frozen;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

/** Whoever hears that an entity with a marker has come or gone can read its row, whatever other listeners do. */
class ListenerRowsTest {
    @All(Position.class)
    static final class Doorman extends BaseEntitySystem {
        IntConsumer onArrival = entity -> {};

        @Override
        protected void inserted(int entity) {
            onArrival.accept(entity);
        }

        @Override
        protected void processSystem() {}
    }

    @All(Position.class)
    static final class Registrar extends BaseEntitySystem {
        final List<String> heard = new ArrayList<>();
        Positions positions;

        @Override
        protected void inserted(int entity) {
            heard.add("in at " + positions.x[positions.row(entity)]);
        }

        @Override
        protected void removed(int entity) {
            heard.add("out at " + positions.x[positions.row(entity)]);
        }

        @Override
        protected void processSystem() {}
    }

    private final Doorman doorman = new Doorman();
    private final Registrar registrar = new Registrar();
    private final QuiverWorld world =
            QuiverWorld.builder().with(doorman, registrar).build();

    @Test
    void ofANewcomerThatAListenerDespawns() {
        assertRowIsReadAfter(world::delete);
    }

    @Test
    void ofANewcomerThatAListenerStripsOfItsMarker() {
        assertRowIsReadAfter(world.getMapper(Position.class)::remove);
    }

    @Test
    void ofANewcomerThatAListenerDespawnsBeforeThrowing() {
        doorman.onArrival = entity -> {
            world.delete(entity);
            throw new IllegalStateException("full");
        };
        int entity = world.create();
        world.edit(entity).create(Position.class);

        assertThatThrownBy(world::process).hasMessage("full");

        assertThat(registrar.positions.row(entity)).isZero();
        world.process();
        assertThat(registrar.positions.size()).isZero();
    }

    @Test
    void theOrderOfRowsIsTheSameWhetherOrNotArtemisKnowsAnotherMarker() {
        assertThat(rowsAfter(asked -> {
                    asked.getMapper(Velocity.class);
                    return asked.table(Velocities.class)::add;
                }))
                .isEqualTo(rowsAfter(unasked -> unasked.table(Velocities.class)::add))
                .containsExactly(0, 1);
    }

    /** A load may or may not leave such a component in place, if it is transient. */
    @Test
    void theOrderOfRowsIsTheSameWhetherOrNotAListenerAddsAComponent() {
        assertThat(rowsAfter(each -> each.getMapper(Frozen.class)::create)).containsExactly(0, 1);
    }

    /** Two entities await their rows, and a listener changes the second. */
    private static List<Integer> rowsAfter(Function<QuiverWorld, IntConsumer> change) {
        Doorman doorman = new Doorman();
        QuiverWorld world = QuiverWorld.builder().with(doorman).build();
        Positions positions = world.table(Positions.class);
        IntConsumer changer = change.apply(world);
        doorman.onArrival = entity -> changer.accept(1);
        world.edit(world.create()).create(Position.class);
        world.edit(world.create()).create(Position.class);
        world.process();
        return List.of(positions.entity(0), positions.entity(1));
    }

    private void assertRowIsReadAfter(IntConsumer turnAway) {
        doorman.onArrival = turnAway;
        int entity = world.create();
        world.edit(entity).create(Position.class);
        world.process();

        assertThat(registrar.heard).containsExactly("in at 0.0", "out at 0.0");
        assertThat(registrar.positions.size()).isZero();
        assertThatThrownBy(() -> registrar.positions.row(entity)).isInstanceOf(IllegalArgumentException.class);
    }
}
