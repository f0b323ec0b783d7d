package quiver.bench.walkers;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Priority inheritance with backtracking, after Okumura, Machida, Défago and Tamura (2022). Each walker has a table of
 * every tile's distance to its goal, tries its neighbours nearest first with ties broken by chance, and has a priority
 * that grows until it arrives. With swaps, the ban on stepping onto the pusher's tile is left out.
 */
final class PlainPibt extends Errands {
    private static final int NONE = -1;
    private static final int CHOICES = 5;
    private static final char FAR = Character.MAX_VALUE;

    private final boolean swaps;
    private final int stride;
    private final int[] offsets;

    // By cell, in rows with a blocked ring around the map.
    private final boolean[] open;
    private final int[] occupants;
    private final int[] claimants;
    private final int[] queue;

    // By walker.
    private final char[][] distances;
    private final int[] cells;
    private final int[] nextCells;
    private final int[] ages;
    private final int[] order;
    private final long[] choices;

    PlainPibt(Terrain terrain, boolean swaps) {
        super(terrain);
        this.swaps = swaps;
        stride = terrain.width() + 2;
        offsets = new int[] {-stride, -1, 1, stride, 0};
        open = new boolean[stride * (terrain.height() + 2)];
        for (int cell = 0; cell < open.length; cell++) {
            open[cell] = map.canStand(cell % stride - 1, cell / stride - 1);
        }
        occupants = IntStream.range(0, open.length).map(cell -> NONE).toArray();
        claimants = occupants.clone();
        queue = new int[open.length];
        distances = new char[starts.length][open.length];
        cells = IntStream.of(starts).map(this::cellOf).toArray();
        nextCells = IntStream.of(starts).map(start -> NONE).toArray();
        ages = new int[starts.length];
        order = IntStream.range(0, starts.length).toArray();
        choices = new long[starts.length * CHOICES];
        for (int walker : order) {
            occupants[cells[walker]] = walker;
            measureDistances(walker);
        }
    }

    @Override
    void step() {
        IntArrays.stableSort(order, (one, other) -> Integer.compare(ages[other], ages[one]));
        for (int walker : order) {
            if (nextCells[walker] == NONE) {
                choose(walker);
            }
        }
        for (int cell : cells) {
            occupants[cell] = NONE;
        }
        for (int walker = 0; walker < cells.length; walker++) {
            cells[walker] = nextCells[walker];
            nextCells[walker] = NONE;
            claimants[cells[walker]] = NONE;
            occupants[cells[walker]] = walker;
            ages[walker]++;
            if (tile(walker) == goals[walker]) {
                arrivals++;
                ages[walker] = 0;
                goals[walker] = goalFrom(goals[walker]);
                measureDistances(walker);
            }
        }
    }

    @Override
    int tile(int walker) {
        return Tile.of(cells[walker] % stride - 1, cells[walker] / stride - 1);
    }

    private boolean choose(int walker) {
        int first = walker * CHOICES;
        for (int i = 0; i < CHOICES; i++) {
            int cell = cells[walker] + offsets[i];
            choices[first + i] = (long) distances[walker][cell] << 40 | (long) random.nextInt(256) << 32 | cell;
        }
        Arrays.sort(choices, first, first + CHOICES);
        for (int i = first; i < first + CHOICES; i++) {
            int cell = (int) choices[i];
            int other = occupants[cell];
            boolean isSwap = other != NONE && nextCells[other] == cells[walker];
            if (open[cell] && claimants[cell] == NONE && (swaps || !isSwap)) {
                claim(walker, cell);
                if (other == NONE || nextCells[other] != NONE || choose(other)) {
                    return true;
                }
            }
        }
        claim(walker, cells[walker]);
        return false;
    }

    private void claim(int walker, int cell) {
        nextCells[walker] = cell;
        claimants[cell] = walker;
    }

    private void measureDistances(int walker) {
        char[] table = distances[walker];
        Arrays.fill(table, FAR);
        queue[0] = cellOf(goals[walker]);
        table[queue[0]] = 0;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int i = 0; i < CHOICES - 1; i++) {
                int cell = queue[head] + offsets[i];
                if (open[cell] && table[cell] == FAR) {
                    table[cell] = (char) (table[queue[head]] + 1);
                    queue[tail++] = cell;
                }
            }
        }
    }

    private int cellOf(int tile) {
        return (Tile.y(tile) + 1) * stride + Tile.x(tile) + 1;
    }
}
