package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.parallel.Workers;
import quiver.testing.Together;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Fixtures.Positions;

class RefusedChangesTest {
    @SystemGroup(SystemGroup.RENDERING)
    static final class Drawing extends Fixtures.Script {}

    static final class Unused extends Table<Fixtures.Position> {}

    private final Terrain terrain = new Terrain(4, 4, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final ActionQueue actions = new ActionQueue();
    private final ActionType wake = actions.define("wake", (entity, payload) -> {});
    private final Fixtures.Script logic = new Fixtures.Script();
    private final Drawing drawing = new Drawing();
    private final QuiverWorld world = QuiverWorld.builder()
            .service(terrain, tiles)
            .with(actions, logic, drawing)
            .build();
    private final QuiverWorld other =
            QuiverWorld.builder().service(terrain, new TileIndex(terrain)).build();
    private final Positions positions = world.table(Positions.class);
    private final int entity = tiles.spawn(Fixtures.MOVER, Kinds.CREATURE, 1, 1);
    private final long ticket = actions.schedule(wake, 5);

    private List<Runnable> changes() {
        return List.of(
                world::create,
                () -> world.spawn(Fixtures.MOVER),
                () -> world.delete(entity),
                () -> world.edit(entity),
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
                () -> actions.milliseconds().advanceBy(9),
                () -> actions.setPaused(true),
                () -> actions.setTimeScale(2),
                () -> world.random("dice").setPosition(1),
                () -> world.random("dice").reseed(1, "other dice"),
                () -> world.setDelta(1),
                () -> logic.setEnabled(false),
                () -> world.moveTo(other, world.handle(entity)));
    }

    private List<Runnable> edits() {
        return List.of(
                () -> world.getMapper(Fixtures.Health.class).create(entity),
                () -> world.getMapper(Fixtures.Position.class).remove(entity));
    }

    private List<Runnable> harmlessWhileDrawing() {
        return List.of(
                () -> world.events(Integer.class),
                () -> world.events(String.class).subscribe(event -> {}),
                () -> world.random("unused"),
                () -> world.table(Unused.class),
                () -> world.afterFrame(() -> {}),
                () -> world.getEntity(entity).isActive(),
                () -> actions.milliseconds().nextDue(),
                () -> actions.reserve(5000));
    }

    private void assertRefused(List<Runnable> changes, String message, Consumer<Runnable> attempt) {
        world.flush();
        world.random("dice");
        world.events(String.class);
        List<Long> before = List.of(world.stateHash(), other.stateHash());
        for (Runnable change : changes) {
            assertThatThrownBy(() -> attempt.accept(change))
                    .as("change %d", changes.indexOf(change))
                    .hasMessageContaining(message);
        }
        assertThat(List.of(world.stateHash(), other.stateHash())).isEqualTo(before);
    }

    private void draw(Runnable step) {
        drawing.step = step;
        world.redraw();
    }

    @Test
    void aParallelLoopChangesNothingShared() {
        for (List<Runnable> changes :
                List.of(changes(), edits(), harmlessWhileDrawing(), List.<Runnable>of(world::process))) {
            assertRefused(
                    changes,
                    "A parallel loop cannot",
                    change -> world.workers().run(1, 1, (worker, from, to) -> change.run()));
        }
    }

    @Test
    void norDoesALoopThatRunsInTheBackground() {
        assertRefused(changes(), "A parallel loop cannot", change -> {
            world.workers().start(1, 1, (worker, from, to) -> change.run());
            world.workers().finish();
        });
    }

    @Test
    void norDoesARenderingSystem() {
        assertRefused(changes(), "A rendering system cannot", this::draw);
        for (Runnable edit : edits()) {
            assertThatThrownBy(() -> draw(edit)).hasMessageContaining("A rendering system cannot add or remove");
        }
        harmlessWhileDrawing().forEach(this::draw);
        tiles.move(entity, 2, 2);
        assertThat(tiles.x(entity)).isEqualTo(2);
    }

    @Test
    void norDoesALoopOfOtherWorkers() {
        try (Workers others = new Workers(2)) {
            assertRefused(
                    changes(),
                    "since another thread runs the world",
                    change -> Together.run(others, (worker, from, to) -> {
                        if (worker == 1) {
                            change.run();
                        }
                    }));
        }
    }

    @Test
    void anotherThreadMayTakeOverBetweenFramesButNotDuringOne() {
        CompletableFuture.runAsync(() -> tiles.move(entity, 2, 2)).join();
        CompletableFuture.runAsync(world::process).join();
        logic.step =
                () -> CompletableFuture.runAsync(() -> tiles.move(entity, 3, 3)).join();
        assertThatThrownBy(world::process).hasMessageContaining("cannot move an entity, since another thread");
        assertThat(tiles.x(entity)).isEqualTo(2);
    }

    @Test
    void wholeWorldsMayBeTheItemsOfALoop() {
        List<QuiverWorld> worlds = List.of(world, other);
        logic.step = world::create;
        try (Workers others = new Workers(2)) {
            Together.run(others, (worker, from, to) -> {
                worlds.get(from).reset(1);
                worlds.get(from).create();
                worlds.get(from).process();
            });
        }
        assertThat(worlds).extracting(QuiverWorld::entityCount).containsExactly(2, 1);
    }

    @Test
    void drawingReadsARowThatNoSyncHasMadeYetAsZerosAndDoesNotMakeIt() {
        int late = world.create();
        world.getMapper(Fixtures.Position.class).create(late);
        positions.x[positions.row(entity)] = 7;
        draw(() -> assertThat(positions.x[positions.row(late)]).isZero());
        assertThat(positions.size()).isEqualTo(1);
    }

    @Test
    void theTestOfAQueryCannotChangeTheIndex() {
        int second = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
        TileQueries movers = tiles.where(found -> {
            tiles.move(found, 3, 3);
            return true;
        });
        assertThatThrownBy(() -> movers.first(1, 1, Kinds.ANY)).hasMessageContaining("where() cannot move");
        TileQueries killers = tiles.where(found -> {
            world.delete(found);
            return true;
        });
        assertThatThrownBy(() -> killers.first(1, 1, Kinds.ANY)).hasMessageContaining("where() cannot");
        assertThat(tiles.isOnMap(second)).as("the dead never stay on the map").isFalse();
        tiles.move(entity, 3, 3);
    }

    @Test
    void aRowThatNoSyncHasMadeYetIsRefused() {
        int late = world.create();
        world.getMapper(Fixtures.Position.class).create(late);
        assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> positions.row(late)))
                .hasMessageStartingWith("A parallel loop cannot add a row");
    }
}
