package quiver.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Slow, obvious geometry: every figure is a ring of points with a radius, and everything is a distance. */
final class Model {
    private Model() {}

    record Point(double x, double y) {}

    record Figure(List<Point> ring, double radius) {
        static Figure box(double x, double y, double halfWidth, double halfHeight, double radius) {
            return new Figure(
                    List.of(
                            new Point(x - halfWidth, y - halfHeight),
                            new Point(x + halfWidth, y - halfHeight),
                            new Point(x + halfWidth, y + halfHeight),
                            new Point(x - halfWidth, y + halfHeight)),
                    radius);
        }

        static Figure of(Shape shape, double x, double y) {
            if (shape instanceof Circle circle) {
                return new Figure(List.of(new Point(x + circle.x(), y + circle.y())), circle.radius());
            }
            Polygon polygon = shape instanceof Box b
                    ? Shape.polygon(b.minX(), b.minY(), b.maxX(), b.minY(), b.maxX(), b.maxY(), b.minX(), b.maxY())
                    : (Polygon) shape;
            return new Figure(
                    IntStream.range(0, polygon.cornerCount())
                            .mapToObj(i -> new Point(x + polygon.x(i), y + polygon.y(i)))
                            .toList(),
                    0);
        }

        Point at(int index) {
            return ring.get(index % ring.size());
        }

        /** The ground that this covers when moved: itself, and a parallelogram for each side. */
        List<Figure> swept(double dx, double dy) {
            List<Figure> parts = new ArrayList<>(List.of(this));
            for (int i = 0; i < ring.size(); i++) {
                Point a = at(i);
                Point b = at(i + 1);
                parts.add(new Figure(
                        List.of(a, b, new Point(b.x + dx, b.y + dy), new Point(a.x + dx, a.y + dy)), radius));
            }
            return parts;
        }
    }

    static List<Figure> figures(ShapeTemplate template, double x, double y) {
        return template.shapes().stream().map(shape -> Figure.of(shape, x, y)).toList();
    }

    /** The least clearance between the two lists: 0 or less where they meet. */
    static double gap(List<Figure> first, List<Figure> second) {
        double gap = Double.POSITIVE_INFINITY;
        for (Figure a : first) {
            for (Figure b : second) {
                gap = Math.min(gap, ringDistance(a, b) - a.radius - b.radius);
            }
        }
        return gap;
    }

    private static double ringDistance(Figure a, Figure b) {
        if (encloses(a, b.at(0)) || encloses(b, a.at(0))) {
            return 0;
        }
        double distance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < a.ring.size(); i++) {
            for (int j = 0; j < b.ring.size(); j++) {
                if (splits(a.at(i), a.at(i + 1), b.at(j), b.at(j + 1))
                        && splits(b.at(j), b.at(j + 1), a.at(i), a.at(i + 1))) {
                    return 0;
                }
                distance = Math.min(distance, distance(a.at(i), b.at(j), b.at(j + 1)));
                distance = Math.min(distance, distance(b.at(j), a.at(i), a.at(i + 1)));
            }
        }
        return distance;
    }

    private static boolean encloses(Figure figure, Point p) {
        boolean inside = false;
        for (int i = 0; i < figure.ring.size(); i++) {
            Point a = figure.at(i);
            Point b = figure.at(i + 1);
            if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) {
                inside = !inside;
            }
        }
        return inside;
    }

    private static boolean splits(Point a, Point b, Point c, Point d) {
        return cross(a, b, c) * cross(a, b, d) < 0;
    }

    private static double cross(Point a, Point b, Point c) {
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    }

    private static double distance(Point p, Point a, Point b) {
        double dx = b.x - a.x;
        double dy = b.y - a.y;
        double along = a.equals(b) ? 0 : ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy);
        double t = Math.max(0, Math.min(1, along));
        double x = a.x + t * dx - p.x;
        double y = a.y + t * dy - p.y;
        return Math.sqrt(x * x + y * y);
    }

    static ShapeTemplate randomTemplate(Random random, float size) {
        List<Shape> shapes = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            float x = random.nextFloat(-size, size);
            float y = random.nextFloat(-size, size);
            shapes.add(
                    switch (random.nextInt(4)) {
                        case 0 -> Shape.circle(x, y, size * random.nextFloat(0.05f, 1));
                        case 1 -> Shape.box(x, y, x + size * random.nextFloat(0.001f, 2), y + size);
                        default -> randomStar(random, x, y, size);
                    });
        }
        return ShapeTemplate.of(shapes);
    }

    /** Usually concave, and wound either way. */
    static Polygon randomStar(Random random, float x, float y, float size) {
        int count = random.nextInt(4, 11);
        double turn = (random.nextBoolean() ? 2 : -2) * Math.PI / count;
        float[] points = new float[2 * count];
        for (int i = 0; i < count; i++) {
            double angle = turn * (i + random.nextDouble(0.9));
            double radius = size * random.nextDouble(0.1, 1.2);
            points[2 * i] = (float) (x + radius * StrictMath.cos(angle));
            points[2 * i + 1] = (float) (y + radius * StrictMath.sin(angle));
        }
        return Shape.polygon(points);
    }
}
