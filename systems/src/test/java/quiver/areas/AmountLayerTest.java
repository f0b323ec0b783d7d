package quiver.areas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.maps.MapFiles;
import quiver.sight.Opacity;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

class AmountLayerTest {
    private static final int[][] SIDES = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

    private final Random random = new Random(2);
    private final TileSet set = new TileSet();

    @Test
    void amountsAndSmokeAgreeWithAModelThatVisitsEveryTile() {
        for (int map = 0; map < 150; map++) {
            Terrain terrain = AreasTest.anyMap(random);
            int spread = map % 3 == 0 ? 100 : random.nextInt(101);
            int percent = map % 2 == 0 ? 0 : random.nextInt(1 + random.nextInt(101));
            int loss = random.nextInt(3) * random.nextInt(20);
            int perTile = 1 + random.nextInt(200);
            Opacity opacity = new Opacity(terrain);
            AmountLayer layer =
                    new AmountLayer(terrain).spread(spread).decay(percent, loss).dimSight(opacity, perTile);
            int[] model = new int[terrain.width() * terrain.height()];
            for (int i = 0; map % 5 == 0 && i < model.length; i++) {
                add(terrain, layer, model, i, AmountLayer.MAX - random.nextInt(3));
            }
            for (int step = 0; step < 30; step++) {
                edit(terrain, layer, model);
                layer.step();
                model = stepped(terrain, model, spread, percent, loss);
                check(terrain, layer, model);
                assertThat(IntStream.range(0, model.length)
                                .map(i -> opacity.amount(i % terrain.width(), i / terrain.width()))
                                .toArray())
                        .isEqualTo(IntStream.of(model)
                                .map(amount -> Math.min(amount / perTile, Opacity.SOLID))
                                .toArray());
            }
        }
    }

    private void edit(Terrain terrain, AmountLayer layer, int[] model) {
        int tile = random.nextInt(model.length);
        switch (random.nextInt(40)) {
            case 0 -> {
                layer.reset();
                Arrays.fill(model, 0);
            }
            case 1 -> {
                byte[] indexes = new byte[model.length];
                IntStream.range(0, model.length).forEach(i -> indexes[i] = (byte) (random.nextInt(5) / 4));
                terrain.replace(List.of(TerrainType.FLOOR, TerrainType.WALL), indexes);
            }
            default -> {
                add(terrain, layer, model, tile, random.nextInt(50_000) - 10_000);
                TerrainType type = random.nextBoolean() ? TerrainType.WALL : TerrainType.FLOOR;
                terrain.set(random.nextInt(terrain.width()), random.nextInt(terrain.height()), type);
            }
        }
    }

    private static void add(Terrain terrain, AmountLayer layer, int[] model, int tile, int change) {
        int x = tile % terrain.width();
        int y = tile / terrain.width();
        layer.add(x, y, change);
        model[tile] =
                AreasTest.isWall(terrain, x, y) ? 0 : Math.max(0, Math.min(model[tile] + change, AmountLayer.MAX));
    }

    private static int[] stepped(Terrain terrain, int[] amounts, int spread, int percent, int loss) {
        int width = terrain.width();
        int[] next = new int[amounts.length];
        for (int i = 0; i < amounts.length; i++) {
            if (AreasTest.isWall(terrain, i % width, i / width)) {
                continue;
            }
            next[i] += amounts[i];
            for (int[] side : SIDES) {
                if (!AreasTest.isWall(terrain, i % width + side[0], i / width + side[1])) {
                    int share = part(amounts[i], spread, 500);
                    next[i] -= share;
                    next[i + side[0] + side[1] * width] += share;
                }
            }
        }
        Arrays.setAll(next, i -> Math.max(0, Math.min(part(next[i], 100 - percent, 100) - loss, AmountLayer.MAX)));
        return next;
    }

    private static int part(int amount, int numerator, int denominator) {
        return (int) (amount * Math.ceil(65536.0 * numerator / denominator) / 65536);
    }

    private void check(Terrain terrain, AmountLayer layer, int[] model) {
        int width = terrain.width();
        assertThat(IntStream.range(0, model.length)
                        .map(i -> layer.get(i % width, i / width))
                        .toArray())
                .isEqualTo(model);
        int least = Math.max(1, model[random.nextInt(model.length)]);
        assertThat(AreasTest.tilesOf(layer.tiles(least, set)).stream()
                        .mapToInt(tile -> Tile.y(tile) * width + Tile.x(tile))
                        .toArray())
                .isEqualTo(IntStream.range(0, model.length)
                        .filter(i -> model[i] >= least)
                        .toArray());
        assertThat(layer.activeBlocks())
                .isEqualTo(IntStream.range(0, model.length)
                        .filter(i -> model[i] > 0)
                        .map(i -> Tile.of(i % width / 8, i / width / 8))
                        .distinct()
                        .count());
    }

    @Test
    void spreadingKeepsTheTotalAndFavoursNoDirection() {
        AmountLayer gas = new AmountLayer(new Terrain(41, 41, TerrainType.FLOOR));
        gas.set(20, 20, AmountLayer.MAX);
        IntStream.range(0, 100).forEach(i -> gas.step());
        int total = 0;
        for (int y = 0; y < 41; y++) {
            for (int x = 0; x < 41; x++) {
                total += gas.get(x, y);
                assertThat(gas.get(x, y)).isEqualTo(gas.get(y, x)).isEqualTo(gas.get(40 - x, y));
            }
        }
        assertThat(total).isEqualTo(AmountLayer.MAX);
        assertThat(gas.get(30, 20)).isPositive();
    }

    @Test
    void anyDecayEmptiesTheLayerAndLeavesNoWork() {
        AmountLayer scent = new AmountLayer(new Terrain(300, 300, TerrainType.FLOOR))
                .spread(0)
                .decay(1, 0);
        scent.set(5, 5, 1000);
        scent.set(290, 290, AmountLayer.MAX);
        scent.step();
        assertThat(scent.get(5, 5)).isEqualTo(990);
        assertThat(scent.activeBlocks()).isEqualTo(2);
        IntStream.range(0, 700).forEach(i -> scent.step());
        assertThat(scent.activeBlocks()).isZero();
    }

    @Test
    void aScentLeadsRoundAWallOnceTheDoorIsOpen() {
        Terrain terrain = MapFiles.parse(".#..\n.#..\n.+..").terrain();
        AmountLayer scent = new AmountLayer(terrain).decay(5, 0);
        Runnable linger = () -> IntStream.range(0, 60).forEach(i -> {
            scent.step();
            scent.set(0, 0, 10_000);
        });
        linger.run();
        assertThat(scent.strongestNeighbour(2, 0)).isEqualTo(Tile.NONE);
        terrain.set(1, 2, TerrainType.OPEN_DOOR);
        linger.run();
        assertThat(IntStream.iterate(
                        Tile.of(2, 0),
                        tile -> tile != Tile.NONE,
                        tile -> scent.strongestNeighbour(Tile.x(tile), Tile.y(tile))))
                .hasSize(7)
                .endsWith(Tile.of(0, 0));
    }

    @Test
    void onlyOpenTerrainTakesAnArea() {
        Terrain terrain = MapFiles.parse("~~.~").terrain();
        AmountLayer oil = new AmountLayer(terrain).through(TerrainType.WATER::equals);
        TileSet area = new TileSet(16, 16);
        area.addBlock(0, 0, ~8L);
        area.addBlock(1, 1, -1);
        oil.add(area, 100);
        oil.step();
        assertThat(IntStream.range(0, 4).map(x -> oil.get(x, 0))).containsExactly(100, 100, 0, 0);
    }

    @Test
    void layersShareATilesSmokeWithTheGame() {
        Terrain terrain = new Terrain(3, 3, TerrainType.FLOOR);
        Opacity opacity = new Opacity(terrain);
        opacity.setSmoke(1, 1, 7);
        AmountLayer steam = new AmountLayer(terrain).spread(0);
        steam.set(1, 1, 2000);
        steam.dimSight(opacity, 10);
        AmountLayer soot = new AmountLayer(terrain).spread(0).dimSight(opacity, 10);
        soot.set(1, 1, 1000);
        assertThat(opacity.blocksSight(1, 1)).isTrue();
        steam.reset();
        assertThat(opacity.amount(1, 1)).isEqualTo(107);
        opacity.setSmoke(1, 1, 50);
        assertThat(opacity.amount(1, 1)).isEqualTo(150);
        soot.set(1, 1, 0);
        assertThat(opacity.amount(1, 1)).isEqualTo(50);
    }

    @Test
    void badInputIsRefusedAndChangesNothing() {
        Terrain terrain = new Terrain(1, 1, TerrainType.FLOOR);
        AmountLayer gas = new AmountLayer(terrain);
        gas.set(0, 0, 9);
        assertThatThrownBy(() -> gas.set(0, 0, -1)).hasMessage("The amount must be from 0 to 30000, not -1.");
        assertThatThrownBy(() -> gas.add(1, 0, 1)).hasMessageContaining("off the 1x1 map");
        assertThatThrownBy(() -> gas.spread(101)).hasMessageContaining("from 0 to 100, not 101");
        assertThatThrownBy(() -> gas.decay(50, -1)).hasMessageContaining("fixed decay");
        assertThatThrownBy(() -> gas.tiles(0, set)).hasMessageContaining("from 1 to");
        assertThatThrownBy(() -> gas.dimSight(new Opacity(new Terrain(1, 1, TerrainType.FLOOR)), 1))
                .hasMessageContaining("another terrain");
        gas.dimSight(new Opacity(terrain), 1);
        assertThatThrownBy(() -> gas.dimSight(new Opacity(terrain), 1)).hasMessageContaining("already");
        gas.step();
        assertThat(gas.get(0, 0)).isEqualTo(9);
    }

    @Test
    void nothingAllocatesAsCloudsComeAndGo() {
        Terrain terrain = new Terrain(200, 200, TerrainType.FLOOR);
        Areas areas = new Areas(terrain);
        AmountLayer gas = new AmountLayer(terrain).decay(5, 1).dimSight(new Opacity(terrain), 50);
        assertThat(Allocation.bytesOnceWarm(200, () -> {
                    gas.add(areas.ball(random.nextInt(200), random.nextInt(200), 2, set), 3000);
                    gas.step();
                    if (gas.tiles(1, set).size() > 3000) {
                        gas.reset();
                    }
                }))
                .isZero();
    }
}
