package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores what a tile index knows, with the order of each pile and of each kind's roster. */
final class Placements {
    private static final int OFF_MAP = -1;

    private final Piles piles;
    private final Rosters rosters;

    Placements(Piles piles, Rosters rosters) {
        this.piles = piles;
        this.rosters = rosters;
    }

    void save(StateWriter out) {
        IntArrayList listed = new IntArrayList();
        for (long kinds = rosters.present(Kinds.ANY); kinds != 0; kinds &= kinds - 1) {
            listed.addAll(rosters.ofLowest(kinds));
        }
        int[] heights = heightsInPiles(listed);
        IntStream.range(0, piles.capacity())
                .filter(entity -> piles.hasKind(entity) && !piles.isOnMap(entity))
                .forEach(listed::add);
        out.putArray("entities", listed.elements(), listed.size())
                .putArray("kinds", column(listed, piles::kindIndex))
                .putArray("x", column(listed, entity -> piles.isOnMap(entity) ? piles.x(entity) : OFF_MAP))
                .putArray("y", column(listed, entity -> piles.isOnMap(entity) ? piles.y(entity) : OFF_MAP))
                .putArray("below", column(listed, entity -> heights[entity]));
    }

    /** No listener is told: nothing has moved. */
    void load(StateReader in) {
        int[] entities = in.getEntities("entities");
        int count = entities.length;
        in.require(IntStream.of(entities).allMatch(id -> id < Piles.MAX_ENTITIES), "entities", "has too high an id");
        int[] kinds = in.getInts("kinds", count, 0, Long.SIZE - 1);
        int[] x = in.getInts("x", count, OFF_MAP, piles.width - 1);
        int[] y = in.getInts("y", count, OFF_MAP, piles.height - 1);
        int[] below = in.getInts("below", count, 0, count);
        int[] onMap = IntStream.range(0, count).filter(i -> x[i] != OFF_MAP).toArray();
        in.require(IntStream.of(onMap).allMatch(i -> y[i] != OFF_MAP), "y", "is off the map where x is on it");
        in.then(() -> {
            IntStream.range(0, count).forEach(i -> piles.setKind(entities[i], kinds[i]));
            IntStream.of(onMap).forEach(i -> rosters.add(entities[i], kinds[i]));
            IntArrays.mergeSort(onMap, (i, j) -> below[i] - below[j]);
            IntStream.of(onMap).forEach(i -> piles.link(entities[i], x[i], y[i]));
        });
    }

    /** For each entity, how many of its kind lie under it. Each run is walked from its top, so the cost is linear. */
    private int[] heightsInPiles(IntArrayList onMap) {
        int[] heights = new int[piles.capacity()];
        IntArrayList run = new IntArrayList();
        onMap.forEach((int top) -> {
            if (piles.headsRun(top)) {
                run.clear();
                for (int entity = top; entity != Piles.NONE; entity = piles.below(entity)) {
                    run.add(entity);
                }
                for (int i = 0; i < run.size(); i++) {
                    heights[run.getInt(i)] = run.size() - 1 - i;
                }
            }
        });
        return heights;
    }

    private static int[] column(IntArrayList entities, IntUnaryOperator value) {
        return IntStream.of(entities.toIntArray()).map(value).toArray();
    }
}
