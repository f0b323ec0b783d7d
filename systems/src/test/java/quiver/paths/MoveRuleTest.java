package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.sight.Explored;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;

class MoveRuleTest {
    private static final TerrainType SHALLOWS =
            new TerrainType("shallows", true, true, true, 3).withTags(TerrainType.WATER_TAG);
    private static final List<TerrainType> TYPES = List.of(
            TerrainType.FLOOR,
            Model.MUD,
            SHALLOWS,
            TerrainType.WATER,
            TerrainType.CLOSED_DOOR,
            TerrainType.VOID,
            TerrainType.OBSTACLE,
            TerrainType.TREE,
            TerrainType.WALL);

    @Test
    void stockRulesEnterWhatTheyShould() {
        assertThat(costs(MoveRule.WALKING)).isEqualTo("133------");
        assertThat(costs(MoveRule.OPENING_DOORS)).isEqualTo("133-2----");
        assertThat(costs(MoveRule.FLYING)).isEqualTo("1111-11--");
        assertThat(costs(MoveRule.SWIMMING)).isEqualTo("--31-----");
    }

    @Test
    void theLastCostGivenCountsAndLeavesTheEarlierRuleAlone() {
        MoveRule wading = MoveRule.WALKING.withCost(TerrainType.WATER_TAG, 5);
        assertThat(costs(wading.avoiding(TerrainType.WATER).withCost(TerrainType.WALL, 9)))
                .isEqualTo("135-----9");
        assertThat(costs(wading.withCost(SHALLOWS, 2).avoiding(TerrainType.WATER_TAG)))
                .isEqualTo("13-------");
        assertThat(costs(wading)).isEqualTo("1355-----");
    }

    @Test
    void tagsAreASet() {
        TerrainType tagged = TerrainType.FLOOR.withTags("b", "a", "b");
        assertThat(tagged.tags()).containsExactly("a", "b");
        assertThat(tagged)
                .isEqualTo(TerrainType.FLOOR.withTags("a").withTags("b"))
                .isNotEqualTo(TerrainType.FLOOR);
    }

    @Test
    void refusesBadCostsAndSizes() {
        assertThatThrownBy(() -> MoveRule.WALKING.withCost(TerrainType.WATER, -1))
                .hasMessageContainingAll("water", "from 1 to 255", "avoiding()");
        assertThatThrownBy(() -> MoveRule.WALKING.withCost("lava", 256)).hasMessageContaining("not 256");
        assertThatThrownBy(() -> MoveRule.WALKING.withSize(0)).hasMessageContaining("from 1 to 8");
        assertThatThrownBy(() -> MoveRule.WALKING.withSize(9)).hasMessageContaining("from 1 to 8");
    }

    @Test
    void aMapRefusesWhatWasMadeForAnotherTerrain() {
        Terrain other = new Terrain(3, 3, TerrainType.FLOOR);
        for (MoveRule rule : List.of(
                MoveRule.WALKING.withPortals(new Portals(other)),
                MoveRule.WALKING.withExtraCosts(new ExtraCosts(other)),
                MoveRule.WALKING.withKnownTilesOnly(new Explored(other)))) {
            assertThatThrownBy(() -> new WalkMap(new Terrain(3, 3, TerrainType.FLOOR), rule))
                    .hasMessageContaining("another terrain");
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneWhoOpensDoorsGetsFromStairsToStairsOfEveryGeneratedLevel(LevelKind kind) {
        LevelGenerator generator = kind.generator(80, 50);
        Terrain terrain = generator.generate(0);
        Pathfinder finder = new Pathfinder(new WalkMap(terrain, MoveRule.OPENING_DOORS));
        Route route = new Route();
        for (int seed = 0; seed < 100; seed++) {
            generator.generate(seed, terrain);
            int up = generator.nextPlace(30, 20);
            int down = generator.nextPlace(30, 20);
            assertThat(finder.find(Tile.x(up), Tile.y(up), Tile.x(down), Tile.y(down), route))
                    .isEqualTo(Outcome.FOUND);
            assertThat(finder.map().regions().count()).isOne();
        }
    }

    /** The cost of a step onto each of the types. */
    private static String costs(MoveRule rule) {
        Terrain terrain = new Terrain(2, 1, SHALLOWS);
        WalkMap map = new WalkMap(terrain, rule);
        return TYPES.stream()
                .map(type -> {
                    terrain.set(0, 0, type);
                    terrain.set(1, 0, type);
                    return map.canStand(1, 0) ? Integer.toString((int) map.stepCost(0, 0, 1, 0)) : "-";
                })
                .collect(Collectors.joining());
    }
}
