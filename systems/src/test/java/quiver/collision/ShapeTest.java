package quiver.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.collision.Model.Figure;

class ShapeTest {
    @ParameterizedTest
    @CsvSource({
        "0 0 1 1 1 0 0 1, intersects itself",
        "0 0 4 0 4 4 2 0 0 4, intersects itself",
        "0 0 1 1 2 0 2 2 1 1 0 2, intersects itself",
        "0 0 3 0 2 0 2 2, intersects itself",
        "0 0 1 0 0 1 0 0 1 0 0 1, intersects itself",
        "0 0 1 1 2 2, no area",
        "0 0 1 1 1 1 0 0, at least 3",
        "0 0 1 0 1, an x and a y",
        "0 0 1 NaN 1 1, Point 1 of a polygon needs finite",
        "0 0 1 0 Infinity 1, Point 2 of a polygon needs finite"
    })
    void badPolygonsAreRefusedWithTheCause(String numbers, String cause) {
        String[] words = numbers.split(" ", -1);
        float[] coordinates = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            coordinates[i] = Float.parseFloat(words[i]);
        }
        assertThatThrownBy(() -> Shape.polygon(coordinates))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void badBoxesCirclesAndTemplatesAreRefusedWithTheCause() {
        assertThatThrownBy(() -> Shape.box(1, 0, 0, 1)).hasMessageContaining("no area");
        assertThatThrownBy(() -> Shape.box(0, 0, Float.NaN, 1)).hasMessageContaining("finite");
        assertThatThrownBy(() -> Shape.circle(0, 0, 0)).hasMessageContaining("radius");
        assertThatThrownBy(() -> Shape.circle(0, 0, Float.NaN)).hasMessageContaining("radius");
        assertThatThrownBy(() -> Shape.circle(1e9f, 0, 1)).hasMessageContaining("within 65536");
        assertThatThrownBy(() -> Shape.polygon(new float[4000])).hasMessageContaining("1024 points");
        assertThatThrownBy(ShapeTemplate::of).hasMessageContaining("at least one shape");
    }

    @Test
    void windingRepeatsAndStraightRunsMakeNoDifference() {
        assertThat(Shape.polygon(0, 2, 2, 0, 2, 0, 1, 0, 0, 0, -0f, 2))
                .hasToString(Shape.polygon(0, 0, 2, 0, 0, 2).toString());
    }

    @Test
    void aTemplateKeepsNothingThatItsMakerCanChange() {
        float[] points = {0, 0, 2, 0, 0, 2};
        Polygon polygon = Shape.polygon(points);
        List<Shape> shapes = new ArrayList<>(List.of(polygon));
        ShapeTemplate template = ShapeTemplate.of(shapes);
        points[2] = 9;
        shapes.clear();
        assertThat(polygon.x(1)).isEqualTo(2);
        assertThat(template.shapes()).containsExactly(polygon).isUnmodifiable();
    }

    @Test
    void aSpiralWithTheMostPointsAllowedKeepsItsGaps() {
        float[] points = new float[2 * Polygon.MAX_POINTS];
        for (int i = 0; i < Polygon.MAX_POINTS; i++) {
            int step = Math.min(i, Polygon.MAX_POINTS - 1 - i);
            double radius = (step == i ? 2 : 1) + step / 16.0;
            points[2 * i] = (float) (radius * StrictMath.cos(step * Math.PI / 16));
            points[2 * i + 1] = (float) (radius * StrictMath.sin(step * Math.PI / 16));
        }
        Colliders colliders = new Colliders();
        long spiral = colliders.add(ShapeTemplate.of(Shape.polygon(points)), 0, 0);
        ShapeTemplate chip = ShapeTemplate.of(Shape.polygon(0, 0, 0.1f, 0, 0, 0.1f));
        for (int turn = 0; turn < 15; turn++) {
            assertThat(colliders.overlapTemplate(chip, 1.5f + 2 * turn, 0)).isEqualTo(spiral);
            assertThat(colliders.overlapTemplate(chip, 2.5f + 2 * turn, 0)).isEqualTo(Colliders.NONE);
        }
    }

    /** Points on a small lattice line up in every awkward way. */
    @Test
    void everyAcceptedLatticePolygonIsCutIntoTrianglesThatCoverExactlyIt() {
        Random random = new Random(3);
        ShapeTemplate speck = ShapeTemplate.of(Shape.polygon(0, 0, 1e-3f, 0, 0, 1e-3f));
        int accepted = 0;
        while (accepted < 300) {
            float[] points = new float[2 * random.nextInt(5, 10)];
            for (int i = 0; i < points.length; i++) {
                points[i] = random.nextInt(5);
            }
            ShapeTemplate template;
            try {
                template = ShapeTemplate.of(Shape.polygon(points));
            } catch (IllegalArgumentException refused) {
                continue;
            }
            accepted++;
            Colliders colliders = new Colliders();
            colliders.add(template, 0, 0);
            for (int i = 0; i < 50; i++) {
                float x = random.nextFloat(4);
                float y = random.nextFloat(4);
                List<Figure> figures = Model.figures(speck, x, y);
                assertThat(colliders.overlapTemplate(speck, x, y) != Colliders.NONE)
                        .as("%s at %s,%s", template, x, y)
                        .isEqualTo(Model.gap(figures, Model.figures(template, 0, 0)) <= 0);
            }
        }
    }
}
