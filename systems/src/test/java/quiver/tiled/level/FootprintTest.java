package quiver.tiled.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.tiled.Area;
import quiver.tiled.MapObject;
import quiver.tiled.Point;

class FootprintTest {
    private static final Area WITHIN = new Area(-12, -9, 30, 25);

    private final Random random = new Random(1);

    @Test
    void itHoldsTheTilesThatTestingEachOneFinds() {
        MapObject.Form[] forms = {
            MapObject.Form.RECTANGLE, MapObject.Form.ELLIPSE, MapObject.Form.POLYGON, MapObject.Form.POLYLINE
        };
        int covered = 0;
        for (int round = 0; round < 600; round++) {
            List<Point> points = IntStream.range(0, random.nextInt(3, 7))
                    .mapToObj(i -> anyPoint())
                    .toList();
            double width = random.nextInt(1, 80) / 4.0;
            double height = random.nextBoolean() ? width : random.nextInt(1, 80) / 4.0;
            double degrees = random.nextBoolean() ? 0 : random.nextDouble(360);
            List<Shape> shapes = new Figure(forms[round % 4], width, height, degrees, points).shapes(point -> point);
            Solid solid =
                    new Solid(ShapeTemplate.of(shapes), random.nextBoolean() ? Solid.ANYWHERE : Solid.TO_THE_MIDDLE);
            Point at = anyPoint();
            Set<Point> found = new HashSet<>();
            Footprint.visit(solid, at, WITHIN, work -> {}, (x, y) -> found.add(new Point(x, y)));
            assertThat(found).as("%s at %s", solid, at).isEqualTo(testedSingly(solid, at));
            covered += found.size();
        }
        assertThat(covered).isGreaterThan(10_000);
    }

    @Test
    void aDiagonalLineCostsItsLengthAndNotItsBox() {
        Figure line = new Figure(MapObject.Form.POLYLINE, 0, 0, 0, List.of(Point.ZERO, new Point(4000, 4000)));
        Solid solid = new Solid(ShapeTemplate.of(line.shapes(point -> point)), Solid.ANYWHERE);
        AtomicLong work = new AtomicLong();
        Footprint.visit(solid, Point.ZERO, new Area(0, 0, 4096, 4096), work::addAndGet, (x, y) -> {});
        assertThat(work.get()).isBetween(4000L, 6 * 4000L);
    }

    /** In quarters of a tile, so that edges often lie exactly on those of tiles and of their middles. */
    private Point anyPoint() {
        return new Point(random.nextInt(-60, 60) / 4.0, random.nextInt(-60, 60) / 4.0);
    }

    private static Set<Point> testedSingly(Solid solid, Point at) {
        return solid.template().shapes().stream()
                .flatMap(shape -> testedSingly(shape, solid.inset(), at).stream())
                .collect(Collectors.toSet());
    }

    private static Set<Point> testedSingly(Shape shape, float wanted, Point at) {
        float inset = Math.max(wanted, Solid.leastInsetOf(Extent.of(Footprint.cornersOf(shape))));
        Colliders colliders = new Colliders();
        colliders.add(ShapeTemplate.of(shape), 0, 0);
        Set<Point> tiles = new HashSet<>();
        for (int y = WITHIN.y(); y <= WITHIN.maxY(); y++) {
            for (int x = WITHIN.x(); x <= WITHIN.maxX(); x++) {
                float left = (float) (x - at.x()) + inset;
                float top = (float) (y - at.y()) + inset;
                float side = 1 - 2 * inset;
                if (colliders.overlapBox(left, top, left + side, top + side) != Colliders.NONE) {
                    tiles.add(new Point(x, y));
                }
            }
        }
        return tiles;
    }
}
