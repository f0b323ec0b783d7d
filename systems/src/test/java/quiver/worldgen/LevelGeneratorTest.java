package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.state.StateHasher;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class LevelGeneratorTest {
    @ParameterizedTest
    @EnumSource
    void everyLevelIsConnectedAndHasItsThreePlaces(LevelKind kind) {
        Random random = new Random(1);
        for (int width = 5; width < 14; width++) {
            for (int height = 5; height < 14; height++) {
                assertSound(kind, width, height, 6);
            }
        }
        for (int round = 0; round < 50; round++) {
            assertSound(kind, 5 + random.nextInt(140), 5 + random.nextInt(90), 3);
        }
        assertSound(kind, 700, 500, 1);
    }

    @ParameterizedTest
    @EnumSource
    void aThinLevelRunsMostOfItsLength(LevelKind kind) {
        for (int[] size : new int[][] {{8192, 5}, {5, 8192}, {4000, 12}, {16, 4000}}) {
            Terrain terrain = assertSound(kind, size[0], size[1], 2);
            long usedLength = IntStream.of(Model.tiles(size[0], size[1], terrain::isWalkable))
                    .map(size[0] > size[1] ? Tile::x : Tile::y)
                    .distinct()
                    .count();
            assertThat(usedLength).as("%dx%d", size[0], size[1]).isGreaterThan(Math.max(size[0], size[1]) * 3L / 4);
        }
    }

    @ParameterizedTest
    @CsvSource({"OVERWORLD, -4240786591144395344", "CAVES, -5257828931783860966", "ROOMS, 30904565637054336"})
    void aSeedGivesTheSameLevelOnEveryJdk(LevelKind kind, long expected) {
        StateHasher hasher = new StateHasher();
        for (LevelGenerator generator : List.of(kind.generator(80, 50), kind.generator(600, 400))) {
            hasher.add(Model.hash(generator.generate(42)));
            for (int place : places(generator)) {
                hasher.add(place);
            }
        }
        assertThat(hasher.hash()).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource
    void regeneratingLeavesNothingOfTheLevelsBefore(LevelKind kind) {
        LevelGenerator used = kind.generator(130, 70);
        Terrain terrain = used.generate(0);
        Set<Long> hashes = new HashSet<>();
        for (long seed : new long[] {1, 2, -1, Long.MIN_VALUE, 0}) {
            used.generate(seed, terrain);
            LevelGenerator fresh = kind.generator(130, 70);
            assertThat(Model.hash(terrain)).isEqualTo(Model.hash(fresh.generate(seed)));
            assertThat(places(used)).isEqualTo(places(fresh));
            assertThat(hashes.add(Model.hash(terrain))).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void noSeedMakesANewGeneratorAllocate(LevelKind kind) {
        for (int[] size : new int[][] {{6, 5}, {80, 50}, {300, 7}, {200, 200}}) {
            Terrain terrain = kind.generator(size[0], size[1]).generate(0);
            // One generator warms the code up, so that the one that is measured is new.
            Iterator<LevelGenerator> unused = List.of(
                            kind.generator(size[0], size[1]), kind.generator(size[0], size[1]))
                    .iterator();
            long bytes = Allocation.bytesOnceWarm(1, () -> {
                LevelGenerator generator = unused.next();
                for (int seed = 0; seed < 20; seed++) {
                    generator.generate(seed, terrain);
                    for (int place = 0; place < 16; place++) {
                        generator.nextPlace(place, 2);
                    }
                }
            });
            assertThat(bytes).as("%dx%d", size[0], size[1]).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWrongSizeIsRefusedAndChangesNothing(LevelKind kind) {
        assertThatThrownBy(() -> kind.generator(4, 50)).hasMessageContaining("from 5x5 to 8192x8192 tiles, not 4x50");
        assertThatThrownBy(() -> kind.generator(50, 8193)).hasMessageContaining("not 50x8193");
        LevelGenerator generator = kind.generator(20, 30);
        assertThatThrownBy(() -> generator.generate(1, new Terrain(30, 20, TerrainType.FLOOR)))
                .hasMessageContaining("makes 20x30 levels, but the terrain is 30x20");
        assertThat(places(generator)).containsOnly(Tile.NONE);
    }

    @Test
    void evenASmallOverworldHasLakesForestsAndMountains() {
        Overworld overworld = new Overworld(80, 50);
        for (int seed = 0; seed < 30; seed++) {
            Terrain terrain = overworld.generate(seed);
            assertThat(Model.tilesOf(terrain, Ground.WATER).length).isBetween(400, 1400);
            assertThat(Model.tilesOf(terrain, Ground.TREE).length).isGreaterThan(40);
            assertThat(Model.tilesOf(terrain, Ground.ROCK).length).isGreaterThan(100);
        }
    }

    @Test
    void aLargerOverworldHasEveryBiomeAndAllItsRainReachesALake() {
        Overworld overworld = new Overworld(400, 400);
        Terrain terrain = overworld.generate(1);
        Voronoi regions = overworld.regions();
        Drainage drainage = overworld.drainage();
        assertThat(IntStream.range(0, regions.size()).mapToObj(overworld::biome))
                .contains(Biome.values());
        assertThat(Model.tilesOf(terrain, Ground.BRIDGE)).isNotEmpty();

        int[] flows = new int[regions.size()];
        int downhill = 0;
        for (int source = 0; source < flows.length; source++) {
            int next = drainage.downstream(source);
            downhill += next == Voronoi.NONE || drainage.heights[next] < drainage.heights[source] ? 1 : 0;
            for (int region = source; region != Voronoi.NONE; region = drainage.downstream(region)) {
                assertThat(++flows[region]).isLessThanOrEqualTo(flows.length);
            }
        }
        assertThat(IntStream.range(0, flows.length).map(drainage::flow).toArray())
                .isEqualTo(flows);
        assertThat(downhill).isGreaterThan(flows.length * 8 / 10);
    }

    @ParameterizedTest
    @EnumSource
    void placesRunOutOnlyWhenEveryWalkableTileIsTaken(LevelKind kind) {
        LevelGenerator generator = kind.generator(17, 11);
        Terrain terrain = generator.generate(3);
        int[] places = IntStream.iterate(
                        generator.start(), tile -> tile != Tile.NONE, tile -> generator.nextPlace(4, 40))
                .toArray();
        assertThat(places).containsExactlyInAnyOrder(Model.tiles(17, 11, terrain::isWalkable));
        assertThatThrownBy(() -> generator.nextPlace(-1, 2)).hasMessageContaining("not -1 and 2");
    }

    @Test
    void aGameCanBuildTheSameLevelOfItsOwnTypes() {
        LevelGenerator generator = new Overworld(80, 50);
        Terrain plain = generator.generate(1);
        generator.use(Ground.GRASS, TerrainType.SNOW);
        generator.use(Ground.TREE, TerrainType.WALL);
        Map<TerrainType, TerrainType> swaps =
                Map.of(TerrainType.GRASS, TerrainType.SNOW, TerrainType.TREE, TerrainType.WALL);
        Terrain winter = generator.generate(1);

        TileFilter wrong = (x, y) -> !winter.get(x, y).equals(swaps.getOrDefault(plain.get(x, y), plain.get(x, y)));
        assertThat(Model.tiles(80, 50, wrong)).isEmpty();
        assertThatThrownBy(() -> generator.use(Ground.BRIDGE, TerrainType.WATER))
                .hasMessageContaining("must be walkable");
    }

    @Test
    void cavesHaveWater() {
        LevelGenerator caverns = new Caverns(80, 50);
        for (int seed = 0; seed < 30; seed++) {
            assertThat(Model.tilesOf(caverns.generate(seed), Ground.WATER).length)
                    .isBetween(50, 1000);
        }
    }

    @Test
    void everyDoorHasAFrameAndLeadsSomewhere() {
        Terrain terrain = new Rooms(300, 201).generate(1);
        TileFilter bricks = (x, y) -> terrain.get(x, y).equals(Ground.BRICKS.type());
        assertThat(IntStream.of(Model.tilesOf(terrain, Ground.DOOR)))
                .hasSizeGreaterThan(300)
                .allMatch(door -> {
                    int x = Tile.x(door);
                    int y = Tile.y(door);
                    int dx = bricks.allows(x + 1, y) ? 1 : 0;
                    int dy = 1 - dx;
                    return bricks.allows(x + dx, y + dy)
                            && bricks.allows(x - dx, y - dy)
                            && terrain.isWalkable(x + dy, y + dx)
                            && terrain.isWalkable(x - dy, y - dx);
                });
    }

    private static Terrain assertSound(LevelKind kind, int width, int height, int seeds) {
        LevelGenerator generator = kind.generator(width, height);
        Terrain terrain = new Terrain(width, height, TerrainType.FLOOR);
        for (int seed = width * height; seed < width * height + seeds; seed++) {
            generator.generate(seed, terrain);
            String level = width + "x" + height + ", seed " + seed;
            assertThat(places(generator))
                    .as(level)
                    .doesNotHaveDuplicates()
                    .allMatch(tile -> terrain.isWalkable(Tile.x(tile), Tile.y(tile)));
            assertThat(Model.isConnected(terrain, generator.start())).as(level).isTrue();
            if (kind != LevelKind.OVERWORLD) {
                TileFilter gapInTheRim =
                        (x, y) -> !Tile.isOnMap(x - 1, y - 1, width - 2, height - 2) && terrain.isTransparent(x, y);
                assertThat(Model.tiles(width, height, gapInTheRim)).as(level).isEmpty();
            }
        }
        return terrain;
    }

    private static List<Integer> places(LevelGenerator generator) {
        return List.of(
                generator.start(),
                generator.nextPlace(3, 3),
                generator.nextPlace(Math.min(generator.width() * 2 / 5, 64), Math.min(generator.height() * 2 / 5, 64)));
    }
}
