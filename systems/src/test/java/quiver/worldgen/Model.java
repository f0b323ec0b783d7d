package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import quiver.state.StateHasher;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** Slow, obvious answers about tiles. */
final class Model {
    private Model() {}

    static int squaredDistance(int tile, int x, int y) {
        return (Tile.x(tile) - x) * (Tile.x(tile) - x) + (Tile.y(tile) - y) * (Tile.y(tile) - y);
    }

    static int[] tiles(int width, int height, TileFilter filter) {
        return IntStream.range(0, width * height)
                .map(cell -> Tile.of(cell % width, cell / width))
                .filter(tile -> filter.allows(Tile.x(tile), Tile.y(tile)))
                .toArray();
    }

    /** The tiles that straight steps reach from one, by breadth-first search, in reading order. */
    static int[] reachable(int width, int height, int from, TileFilter passable) {
        boolean[] seen = new boolean[width * height];
        IntArrayList queue = IntArrayList.of(from);
        seen[Tile.y(from) * width + Tile.x(from)] = true;
        int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (int i = 0; i < queue.size(); i++) {
            for (int[] step : steps) {
                int x = Tile.x(queue.getInt(i)) + step[0];
                int y = Tile.y(queue.getInt(i)) + step[1];
                if (Tile.isOnMap(x, y, width, height) && !seen[y * width + x] && passable.allows(x, y)) {
                    seen[y * width + x] = true;
                    queue.add(Tile.of(x, y));
                }
            }
        }
        return tiles(width, height, (x, y) -> seen[y * width + x]);
    }

    /** Whether all walkable tiles and closed doors can be reached from one. */
    static boolean isConnected(Terrain terrain, int from) {
        TileFilter passable =
                (x, y) -> terrain.isWalkable(x, y) || terrain.get(x, y).equals(TerrainType.CLOSED_DOOR);
        return Arrays.equals(
                reachable(terrain.width(), terrain.height(), from, passable),
                tiles(terrain.width(), terrain.height(), passable));
    }

    static int[] tilesOf(Terrain terrain, Ground ground) {
        return tiles(
                terrain.width(), terrain.height(), (x, y) -> terrain.get(x, y).equals(ground.type()));
    }

    static BitGrid speckle(Random random, int width, int height, double density) {
        BitGrid bits = new BitGrid(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                bits.setIf(x, y, random.nextDouble() < density);
            }
        }
        return bits;
    }

    /** A hash of the types' names, which does not depend on how a terrain hashes its state. */
    static long hash(Terrain terrain) {
        StateHasher hasher = new StateHasher();
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                hasher.add(terrain.get(x, y).name().hashCode());
            }
        }
        return hasher.hash();
    }
}
