package quiver.bench.sight;

import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** An endless recorded walk over floor, which jumps now and then so that it covers the whole map. */
final class Walk {
    private static final int LENGTH = 1 << 16;
    private static final int STEPS_BETWEEN_JUMPS = 64;

    private final int[] tiles = new int[LENGTH];
    private int steps;

    Walk(Terrain terrain) {
        RandomStream random = new RandomStream(1, "walk");
        int x = 0;
        int y = 0;
        for (int step = 0; step < LENGTH; ) {
            boolean jump = step % STEPS_BETWEEN_JUMPS == 0 || isShutIn(terrain, x, y);
            int nextX = jump ? random.nextInt(terrain.width()) : x + random.between(-1, 1);
            int nextY = jump ? random.nextInt(terrain.height()) : y + random.between(-1, 1);
            if (terrain.isWalkable(nextX, nextY) && (nextX != x || nextY != y)) {
                x = nextX;
                y = nextY;
                tiles[step++] = Tile.of(x, y);
            }
        }
    }

    int nextTile() {
        return tiles[steps++ & (LENGTH - 1)];
    }

    private static boolean isShutIn(Terrain terrain, int x, int y) {
        return !(terrain.isWalkable(x - 1, y)
                || terrain.isWalkable(x + 1, y)
                || terrain.isWalkable(x, y - 1)
                || terrain.isWalkable(x, y + 1));
    }
}
