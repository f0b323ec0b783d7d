package quiver.worldgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.testing.Allocation;
import quiver.tiles.Tile;

class PoissonDiskTest {
    @Test
    void noPairIsTooCloseAndNoGapIsLeft() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int width = 1 + random.nextInt(140);
            int height = 1 + random.nextInt(round % 3 == 0 ? 3 : 30);
            double radius = round % 2 == 0
                    ? 1 + random.nextInt(round % 6 == 0 ? 36 : 12)
                    : random.nextDouble(0.5, round % 5 == 0 ? 200 : 9);
            TileFilter mask =
                    round % 4 == 0 ? TileFilter.ALL : Model.speckle(random, width, height, random.nextDouble())::get;
            PoissonDisk disk = new PoissonDisk(width, height);
            disk.setMask(mask);
            disk.sample(radius, round);

            assertThat(closestPair(disk)).isGreaterThanOrEqualTo(radius);
            assertThat(widestGap(disk, Model.tiles(width, height, mask))).isLessThan(radius);
            assertThat(IntStream.of(points(disk))).allMatch(tile -> mask.allows(Tile.x(tile), Tile.y(tile)));
        }
    }

    @ParameterizedTest
    @CsvSource({"100, 100, 1", "100, 100, 12", "100, 100, 700", "2000, 1, 20", "3, 900, 50", "9, 9, 81"})
    void aCountIsSpreadOverTheWholeMap(int width, int height, int count) {
        PoissonDisk disk = new PoissonDisk(width, height);
        for (int seed = 0; seed < 5; seed++) {
            assertThat(disk.spread(count, 1, seed)).isEqualTo(count);
            // No gap is much wider than the closest pair, which rules out both clumps and empty corners.
            assertThat(widestGap(disk, Model.tiles(width, height, TileFilter.ALL)))
                    .isLessThan(1.5 * closestPair(disk));
        }
    }

    @Test
    void aCountReachesIslandsFarApart() {
        PoissonDisk disk = new PoissonDisk(500, 40);
        disk.setMask((x, y) -> x % 240 < 10 && y < 10);
        disk.spread(3, 2, 1);
        assertThat(IntStream.range(0, 3).map(point -> disk.x(point) / 240)).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void aCountThatDoesNotFitGivesAFullSample() {
        PoissonDisk disk = new PoissonDisk(50, 30);
        assertThat(disk.spread(Integer.MAX_VALUE, 6, 1)).isBetween(25, 60);
        assertThat(closestPair(disk)).isGreaterThanOrEqualTo(6);
        assertThat(widestGap(disk, Model.tiles(50, 30, TileFilter.ALL))).isLessThan(6);
        assertThat(disk.spread(0, 6, 1)).isZero();
        assertThat(disk.spread(5, Double.POSITIVE_INFINITY, 1)).isEqualTo(1);
    }

    @Test
    void noColumnOfAWordIsFavoured() {
        PoissonDisk disk = new PoissonDisk(2048, 1024);
        disk.sample(4, 1);
        int[] counts = new int[64];
        IntStream.range(0, disk.size())
                .filter(point -> disk.x(point) >= 64 && disk.x(point) < 2048 - 64)
                .forEach(point -> counts[disk.x(point) % 64]++);
        double mean = IntStream.of(counts).average().orElseThrow();
        assertThat(IntStream.of(counts).mapToDouble(count -> count / mean))
                .allMatch(share -> Math.abs(share - 1) < 0.2);
    }

    @Test
    void aSeedGivesTheSamePointsWhateverCameBefore() {
        PoissonDisk used = new PoissonDisk(70, 70);
        used.spread(40, 2, 5);
        used.sample(5, 9);
        PoissonDisk fresh = new PoissonDisk(70, 70);
        fresh.sample(5, 9);
        assertThat(points(used)).isEqualTo(points(fresh));
        fresh.sample(5, 10);
        assertThat(points(used)).isNotEqualTo(points(fresh));
    }

    @Test
    void samplingAgainAllocatesNothing() {
        PoissonDisk disk = new PoissonDisk(90, 90);
        long[] seed = {0};
        assertThat(Allocation.bytesOnceWarm(5, () -> {
                    disk.sample(3, seed[0]++);
                    disk.spread(50, 3, seed[0]++);
                }))
                .isZero();
    }

    @Test
    void badInputIsRefusedAndChangesNothing() {
        PoissonDisk disk = new PoissonDisk(20, 20);
        disk.sample(4, 1);
        int[] before = points(disk);
        assertThatThrownBy(() -> disk.sample(0, 1)).hasMessageContaining("more than 0");
        assertThatThrownBy(() -> disk.spread(3, Double.NaN, 1)).hasMessageContaining("not NaN");
        assertThatThrownBy(() -> disk.spread(-1, 2, 1)).hasMessageContaining("0 or more");
        assertThatThrownBy(() -> disk.tile(before.length)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> new PoissonDisk(0, 5)).hasMessageContaining("not 0x5");
        assertThat(points(disk)).isEqualTo(before);
    }

    private static int[] points(PoissonDisk disk) {
        return IntStream.range(0, disk.size()).map(disk::tile).toArray();
    }

    private static double closestPair(PoissonDisk disk) {
        double closest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < disk.size(); i++) {
            for (int j = 0; j < i; j++) {
                closest = Math.min(closest, Model.squaredDistance(disk.tile(i), disk.x(j), disk.y(j)));
            }
        }
        return Math.sqrt(closest);
    }

    private static double widestGap(PoissonDisk disk, int[] tiles) {
        double widest = 0;
        for (int tile : tiles) {
            int nearest = Integer.MAX_VALUE;
            for (int point = 0; point < disk.size(); point++) {
                nearest = Math.min(nearest, Model.squaredDistance(tile, disk.x(point), disk.y(point)));
            }
            widest = Math.max(widest, nearest);
        }
        return Math.sqrt(widest);
    }
}
