package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoTunnellingTest {
    private final Colliders colliders = new Colliders();
    private final Random random = new Random(11);

    @ParameterizedTest
    @ValueSource(floats = {2, 1e3f, 1e6f, 1e12f, 1e30f, Float.MAX_VALUE})
    void noSpeedCarriesAnythingThroughAThinShape(float far) {
        for (Shape thin : List.of(
                Shape.box(0, -1, 1e-20f, 1), Shape.polygon(0, -1, 1e-20f, 0.5f, 0, 1), Shape.circle(0, 0, 1e-4f))) {
            long id = colliders.add(ShapeTemplate.of(thin), 0, 0);
            for (Body body : Body.ofEachKind(0.25f)) {
                for (float slope : new float[] {0, 0.5f, -1}) {
                    for (float start : new float[] {-2, -far}) {
                        Hit hit = body.sweep(colliders, start, start * slope, far, far * slope);
                        assertThat(hit.id())
                                .as("%s %s %s %s", thin, body, slope, start)
                                .isEqualTo(id);
                        assertThat(hit.x()).isBetween(-0.26f, 0f);
                    }
                }
            }
            colliders.remove(id);
        }
    }

    @Test
    void aWallThinnerThanAFloatStepStopsTheSlowestCreep() {
        colliders.add(ShapeTemplate.of(Shape.box(1e-4f, -1, 1.1e-4f, 1)), 8190, 8190);
        for (Body body : Body.ofEachKind(1e-5f)) {
            float x = 8189.99f;
            for (int i = 0; i < 100; i++) {
                x = body.sweep(colliders, x, 8190, Math.nextUp(x), 8190).x();
            }
            assertThat(x).isBetween(8189.998f, 8190f);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 2000, 8180})
    void nothingEscapesASpikyRoomWithThinWalls(float at) {
        for (int room = 0; room < 30; room++) {
            Polygon plan = Model.randomStar(random, 0, 0, 12);
            Colliders walls = new Colliders();
            Colliders floor = new Colliders();
            floor.add(ShapeTemplate.of(plan), at, at);
            for (int i = 0; i < plan.cornerCount(); i++) {
                int j = (i + 1) % plan.cornerCount();
                float outX = (plan.x(i) + plan.x(j)) / 2 + (plan.y(j) - plan.y(i)) * 1e-5f;
                float outY = (plan.y(i) + plan.y(j)) / 2 - (plan.x(j) - plan.x(i)) * 1e-5f;
                walls.add(
                        ShapeTemplate.of(Shape.polygon(plan.x(i), plan.y(i), outX, outY, plan.x(j), plan.y(j))),
                        at,
                        at);
            }
            for (Body body : Body.ofEachKind(room % 2 == 0 ? 0.05f : 0.0005f)) {
                if (body.overlap(walls, at, at, null) == Colliders.NONE) {
                    rattle(body, walls, floor, plan, at);
                }
            }
        }
    }

    /** Heads for corners, slides along whatever it meets, and checks each place that it stops at. */
    private void rattle(Body body, Colliders walls, Colliders floor, Polygon plan, float at) {
        float x = at;
        float y = at;
        for (int move = 0; move < 150; move++) {
            int corner = random.nextInt(plan.cornerCount());
            float speed = (float) Math.pow(10, random.nextInt(-3, 3));
            float dx = (at + plan.x(corner) - x) * speed;
            float dy = (at + plan.y(corner) - y) * speed;
            for (int slide = 0; slide < 4; slide++) {
                Hit hit = body.sweep(walls, x, y, x + dx, y + dy);
                x = hit.x();
                y = hit.y();
                assertThat(hit.startedInside()).as("%s %s", body, hit).isFalse();
                assertThat(floor.at(x, y)).as("%s %s", body, hit).isNotEqualTo(Colliders.NONE);
                assertThat(body.radius() + body.halfWidth() < 0.01f
                                || body.overlap(walls, x, y, null) == Colliders.NONE)
                        .as("%s %s", body, hit)
                        .isTrue();
                float into = dx * hit.normalX() + dy * hit.normalY();
                dx = (dx - into * hit.normalX()) * (1 - hit.time());
                dy = (dy - into * hit.normalY()) * (1 - hit.time());
            }
        }
    }

    @Test
    void nothingOnTheTileLatticeSlipsOutOfARingOfTilesJoinedAtCornersAndSides() {
        ShapeTemplate square = ShapeTemplate.of(Shape.box(0, 0, 1, 1));
        ShapeTemplate halves = ShapeTemplate.of(Shape.polygon(0, 0, 1, 0, 1, 1), Shape.polygon(0, 0, 0, 1, 1, 1));
        List<String> map = List.of("..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###..");
        for (int tile = 0; tile < 49; tile++) {
            int row = tile / 7;
            if (map.get(row).charAt(tile % 7) == '#') {
                colliders.add(random.nextBoolean() ? square : halves, tile % 7, row);
            }
        }
        Body.ofEachKind(0.5f).forEach(this::roamTheRing);
        Body.ofEachKind(1).forEach(this::roamTheRing);
    }

    private void roamTheRing(Body body) {
        float x = 3;
        float y = 3;
        for (int move = 0; move < 10_000; move++) {
            Hit hit = body.sweep(
                    colliders, x, y, Math.round(x) + random.nextInt(-3, 4), Math.round(y) + random.nextInt(-3, 4));
            boolean stopped = hit.id() != Colliders.NONE;
            x = stopped && move % 2 == 0 ? 3 : hit.x();
            y = stopped && move % 2 == 0 ? 3 : hit.y();
            float across = Math.abs(x - 3.5f);
            float down = Math.abs(y - 3.5f);
            assertThat(Math.max(across, down) <= 2.5f && Math.min(across, down) <= 1.5f)
                    .as("%s", hit)
                    .isTrue();
        }
    }
}
