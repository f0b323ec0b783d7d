package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Frozen;
import quiver.world.Fixtures.LaterScript;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Script;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

/** Random changes through every door that Artemis and Quiver have, against a map of plain objects. */
class WorldModelTest {
    private static final class Model {
        Float x;
        Integer dx;
        boolean frozen;
    }

    private final Script before = new Script();
    private final Script after = new LaterScript();
    private final QuiverWorld world =
            QuiverWorld.builder().capacity(2).with(before, new Drift(), after).build();
    private final Positions positions = world.table(Positions.class);
    private final Velocities velocities = world.table(Velocities.class);
    private final ComponentMapper<Frozen> frozen = world.getMapper(Frozen.class);
    private final Archetype resting = new ArchetypeBuilder().add(Position.class).build(world);
    private final EntityTransmuter halt =
            new EntityTransmuterFactory(world).remove(Velocity.class).build();
    private final Map<Long, Model> living = new HashMap<>();
    private final List<Long> handles = new ArrayList<>();
    private final List<Long> dead = new ArrayList<>();
    private Random random;

    @RepeatedTest(12)
    void agreesWithPlainObjectsUnderRandomChurn(RepetitionInfo repetition) {
        random = new Random(repetition.getCurrentRepetition());
        before.step = this::changeSome;
        after.step = () -> {
            living.values().stream()
                    .filter(m -> m.x != null && m.dx != null && !m.frozen)
                    .forEach(m -> m.x += (float) m.dx);
            compare();
            changeSome();
        };
        for (int frame = 0; frame < 120; frame++) {
            changeSome();
            world.process();
            compare();
        }
        assertThat(dead).isNotEmpty().allMatch(handle -> world.resolve(handle) == QuiverWorld.NO_ENTITY);
    }

    private void changeSome() {
        for (int changes = random.nextInt(40) == 0 ? 1500 : random.nextInt(30); changes > 0; changes--) {
            if (handles.isEmpty() || random.nextInt(4) == 0) {
                spawn();
            } else {
                change(random.nextBoolean() ? handles.size() - 1 : random.nextInt(handles.size()));
            }
        }
    }

    private void spawn() {
        Model model = new Model();
        int way = random.nextInt(4);
        int entity = way == 0
                ? world.createEntity().getId()
                : way == 1 ? world.create(resting) : world.spawn(Fixtures.MOVER);
        model.x = way == 0 ? null : 0f;
        model.dx = way < 2 ? null : 1;
        handles.add(world.handle(entity));
        assertThat(living.put(world.handle(entity), model)).isNull();
    }

    private void change(int index) {
        long handle = handles.get(index);
        Model model = living.get(handle);
        int entity = world.require(handle);
        switch (random.nextInt(9)) {
            case 0, 1 -> {
                world.despawn(handle);
                frozen.create(entity);
                living.remove(handle);
                dead.add(handles.remove(index));
            }
            case 2 -> {
                positions.add(entity);
                model.x = model.x == null ? 0f : model.x;
            }
            case 3 -> {
                positions.remove(entity);
                model.x = null;
            }
            case 4, 5 -> {
                world.edit(entity).create(Velocity.class);
                int row = velocities.row(entity);
                model.dx = random.nextInt(9);
                velocities.dx[row] = model.dx;
            }
            case 6 -> {
                halt.transmute(entity);
                model.dx = null;
            }
            default -> {
                model.frozen = !model.frozen;
                frozen.set(entity, model.frozen);
            }
        }
    }

    private void compare() {
        assertThat(world.entityCount()).isEqualTo(living.size());
        assertThat(positions.size())
                .isEqualTo(living.values().stream().filter(m -> m.x != null).count());
        assertThat(velocities.size())
                .isEqualTo(living.values().stream().filter(m -> m.dx != null).count());
        assertThat(living.entrySet()).allMatch(entry -> matches(world.require(entry.getKey()), entry.getValue()));
    }

    private boolean matches(int entity, Model model) {
        return Objects.equals(model.x, positions.has(entity) ? positions.x[positions.row(entity)] : null)
                && Objects.equals(model.dx, velocities.has(entity) ? velocities.dx[velocities.row(entity)] : null)
                && model.frozen == frozen.has(entity);
    }
}
