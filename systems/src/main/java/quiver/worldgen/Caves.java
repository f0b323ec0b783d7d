package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/** Grows caves with a cellular automaton. Time and memory are linear in the area. */
public final class Caves {
    private static final double INITIAL_ROCK = 0.44;
    private static final int SMOOTHING_PASSES = 4;
    private static final int ROCK_MAJORITY = 5;
    private static final byte OPEN = 0;
    private static final byte ROCK = 1;
    private static final byte MEASURED = 2;
    private static final byte KEPT = 3;

    private Caves() {}

    /** A walled cave whose floor is all connected by straight steps. A seed gives the same cave on every JDK. */
    public static Terrain generate(int width, int height, long seed) {
        Terrain terrain = new Terrain(width, height, TerrainType.WALL);
        if (width < 3 || height < 3) {
            return terrain;
        }
        byte[] cells = smooth(scatterRock(width, height, new RandomStream(seed, "caves")), width, height);
        // The automaton can fill a tiny map completely.
        cells[height / 2 * width + width / 2] = OPEN;
        keepLargestCavern(cells, width);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (cells[y * width + x] == KEPT) {
                    terrain.set(x, y, TerrainType.FLOOR);
                }
            }
        }
        return terrain;
    }

    private static byte[] scatterRock(int width, int height, RandomStream random) {
        byte[] cells = new byte[width * height];
        Arrays.fill(cells, ROCK);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                cells[y * width + x] = random.chance(INITIAL_ROCK) ? ROCK : OPEN;
            }
        }
        return cells;
    }

    private static byte[] smooth(byte[] cells, int width, int height) {
        byte[] next = cells.clone();
        for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
            for (int y = 1; y < height - 1; y++) {
                for (int cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
                    int rock = rockInRow(cells, cell - width) + rockInRow(cells, cell) + rockInRow(cells, cell + width);
                    next[cell] = rock >= ROCK_MAJORITY ? ROCK : OPEN;
                }
            }
            System.arraycopy(next, 0, cells, 0, cells.length);
        }
        return cells;
    }

    private static int rockInRow(byte[] cells, int middle) {
        return cells[middle - 1] + cells[middle] + cells[middle + 1];
    }

    private static void keepLargestCavern(byte[] cells, int width) {
        IntArrayFIFOQueue frontier = new IntArrayFIFOQueue();
        int largest = 0;
        int largestSize = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            int size = cells[cell] == OPEN ? flood(cells, width, cell, MEASURED, frontier) : 0;
            if (size > largestSize) {
                largest = cell;
                largestSize = size;
            }
        }
        flood(cells, width, largest, KEPT, frontier);
    }

    private static int flood(byte[] cells, int width, int start, byte mark, IntArrayFIFOQueue frontier) {
        byte unmarked = cells[start];
        int[] steps = {-1, 1, -width, width};
        int size = 0;
        cells[start] = mark;
        frontier.enqueue(start);
        while (!frontier.isEmpty()) {
            int cell = frontier.dequeueInt();
            size++;
            for (int step : steps) {
                if (cells[cell + step] == unmarked) {
                    cells[cell + step] = mark;
                    frontier.enqueue(cell + step);
                }
            }
        }
        return size;
    }
}
