package quiver.sight;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** Symmetric shadowcasting a tile at a time, with exact fractions, just as its rules are written. */
final class SightModel {
    private record Fraction(long over, long under) {}

    private record Row(int depth, Fraction start, Fraction end) {}

    private static final int[][] QUADRANTS = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

    private SightModel() {}

    static Set<Integer> view(Terrain terrain, int x, int y, int radius) {
        Set<Integer> view = new HashSet<>(Set.of(Tile.of(x, y)));
        for (int[] ahead : QUADRANTS) {
            Deque<Row> rows = new ArrayDeque<>(List.of(new Row(1, new Fraction(-1, 1), new Fraction(1, 1))));
            while (!rows.isEmpty() && rows.peek().depth <= radius) {
                scan(terrain, x, y, ahead, rows, view);
            }
        }
        view.removeIf(tile -> Math.pow(Tile.x(tile) - x, 2) + Math.pow(Tile.y(tile) - y, 2) > Math.pow(radius, 2));
        return view;
    }

    private static void scan(Terrain terrain, int x, int y, int[] ahead, Deque<Row> rows, Set<Integer> view) {
        Row row = rows.remove();
        int depth = row.depth;
        Fraction start = row.start;
        Fraction end = row.end;
        int first = (int) Math.floorDiv(2 * start.over * depth + start.under, 2 * start.under);
        int last = (int) -Math.floorDiv(end.under - 2 * end.over * depth, 2 * end.under);
        boolean wasFloor = false;
        for (int column = first; column <= last; column++) {
            int tileX = x + (ahead[0] == 0 ? column : ahead[0] * depth);
            int tileY = y + (ahead[1] == 0 ? column : ahead[1] * depth);
            boolean floor = terrain.isTransparent(tileX, tileY);
            boolean centred = depth * start.over <= column * start.under && column * end.under <= depth * end.over;
            if ((!floor || centred) && terrain.contains(tileX, tileY)) {
                view.add(Tile.of(tileX, tileY));
            }
            Fraction edge = new Fraction(2L * column - 1, 2L * depth);
            if (column > first && floor && !wasFloor) {
                start = edge;
            }
            if (wasFloor && !floor) {
                rows.add(new Row(depth + 1, start, edge));
            }
            wasFloor = floor;
        }
        if (wasFloor) {
            rows.add(new Row(depth + 1, start, end));
        }
    }

    /** An unwalled map with trees on this share of its tiles. */
    static Terrain forest(int width, int height, double density, Random random) {
        Terrain terrain = new Terrain(width, height, TerrainType.FLOOR);
        for (int i = 0; i < (double) width * height * density; i++) {
            terrain.set(random.nextInt(width), random.nextInt(height), TerrainType.TREE);
        }
        return terrain;
    }

    /** A forest of any shape, from bare to thick. */
    static Terrain anyForest(int maxSide, Random random) {
        return forest(
                1 + random.nextInt(maxSide),
                1 + random.nextInt(maxSide),
                0.4 * Math.pow(random.nextDouble(), 4),
                random);
    }

    static Set<Integer> tilesOf(TileSet set) {
        Set<Integer> tiles = new HashSet<>();
        set.forEach((x, y) -> tiles.add(Tile.of(x, y)));
        return tiles;
    }
}
