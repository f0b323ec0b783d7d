package quiver.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.maps.MapFiles;
import quiver.testing.Allocation;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class LineOfSightTest {
    @Test
    void sightAndLinesAgreeWithTheModelOnEveryTile() {
        Random random = new Random(1);
        for (int map = 0; map < 300; map++) {
            Terrain terrain = SightModel.anyForest(50, random);
            checkEveryTileFrom(terrain, random.nextInt(terrain.width()), random.nextInt(terrain.height()), 1);
        }
    }

    @Test
    void staysExactAlongTheLongestMap() {
        checkEveryTileFrom(SightModel.forest(8192, 24, 0.0006, new Random(2)), 0, 11, 61);
    }

    @Test
    void aRadiusLimitsSightAsItLimitsAView() {
        Terrain terrain = SightModel.forest(30, 30, 0.1, new Random(3));
        Set<Integer> view = SightModel.view(terrain, 14, 15, 10);

        for (int i = 0; i < 900; i++) {
            assertThat(LineOfSight.sees(terrain, 14, 15, i % 30, i / 30, 10))
                    .isEqualTo(view.contains(Tile.of(i % 30, i / 30)));
        }
    }

    @Test
    void aLineBetweenTransparentTilesIsTheSameBothWays() {
        Random random = new Random(4);
        Terrain terrain = SightModel.forest(20, 20, 0.12, random);
        for (int i = 0; i < 20_000; i++) {
            int[] ends = random.ints(4, 0, 20).toArray();
            if (terrain.isTransparent(ends[0], ends[1]) && terrain.isTransparent(ends[2], ends[3])) {
                List<Integer> back = tilesOn(terrain, ends[2], ends[3], ends[0], ends[1]);
                Collections.reverse(back);
                assertThat(tilesOn(terrain, ends[0], ends[1], ends[2], ends[3])).isEqualTo(back);
            }
        }
    }

    @Test
    void aTieTakesWhicheverSideIsOpen() {
        assertThat(tilesOn(MapFiles.parse(".#.\n...").terrain(), 0, 0, 2, 1)).contains(Tile.of(1, 1));
        assertThat(tilesOn(MapFiles.parse("...\n.#.").terrain(), 0, 0, 2, 1)).contains(Tile.of(1, 0));
    }

    @Test
    void aLineGoesOnPastItsTargetAndOffTheMap() {
        long line = LineOfSight.aim(new Terrain(5, 5, TerrainType.FLOOR), 1, 1, -2, 2);

        assertThat(Line.length(line)).isEqualTo(3);
        assertThat(Line.dx(line, 3000)).isEqualTo(-3000);
        assertThat(Line.dy(line, 3000)).isEqualTo(1000);
    }

    @Test
    void tilesOffTheMapAreUnseenAndBadAimIsRefused() {
        Terrain terrain = new Terrain(5, 5, TerrainType.FLOOR);

        assertThat(LineOfSight.sees(terrain, 0, 0, -1, 0)).isFalse();
        assertThat(LineOfSight.sees(terrain, 5, 0, 4, 0)).isFalse();
        assertThatThrownBy(() -> LineOfSight.aim(terrain, 5, 0, 1, 1)).hasMessageContaining("off the 5x5 map");
        assertThatThrownBy(() -> LineOfSight.aim(terrain, 1, 0, Integer.MIN_VALUE, 1))
                .hasMessageContaining("nearer tile");
    }

    @Test
    void allocatesNothing() {
        Random random = new Random(5);
        Terrain terrain = SightModel.forest(40, 40, 0.1, random);

        assertThat(Allocation.bytesOnceWarm(2000, () -> {
                    LineOfSight.sees(terrain, 20, 20, random.nextInt(40), random.nextInt(40));
                    LineOfSight.aim(terrain, 20, 20, random.nextInt(40), random.nextInt(40));
                }))
                .isZero();
    }

    private static void checkEveryTileFrom(Terrain terrain, int x, int y, int stride) {
        Set<Integer> view = SightModel.view(terrain, x, y, FieldOfView.UNLIMITED);
        for (int i = 0; i < terrain.width() * terrain.height(); i += stride) {
            int toX = i % terrain.width();
            int toY = i / terrain.width();
            boolean visible = view.contains(Tile.of(toX, toY));
            List<Integer> line = tilesOn(terrain, x, y, toX, toY);
            boolean clear = line.stream()
                    .limit(line.size() - 1L)
                    .skip(1)
                    .allMatch(tile -> terrain.isTransparent(Tile.x(tile), Tile.y(tile)));
            boolean unbroken = IntStream.range(1, line.size())
                    .allMatch(step -> stepsBetween(line.get(step - 1), line.get(step)) == 1);

            assertThat(List.of(
                            LineOfSight.sees(terrain, x, y, toX, toY),
                            clear,
                            unbroken,
                            line.get(0),
                            line.get(line.size() - 1),
                            line.size() - 1))
                    .as("from %d,%d to %d,%d", x, y, toX, toY)
                    .isEqualTo(List.of(
                            visible,
                            visible,
                            true,
                            Tile.of(x, y),
                            Tile.of(toX, toY),
                            stepsBetween(Tile.of(x, y), Tile.of(toX, toY))));
        }
    }

    private static int stepsBetween(int a, int b) {
        return Math.max(Math.abs(Tile.x(a) - Tile.x(b)), Math.abs(Tile.y(a) - Tile.y(b)));
    }

    private static List<Integer> tilesOn(Terrain terrain, int x, int y, int toX, int toY) {
        long line = LineOfSight.aim(terrain, x, y, toX, toY);
        List<Integer> tiles = new ArrayList<>();
        for (int step = 0; step <= Line.length(line); step++) {
            tiles.add(Tile.of(x + Line.dx(line, step), y + Line.dy(line, step)));
        }
        return tiles;
    }

    @Test
    void aLineGoesOnStraightHoweverFar() {
        long line = LineOfSight.aim(new Terrain(9, 9, TerrainType.FLOOR), 4, 4, 8, 1);
        for (int step : new int[] {4, 40_000, 20_000_000, 2_000_000_000}) {
            assertThat(Line.dx(line, step)).isEqualTo(step);
            assertThat(Line.dy(line, step)).isEqualTo(step / 4 * -3);
        }
    }
}
