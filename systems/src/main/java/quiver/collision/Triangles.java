package quiver.collision;

import java.util.ArrayList;
import java.util.List;

/** A polygon cut into triangles. Edges alone cannot tell polygons that share a side from polygons that coincide. */
final class Triangles {
    private final Edge[][] triangles;
    private final Bounds[] bounds;

    /** Clips ears. A simple polygon always has one, and the tests are exact, so this ends. */
    Triangles(List<Corner> corners) {
        List<Corner> rest = new ArrayList<>(corners);
        List<List<Corner>> ears = new ArrayList<>();
        for (int i = 0; rest.size() >= 3; i = (i + 1) % rest.size()) {
            Corner a = Corners.around(rest, i - 1);
            Corner b = rest.get(i);
            Corner c = Corners.around(rest, i + 1);
            int turn = Corner.turn(a, b, c);
            if (turn == 0) {
                rest.remove(i);
            } else if (turn > 0 && rest.stream().noneMatch(point -> intrudes(point, a, b, c))) {
                ears.add(List.of(a, b, c));
                rest.remove(i);
            }
        }
        triangles = ears.stream().map(Edge::around).toArray(Edge[][]::new);
        bounds = ears.stream().map(Bounds::around).toArray(Bounds[]::new);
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
    boolean overlap(double x, double y, Triangles others, Bounds aroundOthers, double slop) {
        for (int own = 0; own < triangles.length; own++) {
            if (bounds[own].meet(x, y, aroundOthers) && overlaps(own, x, y, others, slop)) {
                return true;
            }
        }
        return false;
    }

    private boolean overlaps(int own, double x, double y, Triangles others, double slop) {
        for (int other = 0; other < others.triangles.length; other++) {
            if (bounds[own].meet(x, y, others.bounds[other])
                    && !separates(triangles[own], others.triangles[other], -x, -y, slop)
                    && !separates(others.triangles[other], triangles[own], x, y, slop)) {
                return true;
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
