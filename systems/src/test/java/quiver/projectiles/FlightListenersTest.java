package quiver.projectiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.PlacementListener;
import quiver.index.TileIndex;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A placement listener changes a flight along row 0, on its starting tile or on a later one. */
class FlightListenersTest {
    private static final ProjectileType STONE = ProjectileType.of(Prefab.EMPTY, 0);

    private final Terrain terrain = new Terrain(10, 10, TerrainType.FLOOR);
    private final TileIndex tiles = new TileIndex(terrain);
    private final ActionQueue actions = new ActionQueue();
    private final ProjectileSystem flights = new ProjectileSystem(actions, Kinds.custom(0));
    private final QuiverWorld world =
            QuiverWorld.builder().service(terrain, tiles).with(actions, flights).build();
    private final List<Integer> landings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void aMirrorReplacesTheFlight(int column) {
        throwPast(column, stone -> flights.launch(STONE, stone, QuiverWorld.NO_ENTITY, column, 0, column, 9));

        assertThat(landings).containsExactly(Tile.of(column, 9));
        assertThat(flights.stepsTaken()).isEqualTo(column + 9);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void aFireEndsTheFlight(int column) {
        throwPast(column, world::delete);

        assertThat(landings).isEmpty();
        assertThat(flights.stepsTaken()).isEqualTo(column);
    }

    private void throwPast(int column, IntConsumer trap) {
        world.events(Landing.class).subscribe(landing -> landings.add(Tile.of(landing.x, landing.y)));
        tiles.addListener(new PlacementListener() {
            private boolean sprung;

            @Override
            public void placed(int entity, int x, int y) {
                if (x == column && !sprung) {
                    sprung = true;
                    trap.accept(entity);
                }
            }

            @Override
            public void lifted(int entity) {}
        });
        flights.launch(STONE, world.create(), QuiverWorld.NO_ENTITY, 0, 0, 9, 0);
        for (int frame = 0; frame < 60; frame++) {
            world.process();
        }
        assertThat(actions.size()).isZero();
    }
}
