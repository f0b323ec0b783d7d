package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

class ScatterTest {
    private static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.3f));
    private static final ShapeTemplate CRATE = ShapeTemplate.of(Shape.box(-0.4f, -0.4f, 0.4f, 0.4f));

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.02, 0.4, 0.9, 1})
    void theDensityIsTheShareOfAllowedTiles(double density) {
        IntArrayList placed = new IntArrayList();
        int count =
                new Scatter(600, 400, density, 8).place(1, (x, y) -> x % 2 == 0, (x, y) -> placed.add(Tile.of(x, y)));
        assertThat(count / (300.0 * 400)).isCloseTo(density, within(density * 0.07));
        assertThat(placed.toIntArray()).hasSize(count).isSorted();
        assertThat(placed.intStream().allMatch(tile -> Tile.x(tile) % 2 == 0)).isTrue();
    }

    @Test
    void objectsGatherWhereTheNoiseIsHigh() {
        Scatter scatter = new Scatter(400, 400, 0.1, 20);
        IntOpenHashSet placed = new IntOpenHashSet();
        scatter.place(1, TileFilter.ALL, (x, y) -> placed.add(Tile.of(x, y)));
        int[] bare = Model.tiles(400, 400, (x, y) -> scatter.chanceAt(x, y) == 0);
        int[] thick = Model.tiles(400, 400, (x, y) -> scatter.chanceAt(x, y) == 0.2f);
        assertThat(Math.min(bare.length, thick.length)).isGreaterThan(10_000);
        assertThat(IntStream.of(bare).filter(placed::contains).count()).isZero();
        assertThat((double) IntStream.of(thick).filter(placed::contains).count() / thick.length)
                .isCloseTo(0.2, within(0.02));
    }

    @Test
    void collidersShareTheTemplatesAndStandOnTheSameTiles() {
        Scatter scatter = new Scatter(100, 100, 0.05, 10);
        Colliders colliders = new Colliders();
        int count = scatter.place(4, TileFilter.ALL, colliders, List.of(STUMP, CRATE));

        List<ShapeTemplate> found = new ArrayList<>();
        scatter.place(4, TileFilter.ALL, (x, y) -> found.add(colliders.template(colliders.at(x + 0.5f, y + 0.5f))));
        assertThat(found).hasSize(count).hasSize(colliders.size()).containsOnly(STUMP, CRATE);
    }

    @Test
    void blockingTilesInTheOpenCutsNoWayOff() {
        LevelGenerator generator = LevelKind.CAVES.generator(120, 90);
        Terrain terrain = generator.generate(1);
        TileFilter open = TileFilter.inTheOpen(terrain);
        int count = new Scatter(120, 90, 0.8, 10)
                .place(
                        1,
                        (x, y) -> Tile.of(x, y) != generator.start() && open.allows(x, y),
                        (x, y) -> terrain.set(x, y, TerrainType.WALL));
        assertThat(count).isGreaterThan(300);
        assertThat(Model.isConnected(terrain, generator.start())).isTrue();
    }

    @Test
    void placingAllocatesNothing() {
        Scatter scatter = new Scatter(64, 64, 0.1, 10);
        long[] seed = {0};
        TileVisitor visitor = (x, y) -> seed[0] += x;
        assertThat(Allocation.bytesOnceWarm(5, () -> scatter.place(seed[0], TileFilter.ALL, visitor)))
                .isZero();
    }

    @Test
    void badInputIsRefused() {
        assertThatThrownBy(() -> new Scatter(9, 9, 1.5, 4)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> new Scatter(9, 9, 0.5, 0)).hasMessageContaining("patch size");
        assertThatThrownBy(() -> new Scatter(9, 9, 0.5, 4).place(1, TileFilter.ALL, new Colliders(), List.of()))
                .hasMessageContaining("at least one template");
    }
}
