package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.maps.MapFiles;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Stamp.Outcome;

class StampingTest {
    private static final Vault CELL = vault("#####/#...#/#...+/#...#/#####");
    private static final Vault BLOCK = vault("#");

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void aLevelStaysConnectedAndARefusalChangesNothing(LevelKind kind) {
        Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        for (int seed = 0; seed < 14; seed++) {
            LevelGenerator generator = kind.generator(8 + random.nextInt(70), 8 + random.nextInt(40));
            Terrain terrain = generator.generate(seed);
            Placer placer = new Placer(terrain, seed);
            placer.reserve(generator.start());
            List<Stamp> earlier = new ArrayList<>();
            for (int round = 0; round < 16; round++) {
                Terrain before = copy(terrain);
                Stamp stamp = stampSomehow(placer, generator, round);
                outcomes.add(stamp.outcome());
                for (int tile : tiles(
                        terrain,
                        (x, y) -> stamp.covers(x, y) || !terrain.get(x, y).equals(before.get(x, y)))) {
                    int x = Tile.x(tile);
                    int y = Tile.y(tile);
                    boolean isTunnel = terrain.isWalkable(x, y) && !before.isTransparent(x, y);
                    assertThat(stamp.isPlaced() && (stamp.covers(x, y) || isTunnel))
                            .isTrue();
                    assertThat(earlier).noneMatch(other -> other.covers(x, y));
                    assertThat(tile).isNotEqualTo(generator.start());
                }
                assertThat(Model.isConnected(terrain, generator.start()))
                        .as("seed %d, round %d", seed, round)
                        .isTrue();
                earlier.add(stamp);
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder(Outcome.values());
    }

    /** Without tunnels, and with no doorway to lead anywhere, the flood fill alone decides. */
    @ParameterizedTest
    @EnumSource
    void aGivenSiteIsRefusedOnlyIfAFloodFillWouldFail(LevelKind kind) {
        LevelGenerator generator = kind.generator(90, 40);
        Terrain level = generator.generate(2);
        int refused = 0;
        for (int round = 0; round < 200; round++) {
            String[] rows = List.of("######", "#/#/#/#/#/#/#", "###/###/###", "..../.##./....", "## /#../ ..")
                    .get(round % 5)
                    .split("/", -1);
            int left = random.nextInt(84);
            int top = random.nextInt(33);
            Terrain expected = copy(level);
            for (int y = 0; y < rows.length; y++) {
                for (int x = 0; x < rows[y].length(); x++) {
                    if (rows[y].charAt(x) != ' ') {
                        expected.set(
                                left + x, top + y, rows[y].charAt(x) == '#' ? TerrainType.WALL : TerrainType.FLOOR);
                    }
                }
            }
            boolean connected = Model.isConnected(expected, tiles(expected, expected::isWalkable)[0]);
            Terrain terrain = copy(level);

            Stamp stamp =
                    new Placer(terrain, 1).stampAt(vault(String.join("/", rows)), left, top, Orientation.AS_DRAWN);

            assertThat(stamp.isPlaced()).as("round %d", round).isEqualTo(connected);
            assertThat(Model.hash(terrain)).isEqualTo(Model.hash(connected ? expected : level));
            refused += connected ? 0 : 1;
        }
        assertThat(refused).isBetween(5, 150);
    }

    @ParameterizedTest
    @EnumSource
    void anOrdinaryLevelHasRoomForSeveralVaultsAndASeedDecidesWhere(LevelKind kind) {
        LevelGenerator generator = kind.generator(80, 50);
        Set<Orientation> orientations = EnumSet.noneOf(Orientation.class);
        for (int seed = 0; seed < 12; seed++) {
            Terrain terrain = generator.generate(seed);
            Terrain twin = copy(terrain);
            Placer placer = new Placer(terrain, seed);
            Placer twinPlacer = new Placer(twin, seed);
            for (int i = 0; i < 4; i++) {
                Stamp stamp = placer.stamp(CELL);
                assertThat(twinPlacer.stamp(CELL).room()).isEqualTo(stamp.room());
                orientations.add(stamp.orientation());
            }
            assertThat(placer.stamp(CELL.only(Orientation.MIRRORED)).orientation())
                    .isEqualTo(Orientation.MIRRORED);
        }
        assertThat(orientations).hasSize(8);
    }

    @Test
    void aDoorwayInTheRockGetsATunnel() {
        Terrain terrain = MapFiles.parse(("#".repeat(10) + ".#\n").repeat(7)).terrain();
        Placer placer = new Placer(terrain, 1);
        placer.setTunnels(TerrainType.DIRT, 3);
        assertThat(placer.stampAt(CELL, 1, 1, Orientation.AS_DRAWN).outcome()).isEqualTo(Outcome.UNREACHABLE);

        placer.setTunnels(TerrainType.DIRT, 4);
        Stamp stamp = placer.stampAt(CELL, 1, 1, Orientation.AS_DRAWN);

        assertThat(stamp.room()).isEqualTo(new Room(1, 1, 5, 5, List.of(Tile.of(5, 3))));
        assertThat(Model.tilesOf(terrain, Ground.DIRT))
                .containsExactly(Tile.of(6, 3), Tile.of(7, 3), Tile.of(8, 3), Tile.of(9, 3));
    }

    @Test
    void aFarDetourWillDoForAGivenSiteButOnlyOnce() {
        String wall = "#".repeat(200);
        String corridor = "#" + ".".repeat(198) + "#";
        Terrain ring = MapFiles.parse(String.join("\n", wall, corridor, "#." + "#".repeat(196) + ".#", corridor, wall))
                .terrain();
        Placer placer = new Placer(ring, 1);

        assertThat(placer.stamp(BLOCK, ring::isWalkable).outcome()).isEqualTo(Outcome.CUTS_LEVEL);
        assertThat(placer.stampAt(BLOCK, 100, 1, Orientation.AS_DRAWN).isPlaced())
                .isTrue();
        assertThat(placer.stampAt(BLOCK, 100, 3, Orientation.AS_DRAWN).outcome())
                .isEqualTo(Outcome.CUTS_LEVEL);
    }

    @Test
    void aSearchKeepsToItsRoomAndFindsTheOnlySite() {
        Placer placer = new Placer(new Terrain(40, 40, TerrainType.FLOOR), 1);

        assertThat(placer.stamp(CELL, new Room(20, 9, 4, 9)).outcome()).isEqualTo(Outcome.NO_ROOM);
        assertThat(placer.stamp(CELL, new Room(20, 9, 5, 5)).room().centre()).isEqualTo(Tile.of(22, 11));
        assertThat(placer.stamp(CELL, new Room(2, 30, 5, 5)::contains).room().centre())
                .isEqualTo(Tile.of(4, 32));
        for (int x : new int[] {-1, 36, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            assertThat(placer.stampAt(CELL, x, 1, Orientation.AS_DRAWN).outcome())
                    .isEqualTo(Outcome.NO_ROOM);
        }
    }

    @Test
    void aSearchThatFailsLooksAtEachTileABoundedNumberOfTimes() {
        Terrain terrain = new Terrain(300, 300, TerrainType.WALL);
        Vault large = vault("#+" + "#".repeat(58) + ("/#" + ".".repeat(58) + "#").repeat(58) + "/" + "#".repeat(60));
        long[] looks = {0};

        Stamp stamp = new Placer(terrain, 1).stamp(large, (x, y) -> ++looks[0] > 0);

        assertThat(stamp.outcome()).isEqualTo(Outcome.UNREACHABLE);
        assertThat(looks[0]).isLessThan(10_000_000 + 32 * 300 * 300);
    }

    @Test
    void aGameSaysWhichOfItsTypesAreDoors() {
        TerrainType secret = new TerrainType("secret door", false, false, false);
        Vault hoard = Vault.parse("#S#\n#.#\n###", Vault.LEGEND.with('S', secret));
        Terrain terrain = new Terrain(9, 9, TerrainType.FLOOR);

        Stamp refused = new Placer(terrain, 1).stamp(hoard);

        assertThat(refused.spawnPoints()).isEmpty();
        assertThatThrownBy(refused::room).hasMessageContainingAll("SEALED", "Draw a door");
        assertThat(new Placer(terrain, 1, secret::equals).stamp(hoard).room().doors())
                .hasSize(1);
    }

    @Test
    void oneTypeTooManyChangesNothing() {
        Terrain terrain = new Terrain(20, 20, TerrainType.FLOOR);
        IntStream.range(0, 254)
                .forEach(i -> terrain.set(i % 20, i / 20, new TerrainType("type " + i, true, true, true)));
        long before = Model.hash(terrain);

        assertThatThrownBy(() -> new Placer(terrain, 1).stamp(CELL))
                .hasMessageContaining("has 255, and the vault would add 2");
        assertThat(Model.hash(terrain)).isEqualTo(before);
    }

    private Stamp stampSomehow(Placer placer, LevelGenerator generator, int round) {
        Vault vault = random.nextInt(4) == 0 ? CELL : scribble();
        List<Room> rooms = generator.rooms();
        if (round % 4 == 0) {
            return placer.stamp(vault);
        }
        return round % 4 == 1 && !rooms.isEmpty()
                ? placer.stamp(vault, rooms.get(random.nextInt(rooms.size())))
                : placer.stampAt(
                        vault,
                        random.nextInt(generator.width()),
                        random.nextInt(generator.height()),
                        List.of(Orientation.values()).get(random.nextInt(8)));
    }

    private Vault scribble() {
        int width = 2 + random.nextInt(6);
        StringBuilder rows = new StringBuilder("#");
        for (int i = 1, tiles = width * (1 + random.nextInt(6)); i < tiles; i++) {
            rows.append(i % width == 0 ? "/" : "").append("####....+~ ".charAt(random.nextInt(11)));
        }
        return vault(rows.toString());
    }

    private static Vault vault(String rows) {
        return Vault.parse(rows.replace('/', '\n'), Vault.LEGEND);
    }

    private static int[] tiles(Terrain terrain, TileFilter filter) {
        return Model.tiles(terrain.width(), terrain.height(), filter);
    }

    private static Terrain copy(Terrain terrain) {
        byte[] indexes = new byte[terrain.width() * terrain.height()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = (byte) terrain.paletteIndex(i % terrain.width(), i / terrain.width());
        }
        Terrain copy = new Terrain(terrain.width(), terrain.height(), TerrainType.WALL);
        copy.replace(terrain.palette(), indexes);
        return copy;
    }
}
