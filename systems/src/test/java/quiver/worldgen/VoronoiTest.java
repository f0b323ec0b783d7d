package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.tiles.Tile;

class VoronoiTest {
    @Test
    void regionsNeighboursAndBordersAgreeWithBruteForce() {
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            int width = 1 + random.nextInt(round % 5 == 0 ? 3 : 135);
            int height = 1 + random.nextInt(round % 7 == 0 ? 3 : 40);
            Voronoi voronoi = new Voronoi(width, height);
            // Sites on a lattice make ties, and sites in one corner leave most tiles far from any.
            for (int[] layout : new int[][] {{1, 1}, {4, 1}, {1, 5}}) {
                int[] sites = IntStream.range(0, 1 + random.nextInt(40))
                        .map(i -> Tile.of(
                                random.nextInt(width) / layout[1] / layout[0] * layout[0],
                                random.nextInt(height) / layout[1] / layout[0] * layout[0]))
                        .distinct()
                        .toArray();
                voronoi.build(sites);
                assertAgrees(voronoi, sites);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"20, 14, 1", "90, 70, 5", "8192, 2, 300", "2, 8192, 300"})
    void regionsGrowAroundPoissonPoints(int width, int height, int radius) {
        PoissonDisk disk = new PoissonDisk(width, height);
        disk.sample(radius, 3);
        Voronoi voronoi = new Voronoi(width, height);
        voronoi.build(disk);
        assertAgrees(voronoi, IntStream.range(0, disk.size()).map(disk::tile).toArray());
    }

    @Test
    void withoutSitesOrOffTheMapThereIsNoRegion() {
        Voronoi voronoi = new Voronoi(10, 10);
        assertThat(voronoi.regionAt(1, 1)).isEqualTo(Voronoi.NONE);
        voronoi.build(Tile.of(0, 0), Tile.of(9, 9));
        assertThat(voronoi.regionAt(10, 1)).isEqualTo(Voronoi.NONE);
        assertThat(voronoi.isBorder(-1, 9)).isFalse();
        voronoi.build();
        assertThat(voronoi.size()).isZero();
        assertThat(voronoi.regionAt(1, 1)).isEqualTo(Voronoi.NONE);
    }

    @Test
    void badSitesAreRefusedAndChangeNothing() {
        Voronoi voronoi = new Voronoi(10, 10);
        int[] sites = {Tile.of(1, 2), Tile.of(8, 7)};
        voronoi.build(sites);
        assertThatThrownBy(() -> voronoi.build(Tile.of(3, 3), Tile.of(10, 0))).hasMessageContaining("10,0 is off");
        assertThatThrownBy(() -> voronoi.build(Tile.of(3, 4), 0, Tile.of(3, 4)))
                .hasMessageContaining("Sites 0 and 2 are both at 3,4");
        assertThatThrownBy(() -> voronoi.neighbour(0, 1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertAgrees(voronoi, sites);
    }

    private static void assertAgrees(Voronoi voronoi, int[] sites) {
        int width = voronoi.width();
        int[] tiles = Model.tiles(width, voronoi.height(), TileFilter.ALL);
        int[] nearest = IntStream.of(tiles).map(tile -> nearest(sites, tile)).toArray();
        assertThat(IntStream.of(tiles)
                        .map(tile -> voronoi.regionAt(Tile.x(tile), Tile.y(tile)))
                        .toArray())
                .isEqualTo(nearest);

        List<TreeSet<Integer>> neighbours =
                Stream.generate(TreeSet<Integer>::new).limit(sites.length).toList();
        boolean[] border = new boolean[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            for (int other : new int[] {cell % width > 0 ? cell - 1 : -1, cell - width}) {
                if (other >= 0 && nearest[other] != nearest[cell]) {
                    neighbours.get(nearest[cell]).add(nearest[other]);
                    neighbours.get(nearest[other]).add(nearest[cell]);
                    border[cell] = true;
                    border[other] = true;
                }
            }
        }
        assertThat(Model.tiles(width, voronoi.height(), voronoi::isBorder))
                .isEqualTo(Model.tiles(width, voronoi.height(), (x, y) -> border[y * width + x]));
        assertThat(voronoi.size()).isEqualTo(sites.length);
        IntStream.range(0, sites.length).forEach(region -> {
            assertThat(voronoi.site(region)).isEqualTo(sites[region]);
            assertThat(IntStream.range(0, voronoi.neighbourCount(region)).map(i -> voronoi.neighbour(region, i)))
                    .isEqualTo(List.copyOf(neighbours.get(region)));
        });
    }

    private static int nearest(int[] sites, int tile) {
        int best = 0;
        for (int site = 1; site < sites.length; site++) {
            if (Model.squaredDistance(sites[site], Tile.x(tile), Tile.y(tile))
                    < Model.squaredDistance(sites[best], Tile.x(tile), Tile.y(tile))) {
                best = site;
            }
        }
        return best;
    }
}
