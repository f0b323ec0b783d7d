package quiver.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks a polygon's points and brings them to one form: no repeats, no straight runs, convex corners turning by +1. */
final class Corners {
    private Corners() {}

    static List<Corner> of(float[] coordinates) {
        List<Corner> points = distinctPoints(coordinates);
        if (points.size() < 3) {
            throw new IllegalArgumentException(
                    "A polygon needs at least 3 different points, not " + points.size() + ".");
        }
        List<Corner> corners = IntStream.range(0, points.size())
                .filter(i -> turnAt(points, i) != 0)
                .mapToObj(points::get)
                .collect(Collectors.toCollection(ArrayList::new));
        if (corners.isEmpty()) {
            throw new IllegalArgumentException(
                    "The polygon has no area: its points lie on one line. For a thin wall, use a thin box or polygon.");
        }
        checkSimple(points);
        // The leftmost corner is convex, so its turn gives the winding.
        Corner leftmost =
                Collections.min(corners, Comparator.comparingDouble(Corner::x).thenComparingDouble(Corner::y));
        if (turnAt(corners, corners.indexOf(leftmost)) < 0) {
            Collections.reverse(corners);
        }
        return corners;
    }

    /** The point at an index that may run past either end. */
    static Corner around(List<Corner> points, int index) {
        return points.get(Math.floorMod(index, points.size()));
    }

    private static int turnAt(List<Corner> points, int index) {
        return Corner.turn(around(points, index - 1), points.get(index), around(points, index + 1));
    }

    private static List<Corner> distinctPoints(float[] coordinates) {
        if (coordinates.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "A polygon takes an x and a y for each point, but got " + coordinates.length + " numbers.");
        }
        if (coordinates.length / 2 > Polygon.MAX_POINTS) {
            throw new IllegalArgumentException("A polygon may have " + Polygon.MAX_POINTS + " points, not "
                    + coordinates.length / 2 + ". Split it into several templates.");
        }
        List<Corner> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            Shape.checkCoordinates("Point " + i / 2 + " of a polygon", coordinates[i], coordinates[i + 1]);
            Corner point = new Corner(coordinates[i], coordinates[i + 1]);
            if (points.isEmpty() || !point.equals(around(points, -1))) {
                points.add(point);
            }
        }
        if (points.size() > 1 && points.get(0).equals(around(points, -1))) {
            points.remove(points.size() - 1);
        }
        return points;
    }

    private static void checkSimple(List<Corner> points) {
        int count = points.size();
        for (int i = 0; i < count; i++) {
            Corner a = points.get(i);
            Corner b = around(points, i + 1);
            // Every point that is not an end of a-b, with the edge that leaves it.
            for (int j = i + 2; j < i + count; j++) {
                Corner c = around(points, j);
                Corner d = around(points, j + 1);
                if (c.isOn(a, b) || (straddles(a, b, c, d) && straddles(c, d, a, b))) {
                    throw new IllegalArgumentException("The polygon intersects itself: the edge from " + a + " to " + b
                            + " meets the edge from " + c + " to " + d
                            + ". List the points in order around the outline, or split it into several polygons.");
                }
            }
        }
    }

    private static boolean straddles(Corner a, Corner b, Corner c, Corner d) {
        return !d.equals(a) && !d.equals(b) && Corner.turn(a, b, c) * Corner.turn(a, b, d) < 0;
    }
}
