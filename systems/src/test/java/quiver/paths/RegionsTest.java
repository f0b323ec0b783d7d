package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

class RegionsTest {
    @Test
    void equalThoseOfAFloodUnderRandomRulesAndEdits() {
        for (int seed = 0; seed < 60; seed++) {
            RuleModel model = new RuleModel(new Random(seed));
            WalkMap map = new WalkMap(model.terrain, model.rule);
            for (int round = 0; round < 5; round++) {
                assertEqual(map.regions(), flood(model), model);
                model.edit();
                // Relabels without counting, so that the counts fall behind the labels.
                int tile = model.randomTile();
                map.connected(Tile.x(tile), Tile.y(tile), Tile.x(tile), Tile.y(tile));
                model.edit();
            }
        }
    }

    @Test
    void areNotMergedByPortals() {
        Terrain terrain = MapFiles.parse("..#...").terrain();
        Portals portals = new Portals(terrain);
        portals.addTwoWay(0, 0, 5, 0, 1);
        WalkMap map = new WalkMap(terrain, MoveRule.WALKING.withPortals(portals));
        assertThat(map.connected(1, 0, 4, 0)).isTrue();
        assertThat(map.regions().count()).isEqualTo(2);
        assertThat(map.regions().largest()).isEqualTo(Tile.of(3, 0));
        assertThat(map.regions().size(Tile.of(5, 0))).isEqualTo(3);
    }

    @Test
    void aMapOfWallsHasNone() {
        WalkMap map = new WalkMap(new Terrain(70, 70, TerrainType.WALL), Moves.FOUR_WAY);
        Regions regions = map.regions();
        assertThat(regions.count()).isZero();
        assertThat(regions.largest()).isEqualTo(Tile.NONE);
        assertThat(regions.idAt(-1, 99)).isEqualTo(Tile.NONE);
        assertThat(regions.size(Tile.NONE)).isZero();
        assertThat(regions.tiles(Tile.NONE, new TileSet()).isEmpty()).isTrue();
        map.close();
        assertThatThrownBy(regions::count).hasMessageContaining("closed");
    }

    @Test
    void countsEveryTileOfACheckerboard() {
        Terrain terrain = new Terrain(100, 70, TerrainType.FLOOR);
        Regions regions = new WalkMap(terrain, Moves.FOUR_WAY).regions();
        assertThat(regions.count()).isOne();
        Model.forEachTile(
                terrain, (x, y) -> terrain.set(x, y, (x + y) % 2 == 0 ? TerrainType.WALL : TerrainType.FLOOR));
        assertThat(regions.count()).isEqualTo(3500);
        assertThat(regions.largest()).isEqualTo(Tile.of(1, 0));
    }

    @Test
    void followADoorWithoutGarbage() {
        Terrain terrain = new Terrain(100, 100, TerrainType.FLOOR);
        IntStream.range(0, 100).forEach(y -> terrain.set(40, y, TerrainType.WALL));
        Regions regions = new WalkMap(terrain, Moves.EIGHT_WAY).regions();
        TileSet tiles = new TileSet();
        int[] sizes = new int[2];
        Runnable flap = () -> {
            for (int open = 0; open < 2; open++) {
                terrain.set(40, 50, open == 1 ? TerrainType.OPEN_DOOR : TerrainType.CLOSED_DOOR);
                regions.ids(tiles);
                sizes[open] = regions.tiles(regions.largest(), tiles).size();
            }
        };
        assertThat(Allocation.bytesOnceWarm(3, flap)).isZero();
        assertThat(sizes).containsExactly(5900, 9901);
    }

    @Test
    void threadsThatAskTogetherAfterAChangeAgree() {
        Terrain terrain = new Terrain(200, 200, TerrainType.FLOOR);
        IntStream.range(0, 200).forEach(y -> terrain.set(100, y, TerrainType.WALL));
        Portals portals = new Portals(terrain);
        WalkMap map = new WalkMap(terrain, MoveRule.WALKING.withPortals(portals));
        for (int round = 0; round < 100; round++) {
            terrain.set(0, round, TerrainType.WALL);
            portals.clear();
            boolean eastwards = round % 2 == 0;
            portals.addOneWay(eastwards ? 50 : 150, round, eastwards ? 150 : 50, round, 1);
            int size = 20_000 - round - 1;
            assertThat(IntStream.range(0, 8)
                            .parallel()
                            .allMatch(i -> map.connected(1, i, 199, i) == eastwards
                                    && map.regions().size(Tile.of(1, i)) == size))
                    .isTrue();
        }
    }

    private static void assertEqual(Regions regions, Map<Integer, Set<Integer>> expected, RuleModel model) {
        TileSet set = new TileSet();
        assertThat(regions.count()).as("%s", model).isEqualTo(expected.size());
        assertThat(tilesOf(regions.ids(set)).equals(expected.keySet())).isTrue();
        assertThat(regions.largest())
                .isEqualTo(expected.keySet().stream()
                        .min(Comparator.comparing(id -> -expected.get(id).size()))
                        .orElse(Tile.NONE));
        List<Integer> wrong = new ArrayList<>();
        expected.forEach((id, tiles) -> {
            if (regions.size(id) != tiles.size()
                    || !tilesOf(regions.tiles(id, set)).equals(tiles)
                    || tiles.stream().anyMatch(tile -> regions.idAt(Tile.x(tile), Tile.y(tile)) != id)) {
                wrong.add(id);
            }
        });
        assertThat(wrong).as("%s", model).isEmpty();
    }

    /** The tiles of each region, by its first tile. */
    private static Map<Integer, Set<Integer>> flood(RuleModel model) {
        Map<Integer, Set<Integer>> regions = new TreeMap<>();
        Set<Integer> seen = new HashSet<>();
        Model.forEachTile(model.terrain, (x, y) -> {
            if (model.canStand(x, y) && seen.add(Tile.of(x, y))) {
                List<Integer> tiles = new ArrayList<>(List.of(Tile.of(x, y)));
                for (int i = 0; i < tiles.size(); i++) {
                    for (int next : model.neighbours(tiles.get(i))) {
                        if (Double.isFinite(model.footCost(tiles.get(i), next)) && seen.add(next)) {
                            tiles.add(next);
                        }
                    }
                }
                regions.put(Tile.of(x, y), new HashSet<>(tiles));
            }
        });
        return regions;
    }

    private static Set<Integer> tilesOf(TileSet set) {
        Set<Integer> tiles = new HashSet<>();
        set.forEach((x, y) -> tiles.add(Tile.of(x, y)));
        return tiles;
    }
}
