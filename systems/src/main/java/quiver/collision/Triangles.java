package quiver.collision;

import java.util.ArrayList;
import java.util.List;

/** A polygon cut into triangles. Edges alone cannot tell polygons that share a side from polygons that coincide. */
final class Triangles {
    private final Edge[][] triangles;

    /** Clips ears. A simple polygon always has one, and the tests are exact, so this ends. */
    Triangles(List<Corner> corners) {
        List<Corner> rest = new ArrayList<>(corners);
        List<Edge[]> ears = new ArrayList<>();
        for (int i = 0; rest.size() >= 3; i = (i + 1) % rest.size()) {
            Corner a = Corners.around(rest, i - 1);
            Corner b = rest.get(i);
            Corner c = Corners.around(rest, i + 1);
            int turn = Corner.turn(a, b, c);
            if (turn == 0) {
                rest.remove(i);
            } else if (turn > 0 && rest.stream().noneMatch(point -> intrudes(point, a, b, c))) {
                ears.add(Edge.around(List.of(a, b, c)));
                rest.remove(i);
            }
        }
        triangles = ears.toArray(Edge[][]::new);
    }

    private static boolean intrudes(Corner point, Corner a, Corner b, Corner c) {
        return !point.equals(a)
                && !point.equals(b)
                && !point.equals(c)
                && Corner.turn(c, a, point) >= 0
                && Corner.turn(a, b, point) >= 0
                && Corner.turn(b, c, point) >= 0;
    }

    /** Whether any of these, moved by x,y, is deeper than the slop in any of the others. */
    boolean overlap(double x, double y, Triangles others, double slop) {
        for (Edge[] own : triangles) {
            for (Edge[] other : others.triangles) {
                if (!separates(own, other, -x, -y, slop) && !separates(other, own, x, y, slop)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the second triangle, moved by x,y, lies outside one edge of the first. */
    private static boolean separates(Edge[] first, Edge[] second, double x, double y, double slop) {
        for (Edge edge : first) {
            int outside = 0;
            while (outside < 3 && edge.height(second[outside].fromX + x, second[outside].fromY + y) >= -slop) {
                outside++;
            }
            if (outside == 3) {
                return true;
            }
        }
        return false;
    }
}
