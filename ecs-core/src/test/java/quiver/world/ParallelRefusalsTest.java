package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Fixtures.Positions;

class ParallelRefusalsTest {
    static final class Unused extends Table<Fixtures.Position> {}

    private final Terrain terrain = new Terrain(4, 4, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final ActionQueue actions = new ActionQueue();
    private final ActionType wake = actions.define("wake", (entity, payload) -> {});
    private final QuiverWorld world =
            QuiverWorld.builder().service(terrain, tiles).with(actions).build();
    private final Positions positions = world.table(Positions.class);
    private final int entity = tiles.spawn(Fixtures.MOVER, Kinds.CREATURE, 1, 1);
    private final long ticket = actions.schedule(wake, 5);

    @Test
    void everyChangeToSharedStateIsRefusedAndChangesNothing() {
        List<Runnable> changes = List.of(
                world::create,
                () -> world.spawn(Fixtures.MOVER),
                () -> world.delete(entity),
                () -> world.edit(entity),
                () -> world.events(Integer.class),
                () -> world.random("unused"),
                () -> world.table(Unused.class),
                () -> world.getMapper(Fixtures.Health.class).create(entity),
                () -> world.getMapper(Fixtures.Position.class).remove(entity),
                () -> world.afterFrame(() -> {}),
                () -> world.random("dice").nextLong(),
                () -> world.events(String.class).publish("event"),
                () -> positions.add(entity),
                () -> positions.remove(entity),
                () -> tiles.move(entity, 2, 2),
                () -> tiles.place(entity, Kinds.OBJECT, 2, 2),
                () -> tiles.spawn(Fixtures.MOVER, Kinds.OBJECT, 2, 2),
                () -> tiles.lift(entity),
                () -> tiles.lift(entity, Kinds.OBJECT),
                () -> tiles.remove(entity),
                () -> terrain.set(0, 0, TerrainType.WALL),
                () -> terrain.replace(List.of(TerrainType.WALL), new byte[16]),
                () -> actions.schedule(wake, 1),
                () -> actions.repeat(wake, 1, 1),
                () -> actions.cancel(ticket),
                () -> actions.reschedule(ticket, 9),
                () -> actions.reserve(5000),
                () -> actions.milliseconds().advanceBy(9));
        world.flush();
        world.random("dice");
        world.events(String.class);
        long before = world.stateHash();
        for (Runnable change : changes) {
            assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> change.run()))
                    .as("change %d", changes.indexOf(change))
                    .hasMessageStartingWith("A parallel loop cannot");
        }
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void aRowThatNoSyncHasMadeYetIsRefused() {
        int late = world.create();
        world.getMapper(Fixtures.Position.class).create(late);
        assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> positions.row(late)))
                .hasMessageStartingWith("A parallel loop cannot add a row");
    }
}
