package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** Computes which regions touch, from the runs of each row in turn. */
final class Adjacency {
    /** Regions of a plane have fewer than three pairs each. Cutting them into tiles adds the odd one. */
    private static final int PAIRS_PER_REGION = 4;

    private final LongOpenHashSet seen;
    private final LongArrayList pairs;
    private final IntArrayList firstNeighbour;
    private final IntArrayList neighbours;
    private final int[] regionsAbove;
    private final int[] startsAbove;
    private int runsAbove;

    Adjacency(int width, int mostRegions) {
        seen = new LongOpenHashSet(mostRegions * PAIRS_PER_REGION);
        pairs = new LongArrayList(mostRegions * PAIRS_PER_REGION);
        firstNeighbour = new IntArrayList(mostRegions + 1);
        neighbours = new IntArrayList(mostRegions * PAIRS_PER_REGION * 2);
        regionsAbove = new int[width];
        startsAbove = new int[width + 1];
    }

    void clear() {
        seen.clear();
        pairs.clear();
        runsAbove = 0;
    }

    void addRow(int[] regions, int[] starts, int runs) {
        for (int run = 1; run < runs; run++) {
            add(regions[run - 1], regions[run]);
        }
        for (int run = 0, above = 0; above < runsAbove; ) {
            if (regions[run] != regionsAbove[above]) {
                add(regions[run], regionsAbove[above]);
            }
            int end = starts[run + 1];
            int endAbove = startsAbove[above + 1];
            run += end <= endAbove ? 1 : 0;
            above += endAbove <= end ? 1 : 0;
        }
        System.arraycopy(regions, 0, regionsAbove, 0, runs);
        System.arraycopy(starts, 0, startsAbove, 0, runs + 1);
        runsAbove = runs;
    }

    /** Sorts the pairs into a list for each region, by counting. */
    void finish(int regions) {
        firstNeighbour.clear();
        firstNeighbour.size(regions + 1);
        neighbours.size(pairs.size() * 2);
        int[] first = firstNeighbour.elements();
        int[] lists = neighbours.elements();
        for (int i = 0; i < pairs.size(); i++) {
            first[lesser(pairs.getLong(i))]++;
            first[greater(pairs.getLong(i))]++;
        }
        for (int region = 0; region < regions; region++) {
            first[region + 1] += first[region];
        }
        for (int i = 0; i < pairs.size(); i++) {
            long pair = pairs.getLong(i);
            lists[--first[lesser(pair)]] = greater(pair);
            lists[--first[greater(pair)]] = lesser(pair);
        }
        for (int region = 0; region < regions; region++) {
            IntArrays.quickSort(lists, first[region], first[region + 1]);
        }
    }

    int count(int region) {
        return firstNeighbour.getInt(region + 1) - firstNeighbour.getInt(region);
    }

    int get(int region, int index) {
        return neighbours.getInt(firstNeighbour.getInt(region) + index);
    }

    private void add(int one, int other) {
        long pair = (long) Math.min(one, other) << Integer.SIZE | Math.max(one, other);
        if (seen.add(pair)) {
            pairs.add(pair);
        }
    }

    private static int lesser(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    private static int greater(long pair) {
        return (int) pair;
    }
}
