package quiver.internal.listeners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.events.EventChannel;
import quiver.index.PlacementListener;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.world.FrameObserver;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** Every kind of listener keeps the same rule, for every kind of throwable. */
class ThrowingListenersTest {
    private final Terrain terrain = new Terrain(4, 4, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final QuiverWorld world = QuiverWorld.builder()
            .capacity(4)
            .service(terrain, tiles)
            .with(new QuiverSystem() {})
            .build();
    private final List<Throwable> thrown = new ArrayList<>();

    @Nullable
    private Supplier<Throwable> failures;

    private static final class Bell {}

    static Stream<Supplier<Throwable>> throwables() {
        return Stream.of(IllegalStateException::new, AssertionError::new, IOException::new);
    }

    @ParameterizedTest
    @MethodSource("throwables")
    void events(Supplier<Throwable> kind) {
        EventChannel<Bell> bells = world.events(Bell.class);
        Bell outermost = bells.obtain();
        check(kind, () -> bells.subscribe(bell -> hear()), () -> bells.publish(bells.obtain()));
        assertThat(bells.obtain()).isSameAs(outermost);
    }

    @ParameterizedTest
    @MethodSource("throwables")
    void despawns(Supplier<Throwable> kind) {
        check(kind, () -> world.onDespawn(entity -> hear()), () -> world.delete(world.create()));
        assertThat(world.entityCount()).isZero();
    }

    @ParameterizedTest
    @MethodSource("throwables")
    void placements(Supplier<Throwable> kind) {
        check(
                kind,
                () -> tiles.addListener(new PlacementListener() {
                    @Override
                    public void placed(int entity, int x, int y) {
                        hear();
                    }

                    @Override
                    public void lifted(int entity) {}
                }),
                () -> tiles.place(world.create(), 1, 2, 2));
        assertThat(tiles.count(1)).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("throwables")
    void terrainChanges(Supplier<Throwable> kind) {
        check(
                kind,
                () -> terrain.addListener(new TerrainListener() {
                    @Override
                    public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
                        hear();
                    }

                    @Override
                    public void terrainReplaced() {}
                }),
                () -> terrain.set(1, 1, terrain.isWalkable(1, 1) ? TerrainType.WALL : TerrainType.FLOOR));
    }

    @ParameterizedTest
    @MethodSource("throwables")
    void frameObservers(Supplier<Throwable> kind) {
        check(
                kind,
                () -> world.observe(new FrameObserver() {
                    @Override
                    public void systemFinished(int index) {
                        hear();
                    }
                }),
                world::process);
    }

    /** Adds three listeners that throw, causes an event, and then causes one at which none throws. */
    private void check(Supplier<Throwable> kind, Runnable addListener, Runnable event) {
        for (int i = 0; i < 3; i++) {
            addListener.run();
        }
        failures = kind;
        assertThatThrownBy(event::run).isSameAs(thrown.get(0));
        assertThat(thrown).hasSize(3);
        assertThat(thrown.get(0).getSuppressed()).containsExactly(thrown.get(1), thrown.get(2));
        failures = null;
        event.run();
    }

    private void hear() {
        if (failures != null) {
            Throwable failure = failures.get();
            thrown.add(failure);
            throw Failures.rethrow(failure);
        }
    }
}
