package quiver.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.internal.tiles.PackedSets;
import quiver.testing.Allocation;

class TileSetTest {
    private record Point(int x, int y) {}

    /** A set beside the tiles it should hold. */
    private record Modelled(TileSet set, Set<Point> model) {}

    private final Random random = new Random(1);

    @Test
    void addingAndRemovingAgreeWithAHashSetInAnyWindow() {
        TileSet set = new TileSet(30, 20);
        for (int round = 0; round < 100; round++) {
            int left = random.nextInt(10) - 5;
            int top = random.nextInt(10) - 5;
            set.moveWindow(left, top);
            Set<Point> model = new HashSet<>();
            for (int i = random.nextInt(400); i > 0; i--) {
                Point tile = new Point(left * 8 + random.nextInt(30), top * 8 + random.nextInt(20));
                assertThat(set.contains(tile.x, tile.y)).isEqualTo(model.contains(tile));
                if (model.add(tile)) {
                    set.add(tile.x, tile.y);
                } else {
                    model.remove(tile);
                    set.remove(tile.x, tile.y);
                }
            }
            assertHolds(set, model);
        }
    }

    @Test
    void combiningAgreesWithAHashSet() {
        TileSet reused = new TileSet();
        for (int round = 0; round < 500; round++) {
            Modelled a = patch();
            Modelled b = patch();
            Set<Point> union = new HashSet<>(a.model);
            union.addAll(b.model);
            Set<Point> difference = new HashSet<>(a.model);
            difference.removeAll(b.model);
            TileSet wholeMap = new TileSet(100, 100);

            wholeMap.copyFrom(a.set);
            wholeMap.addAll(b.set);
            assertHolds(wholeMap, union);
            wholeMap.removeAll(b.set);
            assertHolds(wholeMap, difference);
            reused.setToDifference(a.set, b.set);
            assertHolds(reused, difference);
            reused.copyFrom(b.set);
            assertHolds(reused, b.model);
            a.set.setToDifference(a.set, b.set);
            assertHolds(a.set, difference);
        }
    }

    @Test
    void aPackedSetAnswersAndUnpacksAsItself() {
        TileSet reused = new TileSet();
        long[] packed = random.longs(40).toArray();
        for (int round = 0; round < 100; round++) {
            Modelled patch = patch();

            PackedSets.pack(patch.set, packed, 3);
            PackedSets.unpack(packed, 3, reused);

            assertHolds(reused, patch.model);
            assertThat(IntStream.range(0, 100 * 100)
                            .mapToObj(i -> new Point(i % 100 - 10, i / 100 - 10))
                            .filter(tile -> PackedSets.contains(packed, 3, tile.x, tile.y))
                            .collect(Collectors.toSet()))
                    .isEqualTo(patch.model);
        }
    }

    @Test
    void theBoxShrinksToTheTilesThatRemain() {
        TileSet set = new TileSet(100, 100);
        set.add(0, 0);
        set.add(99, 99);
        set.add(20, 50);
        set.add(30, 40);
        set.remove(0, 0);
        set.remove(99, 99);

        set.shrinkBox();
        assertThat(List.of(set.minBlockX(), set.minBlockY(), set.maxBlockX(), set.maxBlockY()))
                .containsExactly(2, 5, 3, 6);

        set.forEach(set::remove);
        set.shrinkBox();
        assertThat(set.minBlockX()).isGreaterThan(set.maxBlockX());
    }

    @Test
    void tilesOutsideTheWindowAreRefusedAndChangeNothing() {
        TileSet small = new TileSet(8, 8);
        TileSet large = new TileSet(16, 16);
        large.add(1, 1);
        large.add(9, 9);

        assertThatThrownBy(() -> small.addAll(large)).hasMessageContaining("Tile 9,9 is outside");
        assertThatThrownBy(() -> small.add(-1, 0)).hasMessageContaining("Tile -1,0 is outside");
        assertThatThrownBy(() -> small.setToDifference(large, small)).hasMessageContaining("third set");
        assertThatThrownBy(() -> large.clearToCover(0, 0, 2000, 1)).hasMessageContaining("not 2000x1");
        assertThat(small.isEmpty()).isTrue();
        assertThat(large.size()).isEqualTo(2);
    }

    @Test
    void allocatesNothingOnceItsWindowIsLargeEnough() {
        TileSet a = patch().set;
        TileSet b = patch().set;
        TileSet reused = new TileSet();
        long[] packed = new long[40];
        TileVisitor visitor = reused::remove;

        assertThat(Allocation.bytesOnceWarm(100, () -> {
                    reused.setToDifference(a, b);
                    PackedSets.pack(reused, packed, 0);
                    reused.copyFrom(b);
                    PackedSets.unpack(packed, 0, reused);
                    reused.forEach(visitor);
                }))
                .isZero();
    }

    private Modelled patch() {
        int width = 1 + random.nextInt(40);
        int height = 1 + random.nextInt(40);
        int left = random.nextInt(4);
        int top = random.nextInt(4);
        Modelled patch = new Modelled(new TileSet(width, height), new HashSet<>());
        patch.set.moveWindow(left, top);
        for (int i = random.nextInt(1 << random.nextInt(10)); i > 0; i--) {
            Point tile = new Point(left * 8 + random.nextInt(width), top * 8 + random.nextInt(height));
            patch.set.add(tile.x, tile.y);
            patch.model.add(tile);
        }
        return patch;
    }

    private static void assertHolds(TileSet set, Set<Point> model) {
        List<Point> visited = new ArrayList<>();
        set.forEach((x, y) -> visited.add(new Point(x, y)));
        Comparator<Point> blockOrder = Comparator.<Point>comparingInt(tile -> tile.y >> 3)
                .thenComparingInt(tile -> tile.x >> 3)
                .thenComparingInt(Point::y)
                .thenComparingInt(Point::x);

        assertThat(visited).isEqualTo(model.stream().sorted(blockOrder).toList());
        assertThat(set.size()).isEqualTo(model.size());
        assertThat(set.isEmpty()).isEqualTo(model.isEmpty());
    }
}
