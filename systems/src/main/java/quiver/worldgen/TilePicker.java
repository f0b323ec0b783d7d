package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import quiver.random.RandomStream;
import quiver.tiles.Tile;

/** Chooses single tiles of a level, at random or by how far it is to walk to them. It reserves none. */
final class TilePicker {
    /** Guessing is quick while many tiles will do. After that they are counted. */
    private static final int GUESSES = 64;

    private final Claims level;
    private final RandomStream random;

    TilePicker(Claims level, RandomStream random) {
        this.level = level;
        this.random = random;
    }

    /** Each wanted tile of the area is as likely as any other. */
    int any(Room area, TileFilter wanted) {
        for (int guess = 0; guess < GUESSES; guess++) {
            int x = area.x() + random.nextInt(area.width());
            int y = area.y() + random.nextInt(area.height());
            if (wanted.allows(x, y)) {
                return Tile.of(x, y);
            }
        }
        int chosen = Tile.NONE;
        int seen = 0;
        for (int y = area.y(); y < area.y() + area.height(); y++) {
            for (int x = area.x(); x < area.x() + area.width(); x++) {
                if (wanted.allows(x, y) && random.nextInt(++seen) == 0) {
                    chosen = Tile.of(x, y);
                }
            }
        }
        return chosen;
    }

    /** The wanted tile that a breadth-first search from all of these meets last. It is none of them. */
    int farthest(int[] from, TileFilter wanted) {
        BitGrid seen = new BitGrid(level.terrain.width(), level.terrain.height());
        IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
        for (int tile : from) {
            seen.set(Tile.x(tile), Tile.y(tile));
            queue.enqueue(tile);
        }
        int farthest = Tile.NONE;
        while (!queue.isEmpty()) {
            int tile = queue.dequeueInt();
            for (int side = 0; side < Sides.COUNT; side++) {
                int x = Tile.x(tile) + Sides.dx(side);
                int y = Tile.y(tile) + Sides.dy(side);
                if (level.terrain.contains(x, y) && !seen.get(x, y) && level.isPassable(x, y)) {
                    seen.set(x, y);
                    queue.enqueue(Tile.of(x, y));
                    farthest = wanted.allows(x, y) ? Tile.of(x, y) : farthest;
                }
            }
        }
        return farthest;
    }
}
