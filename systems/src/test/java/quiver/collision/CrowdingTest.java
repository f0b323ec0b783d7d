package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Scenes in which a careless grid does work in proportion to everything that it holds. */
class CrowdingTest {
    private static final int CROWD = 10_000;
    private static final ShapeTemplate STUMP = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));
    private static final ShapeTemplate TILE = ShapeTemplate.of(Shape.box(0, 0, 1, 1));

    private final Colliders colliders = new Colliders();
    private final Random random = new Random(1);
    private final Hit hit = new Hit();

    private long[] pile(int count) {
        return LongStream.generate(() -> colliders.add(STUMP, 2, 2))
                .limit(count)
                .toArray();
    }

    @Test
    void aPileMovesAndGoesInAnyOrderWithoutBeingWalkedEachTime() {
        long[] ids = LongArrays.shuffle(pile(CROWD), random);
        LongStream.of(ids).forEach(id -> colliders.move(id, 50, 2));
        LongStream.of(ids).forEach(colliders::remove);
        assertThat(colliders.size()).isZero();
        assertThat(colliders.grid.steps).isLessThan(30L * CROWD);
    }

    @Test
    void theLowestIdIsFoundWithoutLookingAtTheRest() {
        long first = pile(CROWD)[0];
        assertThat(colliders.at(2, 2)).isEqualTo(first);
        for (int i = 0; i < CROWD; i++) {
            colliders.add(STUMP, random.nextFloat(300), random.nextFloat(300));
        }
        assertThat(colliders.overlapBox(0, 0, 300, 300)).isEqualTo(first);
        assertThat(colliders.searchSteps()).isLessThan(20);
    }

    @Test
    void pilesHoldWhatWasPutOnThem() {
        Map<Long, Integer> spots = new TreeMap<>();
        long[] ids = pile(400);
        LongStream.of(ids).forEach(id -> spots.put(id, 2));
        LongArrayList found = new LongArrayList();
        for (int edit = 0; edit < 20_000; edit++) {
            int i = random.nextInt(ids.length);
            int x = 2 + 4 * random.nextInt(random.nextBoolean() ? 3 : 500);
            if (random.nextInt(4) == 0 && colliders.remove(ids[i])) {
                spots.remove(ids[i]);
                continue;
            }
            ids[i] = colliders.move(ids[i], x, 2) ? ids[i] : colliders.add(STUMP, x, 2);
            spots.put(ids[i], x);
            if (edit % 10 == 0) {
                colliders.at(x, 2, found);
                assertThat(new ArrayList<>(found))
                        .isEqualTo(spots.keySet().stream()
                                .filter(id -> spots.get(id) == x)
                                .toList());
            }
        }
    }

    @Test
    void longWallsAreFoundWithoutLookingAtThoseThatRunBesideThem() {
        ShapeTemplate across = ShapeTemplate.of(Shape.box(0, 0, 900, 1));
        ShapeTemplate down = ShapeTemplate.of(Shape.box(0, 0, 1, 900));
        long[] rows = IntStream.range(0, 300)
                .mapToLong(i -> colliders.add(across, 0, 3 * i))
                .toArray();
        long[] columns = IntStream.range(0, 300)
                .mapToLong(i -> colliders.add(down, 3 * i, 0))
                .toArray();
        assertThat(colliders.at(452, 30.5f)).isEqualTo(rows[10]);
        assertThat(colliders.at(30.5f, 452)).isEqualTo(columns[10]);
        assertThat(colliders.searchSteps()).isLessThan(50);

        for (int i = 0; i < 299; i++) {
            colliders.sweepPoint(3 * i + 2, 452, 3 * i + 902, 700, hit);
            assertThat(hit.id()).isEqualTo(columns[i + 1]);
            colliders.sweepPoint(452, 3 * i + 2, 700, 3 * i - 898, hit);
            assertThat(hit.id()).isEqualTo(rows[i]);
        }
    }

    @Test
    void aRayPastTilesOnAlternateSidesDoesNotCompareEachWithAll() {
        for (int i = 0; i < CROWD; i++) {
            colliders.add(TILE, 2 * i, -(i % 2));
        }
        assertThat(colliders.sweepPoint(-1, 0, 2 * CROWD, 0, hit)).isFalse();
        assertThat(colliders.searchSteps()).isLessThan(30L * CROWD);
    }

    @Test
    void aRayIntoTheSeamOfTwoPilesDoesNotCompareEachWithAll() {
        long first = colliders.add(TILE, 0, 0);
        for (int i = 1; i < CROWD; i++) {
            colliders.add(TILE, 0, -(i % 2));
        }
        assertThat(colliders.sweepPoint(-1, 0, 5, 0, hit)).isTrue();
        assertThat(hit.id()).isEqualTo(first);
        assertThat(hit.normalX()).isEqualTo(-1);
        assertThat(colliders.searchSteps()).isLessThan(30L * CROWD);
    }
}
