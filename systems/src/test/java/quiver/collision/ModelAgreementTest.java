package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.collision.Model.Figure;

/** Random scenes of mixed sizes, edited as they go, near the origin and at the far corner of the largest map. */
class ModelAgreementTest {
    private static final int SIDE = 70;

    private final Random random = new Random(6);
    private final Colliders colliders = new Colliders();
    private final Map<Long, List<Figure>> placed = new TreeMap<>();
    private final List<ShapeTemplate> templates = new ArrayList<>();
    private float corner;
    private double tolerance;

    private void build(float sceneCorner) {
        corner = sceneCorner;
        tolerance = 5 * Math.ulp(Math.abs(corner) + 2 * SIDE);
        for (int i = 0; i < 20; i++) {
            templates.add(Model.randomTemplate(random, i == 0 ? 9 : i < 4 ? 3 : 0.8f));
        }
        while (placed.size() < 70) {
            edit(true);
        }
    }

    private float coordinate() {
        return corner + random.nextFloat(SIDE);
    }

    private void edit(boolean add) {
        float x = coordinate();
        float y = coordinate();
        long id;
        if (add) {
            id = colliders.add(templates.get(random.nextInt(templates.size())), x, y);
        } else {
            id = List.copyOf(placed.keySet()).get(random.nextInt(placed.size()));
            if (random.nextBoolean()) {
                colliders.remove(id);
                placed.remove(id);
                edit(true);
                return;
            }
            colliders.move(id, x, y);
        }
        placed.put(id, Model.figures(colliders.template(id), x, y));
    }

    private List<Long> idsWithin(double gap, List<Figure> figures) {
        return placed.keySet().stream()
                .filter(id -> Model.gap(figures, placed.get(id)) <= gap)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(floats = {-35, 8150})
    void pointBoxAndCircleQueriesFindWhatTheModelFinds(float sceneCorner) {
        build(sceneCorner);
        LongArrayList found = new LongArrayList();
        int total = 0;
        for (int i = 0; i < 1500; i++) {
            edit(false);
            Body body =
                    i % 20 == 0 ? new Body(random.nextFloat(1, 60), random.nextFloat(1, 60), 0) : Body.random(random);
            float x = coordinate();
            float y = coordinate();
            long lowest = body.overlap(colliders, x, y, found);
            assertThat(found.toLongArray()).isSorted().doesNotHaveDuplicates();
            assertThat(new ArrayList<>(found))
                    .containsAll(idsWithin(0, List.of(body.shrunk(x, y, tolerance))))
                    .isSubsetOf(idsWithin(1e-9, List.of(body.shrunk(x, y, 0))));
            assertThat(lowest)
                    .isEqualTo(found.isEmpty() ? Colliders.NONE : found.getLong(0))
                    .isEqualTo(body.overlap(colliders, x, y, null));
            total += found.size();
        }
        assertThat(total).isGreaterThan(1000);
    }

    @ParameterizedTest
    @ValueSource(floats = {-35, 8150})
    void templateQueriesFindWhatTheModelFinds(float sceneCorner) {
        build(sceneCorner);
        LongArrayList found = new LongArrayList();
        int total = 0;
        for (int i = 0; i < 600; i++) {
            edit(false);
            ShapeTemplate stamp = Model.randomTemplate(random, 2);
            float x = coordinate();
            float y = coordinate();
            colliders.overlapTemplate(stamp, x, y, found);
            List<Long> meeting = idsWithin(0, Model.figures(stamp, x, y));
            assertThat(new ArrayList<>(found)).isSubsetOf(meeting);
            for (long id : meeting) {
                assertThat(found.contains(id) || canBeNudgedClear(stamp, x, y, id))
                        .isTrue();
            }
            total += found.size();
        }
        assertThat(total).isGreaterThan(300);
    }

    private boolean canBeNudgedClear(ShapeTemplate stamp, float x, float y, long id) {
        return IntStream.range(0, 64)
                .mapToObj(i ->
                        Model.figures(stamp, x + tolerance * Math.cos(i / 10.0), y + tolerance * Math.sin(i / 10.0)))
                .anyMatch(nudged -> Model.gap(nudged, placed.get(id)) > 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {-35, 8150})
    void sweepsStopAtTheFirstTouchWithItsNormal(float sceneCorner) {
        build(sceneCorner);
        int hits = 0;
        for (int i = 0; i < 1500; i++) {
            edit(false);
            Body body = Body.random(random);
            float x = coordinate();
            float y = coordinate();
            if (!idsWithin(tolerance, List.of(body.shrunk(x, y, 0))).isEmpty()) {
                continue;
            }
            float toX = i % 7 == 0 ? x : coordinate();
            float toY = i % 7 == 1 ? y : coordinate();
            Hit hit = body.sweep(colliders, x, y, toX, toY);
            double dx = (double) toX - x;
            double dy = (double) toY - y;
            double clear = Math.max(0, hit.time() - 1e-6);
            assertThat(idsWithin(0, body.shrunk(x, y, tolerance).swept(dx * clear, dy * clear)))
                    .isEmpty();
            assertThat(idsWithin(0, List.of(body.shrunk(hit.x(), hit.y(), tolerance))))
                    .isEmpty();
            if (hit.id() != Colliders.NONE) {
                hits++;
                checkContact(body, hit, x + dx * hit.time(), y + dy * hit.time());
                assertThat(dx * hit.normalX() + dy * hit.normalY()).isNegative();
            }
        }
        assertThat(hits).isBetween(400, 1200);
    }

    private void checkContact(Body body, Hit hit, double x, double y) {
        List<Figure> struck = placed.get(hit.id());
        double step = 2e-4;
        Figure backedOff = body.shrunk(x + step * hit.normalX(), y + step * hit.normalY(), 0);
        assertThat(Math.abs(Model.gap(List.of(body.shrunk(x, y, 0)), struck))).isLessThan(tolerance);
        assertThat(Math.hypot(hit.x() - x, hit.y() - y)).isLessThan(4 * tolerance);
        assertThat(Math.hypot(hit.normalX(), hit.normalY())).isCloseTo(1, within(1e-6));
        if (corner < 0) {
            // Only along the true normal does the gap open as fast as the body retreats.
            assertThat(Model.gap(List.of(backedOff), struck)).isCloseTo(step, within(step / 20));
        }
    }
}
