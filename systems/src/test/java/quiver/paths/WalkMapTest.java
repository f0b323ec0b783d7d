package quiver.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import quiver.internal.tiles.BitLayer;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileVisitor;

class WalkMapTest {
    @ParameterizedTest
    @EnumSource
    void connectsExactlyWhatAFloodReachesAsTilesChange(Moves moves) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed * 7919L);
            Terrain terrain = new Terrain(1 + random.nextInt(140), 1 + random.nextInt(110), TerrainType.WALL);
            WalkMap map = new WalkMap(terrain, moves);
            // Near these shares of floor, single tiles join and split the largest regions.
            double floor = moves == Moves.EIGHT_WAY_SQUEEZING ? 0.42 : 0.6;
            TileVisitor redraw =
                    (x, y) -> terrain.set(x, y, random.nextDouble() < floor ? TerrainType.FLOOR : TerrainType.WALL);
            Model.forEachTile(terrain, redraw);
            for (int round = 0; round < 25; round++) {
                assertAgreesWithFlood(map, Model.randomTile(terrain, random));
                for (int edits = random.nextInt(round % 2 == 0 ? 3 : 200); edits >= 0; edits--) {
                    redraw.visit(random.nextInt(terrain.width()), random.nextInt(terrain.height()));
                }
            }
        }
    }

    @Test
    void tellsApartAllTheRegionsOfACheckerboard() {
        Terrain terrain = new Terrain(129, 97, TerrainType.WALL);
        Model.forEachTile(
                terrain, (x, y) -> terrain.set(x, y, (x + y) % 2 == 0 ? TerrainType.FLOOR : TerrainType.WALL));
        assertAgreesWithFlood(new WalkMap(terrain, Moves.FOUR_WAY), Tile.of(64, 32));
        assertAgreesWithFlood(new WalkMap(terrain, Moves.EIGHT_WAY_SQUEEZING), Tile.of(64, 32));
    }

    @Test
    void aDoorThatHalvesTheMapCostsItsSideAndNotItsArea() {
        Terrain terrain = new Terrain(1024, 1024, TerrainType.FLOOR);
        for (int y = 0; y < 1024; y++) {
            terrain.set(500, y, TerrainType.WALL);
        }
        assertThat(workPerFlap(terrain, 500, 300, 1000, 1000)).isLessThan(5 * 1024);
    }

    @Test
    void aDoorToASmallRoomCostsOneLeaf() {
        Terrain terrain = new Terrain(1024, 1024, TerrainType.FLOOR);
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            terrain.set(500 + Directions.dx(direction), 300 + Directions.dy(direction), TerrainType.WALL);
        }
        terrain.set(500, 300, TerrainType.FLOOR);
        assertThat(workPerFlap(terrain, 501, 300, 500, 300)).isEqualTo(LeafPatch.SIDE * LeafPatch.SIDE);
    }

    @ParameterizedTest
    @EnumSource
    void allowsExactlyTheStepsOfItsMoves(Moves moves) {
        Terrain terrain = MapFiles.parse("..#.#\n.#.#.\n...~.\n#.+..").terrain();
        WalkMap map = new WalkMap(terrain, moves);
        Model.forEachTile(terrain, (x, y) -> {
            for (int toX = -2; toX < 7; toX++) {
                for (int toY = -2; toY < 6; toY++) {
                    boolean allowed = Double.isFinite(Model.stepCost(terrain, moves, x, y, toX, toY));
                    assertThat(map.canStep(x, y, toX, toY)).isEqualTo(allowed);
                    assertThat(map.canStep(toX, toY, x, y)).isEqualTo(allowed);
                }
            }
        });
    }

    @Test
    void takesUnderFiveBytesATile() {
        Terrain terrain = new Terrain(512, 512, TerrainType.FLOOR);
        long bytes = Allocation.bytesOnceWarm(1, () -> new WalkMap(terrain, Moves.EIGHT_WAY).close());
        assertThat(bytes).isLessThan(5L * 512 * 512);
    }

    @Test
    void refusesToAnswerOnceClosed() {
        WalkMap map = new WalkMap(new Terrain(4, 4, TerrainType.FLOOR), Moves.FOUR_WAY);
        DistanceField field = new DistanceField(map);
        map.close();
        assertThatThrownBy(() -> map.connected(0, 0, 1, 1)).hasMessageContaining("closed");
        assertThatThrownBy(field::update).hasMessageContaining("closed");
    }

    /** Flaps a door that is the only way between tile 0,0 and another. */
    private static long workPerFlap(Terrain terrain, int doorX, int doorY, int x, int y) {
        RegionLabels regions =
                new RegionLabels(terrain, BitLayer.of(terrain.walkLayer()).rows(), false);
        long before = regions.work();
        int flaps = 10;
        for (int flap = 0; flap < flaps; flap++) {
            boolean open = flap % 2 == 0;
            terrain.set(doorX, doorY, open ? TerrainType.OPEN_DOOR : TerrainType.CLOSED_DOOR);
            regions.tileChanged(doorX, doorY);
            assertThat(regions.connected(0, 0, x, y)).isEqualTo(open);
        }
        return (regions.work() - before) / flaps;
    }

    private static void assertAgreesWithFlood(WalkMap map, int from) {
        double[][] costs = Model.costsTo(map.terrain(), map.moves(), Occupancy.NONE, from);
        List<String> wrong = new ArrayList<>();
        Model.forEachTile(map.terrain(), (x, y) -> {
            if (map.connected(Tile.x(from), Tile.y(from), x, y) != Double.isFinite(costs[x][y])) {
                wrong.add(x + "," + y);
            }
        });
        assertThat(wrong).isEmpty();
    }
}
