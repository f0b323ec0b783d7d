package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Touching, sliding, leaving and starting inside. */
class ContactTest {
    private static final ShapeTemplate TILE = ShapeTemplate.of(Shape.box(0, 0, 1, 1));
    private static final ShapeTemplate TILE_AS_POLYGON = ShapeTemplate.of(Shape.polygon(0, 0, 0, 1, 1, 1, 1, 0));
    private static final ShapeTemplate BALL = ShapeTemplate.of(Shape.circle(0.5f, 0.5f, 0.5f));
    private static final ShapeTemplate CUP =
            ShapeTemplate.of(Shape.polygon(0, 0, 1, 0, 1, 4, 4, 4, 4, 0, 5, 0, 5, 5, 0, 5));

    private final Colliders colliders = new Colliders();

    private void addRow(float x, float y, int length) {
        for (int i = 0; i < length; i++) {
            colliders.add(i % 3 == 0 ? TILE_AS_POLYGON : TILE, x + i, y);
        }
    }

    private static float size(Body body) {
        return body.radius() + body.halfHeight();
    }

    @Test
    void aBoundaryHoldsPointsButTouchingIsNotOverlapping() {
        for (ShapeTemplate template : List.of(TILE, TILE_AS_POLYGON, BALL)) {
            long id = colliders.add(template, 10, 10);
            assertThat(colliders.at(10, 10.5f)).isEqualTo(id);
            assertThat(colliders.at(Math.nextDown(10f), 10.5f)).isEqualTo(Colliders.NONE);
            assertThat(colliders.overlapBox(9, 10, 10, 11)).isEqualTo(Colliders.NONE);
            assertThat(colliders.overlapBox(9, 10, 10.0001f, 11)).isEqualTo(id);
            assertThat(colliders.overlapCircle(9.7f, 10.5f, 0.3f)).isEqualTo(Colliders.NONE);
            for (ShapeTemplate other : List.of(TILE, TILE_AS_POLYGON, BALL)) {
                assertThat(colliders.overlapTemplate(other, 11, 10)).isEqualTo(Colliders.NONE);
                assertThat(colliders.overlapTemplate(other, 10.999f, 10)).isEqualTo(id);
                assertThat(colliders.overlapTemplate(other, 10, 10)).isEqualTo(id);
            }
            colliders.remove(id);
        }
    }

    @Test
    void theHollowOfAConcavePolygonIsEmpty() {
        long cup = colliders.add(CUP, 0, 0);
        assertThat(colliders.at(2.5f, 2)).isEqualTo(Colliders.NONE);
        assertThat(colliders.overlapBox(1, -1, 4, 4)).isEqualTo(Colliders.NONE);
        assertThat(colliders.overlapTemplate(TILE_AS_POLYGON, 1, 3)).isEqualTo(Colliders.NONE);
        Hit hit = new Body(1.5f, 1, 0).sweep(colliders, 2.5f, -3, 2.5f, 9);
        assertThat(hit.id()).isEqualTo(cup);
        assertThat(hit.time()).isEqualTo(0.5f);
        assertThat(List.of(hit.x(), hit.y(), hit.normalX(), hit.normalY())).containsExactly(2.5f, 3f, 0f, -1f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 100.1f, 8170})
    void aBodyOnAFloorOfTilesSlidesOverTheSeamsLeavesFreelyAndCannotSink(float at) {
        addRow(at, at, 20);
        for (Body body : Body.ofEachKind(0.3f)) {
            float y = at - size(body);
            assertThat(body.sweep(colliders, at - 2, y, at + 22, y).id()).isEqualTo(Colliders.NONE);
            assertThat(body.sweep(colliders, at + 7, y, at + 2, y).id()).isEqualTo(Colliders.NONE);
            assertThat(body.sweep(colliders, at + 3, y, at + 4, y - 1).id()).isEqualTo(Colliders.NONE);
            for (int tenth = 10; tenth < 60; tenth++) {
                Hit hit = body.sweep(colliders, at + tenth / 10f, y, at + 15, y + 0.1f);
                assertThat(hit.time()).isCloseTo(0, within(0.01f));
                assertThat(hit.normalY()).as("%s %s", body, hit).isCloseTo(-1, within(1e-3f));
                assertThat(hit.startedInside()).isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 8100})
    void slidingUpASlopeLosesNoGroundToRounding(float at) {
        colliders.add(ShapeTemplate.of(Shape.polygon(0, 0, 90, -37, 90, 1, 0, 1)), at, at);
        for (Body body : Body.ofEachKind(0.3f)) {
            float x = at + 1;
            float y = at - 1;
            for (int frame = 0; frame < 1000; frame++) {
                float dx = 0.07f;
                float dy = 0;
                for (int slide = 0; slide < 3; slide++) {
                    Hit hit = body.sweep(colliders, x, y, x + dx, y + dy);
                    x = hit.x();
                    y = hit.y();
                    float into = dx * hit.normalX() + dy * hit.normalY();
                    dx = (dx - into * hit.normalX()) * (1 - hit.time());
                    dy = (dy - into * hit.normalY()) * (1 - hit.time());
                }
            }
            assertThat(x - at).as("%s", body).isCloseTo(1 + 70f * 90 * 90 / (90 * 90 + 37 * 37), within(1f));
        }
    }

    @Test
    void aBodyFitsACorridorOfExactlyItsWidth() {
        addRow(0, 0, 10);
        addRow(0, 2, 10);
        long end = colliders.add(TILE, 9, 1);
        for (Body body : List.of(new Body(0.5f, 0.5f, 0), new Body(0, 0, 0.5f))) {
            Hit hit = body.sweep(colliders, -3, 1.5f, 20, 1.5f);
            assertThat(hit.id()).isEqualTo(end);
            assertThat(List.of(hit.x(), hit.y())).containsExactly(8.5f, 1.5f);
        }
    }

    @Test
    void aPointGrazesOneSideButIsStoppedBetweenTwo() {
        for (ShapeTemplate template : List.of(TILE, TILE_AS_POLYGON, BALL)) {
            Colliders pair = new Colliders();
            long above = pair.add(template, 5, 0);
            long below = pair.add(template, 8, 1);
            assertThat(Body.POINT.sweep(pair, 0, 1, 10, 1).id()).isEqualTo(Colliders.NONE);
            pair.move(below, 5, 1);
            Hit hit = Body.POINT.sweep(pair, 0, 1, 10, 1);
            assertThat(hit.id()).isEqualTo(above);
            assertThat(hit.time()).isEqualTo(template == BALL ? 0.55f : 0.5f);
            assertThat(List.of(hit.normalX(), hit.normalY())).containsExactly(-1f, 0f);
        }
    }

    @Test
    void aBodyThatStartsInsideMayLeaveButNotGoDeeper() {
        for (ShapeTemplate template : List.of(TILE, TILE_AS_POLYGON, BALL)) {
            long id = colliders.add(template, 0, 0);
            for (Body body : Body.ofEachKind(0.125f)) {
                Hit hit = body.sweep(colliders, 0.25f, 0.5f, 9, 0.5f);
                assertThat(hit.id()).isEqualTo(id);
                assertThat(hit.startedInside()).isTrue();
                assertThat(List.of(hit.time(), hit.x(), hit.normalX(), hit.depth()))
                        .containsExactly(0f, 0.25f, -1f, 0.25f + size(body));
                assertThat(body.sweep(colliders, 0.25f, 0.5f, -9, 2).id()).isEqualTo(Colliders.NONE);
                assertThat(body.sweep(colliders, 0.25f, 0.5f, 0.25f, 0.5f).id()).isEqualTo(Colliders.NONE);
                for (float[] to : new float[][] {{9, 0.5f}, {-9, 0.5f}, {0.5f, 9}, {3, -9}}) {
                    assertThat(body.sweep(colliders, 0.5f, 0.5f, to[0], to[1]).id())
                            .isEqualTo(Colliders.NONE);
                }
            }
            colliders.remove(id);
        }
    }

    @Test
    void leavingOneArmOfAPolygonStillMeetsTheOther() {
        colliders.add(CUP, 0, 0);
        for (Body body : Body.ofEachKind(1)) {
            Hit hit = body.sweep(colliders, 0.75f, 2, 9, 2);
            assertThat(hit.startedInside()).isFalse();
            assertThat(hit.x()).isCloseTo(4 - size(body), within(1e-5f));
        }
    }

    @Test
    void slidingAlongAConcavePolygonStopsInItsCorner() {
        colliders.add(CUP, 0, 0);
        for (Body body : Body.ofEachKind(0.5f)) {
            Hit hit = body.sweep(colliders, 2, 4 - size(body), 9, 4 - size(body));
            assertThat(hit.x()).isCloseTo(4 - size(body), within(1e-5f));
            assertThat(List.of(hit.normalX(), hit.normalY())).containsExactly(-1f, 0f);
        }
    }
}
