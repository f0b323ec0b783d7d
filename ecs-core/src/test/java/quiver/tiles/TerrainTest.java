package quiver.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.PackedSets;
import quiver.testing.Allocation;
import quiver.testing.Garbage;

class TerrainTest {
    private static final TerrainType[] TYPES = {TerrainType.WALL, TerrainType.FLOOR, TerrainType.WATER, TerrainType.TREE
    };

    private interface TileListener extends TerrainListener {
        @Override
        default void terrainReplaced() {
            throw new AssertionError("Only single tiles change here.");
        }
    }

    @Test
    void replacingGivesTheLayersThatSettingEachTileWould() {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            int width = 1 + random.nextInt(80);
            int height = 1 + random.nextInt(30);
            List<TerrainType> palette = IntStream.range(0, round % 2 == 0 ? 3 : Terrain.MAX_TYPES)
                    .mapToObj(i -> TYPES[random.nextInt(TYPES.length)])
                    .toList();
            Terrain model = new Terrain(width, height, TerrainType.WALL);
            byte[] indexes = new byte[width * height];
            for (int tile = 0; tile < indexes.length; tile++) {
                indexes[tile] = (byte) random.nextInt(palette.size());
                model.set(tile % width, tile / width, palette.get(Byte.toUnsignedInt(indexes[tile])));
            }
            Terrain terrain = new Terrain(width, height, TerrainType.FLOOR);
            terrain.replace(palette, indexes);

            assertThat(terrain.get(width - 1, height - 1)).isEqualTo(model.get(width - 1, height - 1));
            assertThat(List.of(terrain.walkLayer(), terrain.sightLayer(), terrain.soundLayer()))
                    .usingRecursiveComparison()
                    .isEqualTo(List.of(model.walkLayer(), model.sightLayer(), model.soundLayer()));
        }
    }

    @Test
    void aReplacementIsToldOnceAndARefusedOneChangesNothing() {
        Terrain terrain = new Terrain(2, 1, TerrainType.FLOOR);
        List<TerrainType> palette = List.of(TYPES);
        byte[] indexes = {2, 3};
        assertThat(Allocation.bytesOnceWarm(10, () -> terrain.replace(palette, indexes)))
                .isZero();
        List<String> told = new ArrayList<>();
        terrain.addListener(new TerrainListener() {
            @Override
            public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
                told.add("tile");
            }

            @Override
            public void terrainReplaced() {
                told.add("all");
            }
        });

        terrain.replace(terrain.palette(), new byte[] {1, 2});
        assertThatThrownBy(() -> terrain.replace(palette, new byte[3])).hasMessageContaining("needs 2 indexes");
        assertThatThrownBy(() -> terrain.replace(palette, new byte[] {0, 4}))
                .hasMessage("Tile 1,0 has index 4, and the palette has 4 types.");
        assertThat(told).containsExactly("all");
        assertThat(List.of(terrain.get(0, 0), terrain.get(1, 0))).containsExactly(TerrainType.FLOOR, TerrainType.WATER);
    }

    @Test
    void anIndexBeyondThePaletteIsFoundOnEveryTile() {
        Terrain terrain = new Terrain(11, 2, TerrainType.FLOOR);
        for (int tile = 0; tile < 22; tile++) {
            byte[] indexes = new byte[22];
            indexes[tile] = (byte) (tile % 2 == 0 ? 1 : 255);
            assertThatThrownBy(() -> terrain.replace(List.of(TerrainType.WALL), indexes))
                    .hasMessageStartingWith("Tile " + tile % 11 + "," + tile / 11 + " has index");
        }
    }

    @Test
    void aRowOfPaletteIndexesIsCopiedToAnOffset() {
        Terrain terrain = new Terrain(3, 2, TerrainType.FLOOR);
        terrain.set(2, 1, TerrainType.WATER);
        byte[] row = {9, 9, 9, 9, 9};
        terrain.copyPaletteIndexes(1, row, 1);
        assertThat(row).containsExactly(9, 0, 0, 1, 9);
        assertThatThrownBy(() -> terrain.copyPaletteIndexes(2, row, 0)).hasMessageContaining("0,2");
    }

    @Test
    void everyLayerAgreesWithTheTypesAfterRandomEdits() {
        Random random = new Random(1);
        Terrain terrain = new Terrain(70, 13, TerrainType.WATER);
        Map<Integer, TerrainType> told = new HashMap<>();
        terrain.addListener((TileListener) (x, y, before, after) -> assertThat(
                        Objects.requireNonNullElse(told.put(Tile.of(x, y), after), TerrainType.WATER))
                .isEqualTo(before)
                .isNotEqualTo(after));
        for (int edit = 0; edit < 3000; edit++) {
            terrain.set(random.nextInt(70), random.nextInt(13), TYPES[random.nextInt(TYPES.length)]);
        }
        int walkable = 0;
        for (int y = -1; y <= 13; y++) {
            for (int x = -1; x <= 70; x++) {
                TerrainType type =
                        terrain.contains(x, y) ? told.getOrDefault(Tile.of(x, y), TerrainType.WATER) : TerrainType.WALL;
                assertThat(terrain.get(x, y)).isEqualTo(type);
                assertThat(List.of(terrain.isWalkable(x, y), terrain.isTransparent(x, y), terrain.carriesSound(x, y)))
                        .containsExactly(type.walkable(), type.transparent(), type.carriesSound());
                assertThat(BitLayer.of(terrain.sightLayer()).columns().get(x, y))
                        .isEqualTo(type.transparent());
                walkable += type.walkable() ? 1 : 0;
            }
        }
        assertThat(terrain.walkLayer().count()).isEqualTo(walkable);
    }

    @Test
    void aListenerThatLeavesOrThrowsDoesNotKeepAChangeFromTheRest() {
        Terrain terrain = new Terrain(2, 2, TerrainType.FLOOR);
        Map<Integer, TerrainType> told = new HashMap<>();
        terrain.addListener(new TileListener() {
            @Override
            public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
                terrain.removeListener(this);
                throw new IllegalStateException("failed");
            }
        });
        terrain.addListener((TileListener) (x, y, before, after) -> told.put(x, after));
        assertThatThrownBy(() -> terrain.set(1, 0, TerrainType.WALL)).hasMessage("failed");
        assertThat(told).containsEntry(1, TerrainType.WALL);
    }

    @Test
    void limitsAreNamed() {
        Terrain terrain = new Terrain(2, 2, TerrainType.FLOOR);
        IntStream.range(1, Terrain.MAX_TYPES)
                .forEach(i -> terrain.set(0, 0, new TerrainType("t" + i, true, true, true)));
        assertThatThrownBy(() -> terrain.set(0, 0, TerrainType.WATER)).hasMessageContaining("256 terrain types");
        assertThat(terrain.get(0, 0).name()).isEqualTo("t255");
        assertThatThrownBy(() -> terrain.set(2, 0, TerrainType.FLOOR)).hasMessage("Tile 2,0 is off the 2x2 map.");
        assertThatThrownBy(() -> new Terrain(1, 8193, TerrainType.FLOOR)).hasMessageContaining("not 1x8193");
    }

    private static TerrainListener onChange(Runnable reaction) {
        return new TerrainListener() {
            @Override
            public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
                reaction.run();
            }

            @Override
            public void terrainReplaced() {
                reaction.run();
            }
        };
    }

    @Test
    void anOrdinaryListenerOutlivesCollectionsAndIsToldAfterTheWeakOnes() {
        Terrain watched = new Terrain(2, 2, TerrainType.FLOOR);
        List<String> told = new ArrayList<>();
        watched.addListener(onChange(() -> told.add("game")));
        TerrainListener cache = onChange(() -> told.add("cache"));
        watched.addWeakListener(cache);
        WeakReference<TerrainListener> dropped = addAndDrop(watched, told);
        Garbage.assertCollected(dropped);
        watched.set(0, 0, TerrainType.WALL);
        assertThat(told).containsExactly("cache", "game");
        watched.removeListener(cache);
    }

    private static WeakReference<TerrainListener> addAndDrop(Terrain watched, List<String> told) {
        TerrainListener listener = onChange(() -> told.add("dropped"));
        watched.addWeakListener(listener);
        return new WeakReference<>(listener);
    }

    @Test
    void aListenerCannotChangeTheTerrain() {
        Terrain watched = new Terrain(2, 2, TerrainType.FLOOR);
        TerrainListener meddler = onChange(() -> watched.set(1, 1, TerrainType.WALL));
        watched.addListener(meddler);
        assertThatThrownBy(() -> watched.set(0, 0, TerrainType.WALL)).hasMessageContaining("TerrainListener cannot");
        assertThat(watched.isWalkable(1, 1)).isTrue();
        watched.removeListener(meddler);
        watched.set(1, 1, TerrainType.WALL);
        assertThat(watched.isWalkable(1, 1)).isFalse();
    }

    @Test
    void coordinatesOutOfRangeNeverPackIntoAnotherTile() {
        int[] edges = {
            Integer.MIN_VALUE, -65_536, -65_533, -2, -1, 0, 3, 8191, 8192, 65_534, 65_536, 70_000, Integer.MAX_VALUE
        };
        for (int x : edges) {
            for (int y : edges) {
                int tile = Tile.of(x, y);
                if (Tile.isOnMap(x, y, 65_536, 65_536)) {
                    assertThat(List.of(Tile.x(tile), Tile.y(tile))).containsExactly(x, y);
                } else {
                    assertThat(tile).as("%d,%d", x, y).isEqualTo(Tile.NONE);
                }
            }
        }
    }

    @Test
    void aSetThatLiesOffEveryMapCannotBePacked() {
        TileSet set = new TileSet();
        set.moveWindow(-1, 2);
        set.add(-3, 17);
        assertThatThrownBy(() -> PackedSets.pack(set, new long[2], 0)).hasMessageContaining("map tiles");
    }
}
