package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jol.info.GraphLayout;

/**
 * Counts everything reachable from a {@link Colliders}: instances, unused capacity, grid, type table, query scratch
 * and every object header. Only the shared template is left out, and the first test counts even that.
 */
class FootprintTest {
    private static final int BUDGET = 24;

    private final ShapeTemplate stump = ShapeTemplate.of(Shape.circle(0, 0, 0.4f), Shape.box(-0.5f, 0.2f, 0.5f, 0.4f));
    private final Colliders colliders = new Colliders();
    private final Random random = new Random(1);

    private long addStump(int mapSide) {
        return colliders.add(stump, random.nextFloat(mapSide), random.nextFloat(mapSide));
    }

    private long bytesWithoutTemplate() {
        return GraphLayout.parseInstance(colliders).totalSize()
                - GraphLayout.parseInstance(stump).totalSize();
    }

    @Test
    void aThousandStumpsHoldOneShapeList() {
        for (int i = 0; i < 1000; i++) {
            assertThat(colliders.template(addStump(2048)).shapes()).isSameAs(stump.shapes());
        }
        GraphLayout graph = GraphLayout.parseInstance(colliders);
        for (Class<?> shared : List.of(ShapeTemplate.class, stump.shapes().getClass(), Circle.class, Box.class)) {
            assertThat(graph.getClassCounts().count(shared))
                    .as(shared.getName())
                    .isEqualTo(1);
        }
        assertThat(graph.totalSize()).isLessThanOrEqualTo(BUDGET * 1000);
    }

    /** The worst counts are those just after growing, so each of them is measured. */
    @ParameterizedTest
    @ValueSource(ints = {64, 2048, 8192})
    void fromAThousandInstancesOnEachTakesAtMost24BytesOnAnyMap(int mapSide) {
        Instances twin = new Instances(0);
        int measured = 0;
        for (int count = 1; count <= 120_000; count++) {
            int capacity = twin.capacity();
            twin.add(stump, 0, 0);
            addStump(mapSide);
            if (count >= 1000 && twin.capacity() > capacity) {
                assertThat(bytesWithoutTemplate()).as("%d instances", count).isLessThanOrEqualTo((long) BUDGET * count);
                measured++;
            }
        }
        assertThat(measured).isGreaterThan(30);
    }

    @Test
    void aBigEmptyMapCostsNextToNothing() {
        colliders.add(stump, 0, 0);
        colliders.add(stump, 8192, 8192);
        assertThat(bytesWithoutTemplate()).isLessThan(2048);
    }
}
