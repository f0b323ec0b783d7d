package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class PlacerTest {
    @ParameterizedTest
    @EnumSource
    void everyFreeTileIsGivenOnce(LevelKind kind) {
        LevelGenerator generator = kind.generator(40, 25);
        Terrain terrain = generator.generate(3);
        Placer placer = new Placer(terrain, 1);
        placer.reserve((x, y) -> x == 20);
        Stamp vault = placer.stamp(Vault.parse("...\n.#.\n...", Vault.LEGEND));
        Room room = generator.rooms().get(0);
        TileFilter free = (x, y) -> terrain.isWalkable(x, y) && x != 20 && !vault.covers(x, y);

        assertThat(all(() -> placer.freeTile(room)))
                .isNotEmpty()
                .isEqualTo(Model.tiles(40, 25, (x, y) -> free.allows(x, y) && room.contains(x, y)));
        assertThat(all(() -> placer.freeTile(TileFilter.ALL)))
                .isEqualTo(Model.tiles(40, 25, (x, y) -> free.allows(x, y) && !room.contains(x, y)));
        assertThat(all(() -> placer.freeTile(vault))).hasSize(8);
    }

    /** In the small map guessing finds the tiles, and in the large one counting does. */
    @ParameterizedTest
    @ValueSource(ints = {3, 50})
    void eachTileIsAsLikelyAsAnother(int side) {
        Terrain terrain = new Terrain(side, side, TerrainType.FLOOR);
        int[] counts = new int[3];
        for (int seed = 0; seed < 900; seed++) {
            counts[Tile.x(new Placer(terrain, seed).freeTile((x, y) -> x < 3 && y == 1))]++;
        }
        assertThat(IntStream.of(counts)).allMatch(count -> count > 250 && count < 350);
    }

    @ParameterizedTest
    @EnumSource
    void eachFarTileIsTheLongestWalkFromThoseBefore(LevelKind kind) {
        Terrain terrain = kind.generator(50, 30).generate(5);
        TileFilter open = TileFilter.inTheOpen(terrain);

        int[] picked = new Placer(terrain, 1).farApart(4, open);

        assertThat(picked).hasSize(4).doesNotHaveDuplicates();
        for (int i = 1; i < picked.length; i++) {
            Map<Integer, Integer> steps = stepsFrom(terrain, Arrays.copyOf(picked, i));
            assertThat(steps.get(picked[i]))
                    .isEqualTo(IntStream.of(Model.tiles(50, 30, open))
                            .map(steps::get)
                            .max()
                            .orElseThrow());
        }
    }

    @Test
    void farIsByWalkingAndNeverOutOfReach() {
        Terrain terrain = MapFiles.parse("...+.#.\n####.#.\n.....#.").terrain();
        Placer placer = new Placer(terrain, 1);

        assertThat(placer.farFrom(Tile.of(0, 0), TileFilter.ALL)).isEqualTo(Tile.of(0, 2));
        assertThat(placer.farFrom(Tile.of(0, 0), (x, y) -> x == 6)).isEqualTo(Tile.NONE);
        assertThat(placer.farApart(0, TileFilter.ALL)).isEmpty();
        assertThat(placer.farApart(2, (x, y) -> x == 6 && y == 1)).containsExactly(Tile.of(6, 1));
        assertThat(placer.farApart(9, (x, y) -> x == 6)).hasSize(2);
    }

    @Test
    void badArgumentsAreNamed() {
        Placer placer = new Placer(new Terrain(9, 9, TerrainType.FLOOR), 1);

        assertThatThrownBy(() -> placer.reserve(Tile.NONE)).hasMessageContaining("Tile.NONE");
        assertThatThrownBy(() -> placer.farFrom(Tile.of(9, 0), TileFilter.ALL)).hasMessageContaining("9x9");
        assertThatThrownBy(() -> placer.freeTile(new Room(5, 5, 5, 1))).hasMessageContaining("off this 9x9 level");
        assertThatThrownBy(() -> placer.setTunnels(TerrainType.WATER, 3)).hasMessageContaining("water is not");
        assertThatThrownBy(() -> placer.setTunnels(TerrainType.FLOOR, 65)).hasMessageContaining("not 65");
        assertThatThrownBy(() -> new Room(0, 0, 0, 3)).hasMessageContaining("0x3");
    }

    private static int[] all(IntSupplier picker) {
        return IntStream.generate(picker)
                .takeWhile(tile -> tile != Tile.NONE)
                .sorted()
                .toArray();
    }

    /** Lowers distances until none changes. */
    private static Map<Integer, Integer> stepsFrom(Terrain terrain, int[] sources) {
        Map<Integer, Integer> steps = new HashMap<>();
        IntStream.of(sources).forEach(source -> steps.put(source, 0));
        int[] passable = Model.tiles(
                terrain.width(),
                terrain.height(),
                (x, y) -> terrain.isWalkable(x, y) || terrain.get(x, y).equals(TerrainType.CLOSED_DOOR));
        for (Map<Integer, Integer> before = Map.of(); !steps.equals(before); ) {
            before = new HashMap<>(steps);
            for (int tile : passable) {
                for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    Integer beside = steps.get(Tile.of(Tile.x(tile) + step[0], Tile.y(tile) + step[1]));
                    if (beside != null) {
                        steps.merge(tile, beside + 1, Math::min);
                    }
                }
            }
        }
        return steps;
    }
}
