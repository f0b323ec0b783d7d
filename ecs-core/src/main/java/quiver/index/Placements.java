package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.StoredColumns;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores what a tile index knows, with the order of each pile and of each kind's list. */
final class Placements {
    private static final int OFF_MAP = -1;

    private final Piles piles;
    private final KindLists kindLists;
    private final RecordColumn kindColumn;
    private final RecordColumn xColumn;
    private final RecordColumn yColumn;
    private final RecordColumn belowColumn;
    private final StoredColumns stored;
    private int[] heights = {};

    Placements(Piles piles, KindLists kindLists) {
        this.piles = piles;
        this.kindLists = kindLists;
        kindColumn = new RecordColumn("kind", byte.class, piles::kindIndex).within(0, Long.SIZE - 1);
        xColumn = new RecordColumn("x", short.class, entity -> piles.isOnMap(entity) ? piles.x(entity) : OFF_MAP)
                .within(OFF_MAP, piles.width - 1);
        yColumn = new RecordColumn("y", short.class, entity -> piles.isOnMap(entity) ? piles.y(entity) : OFF_MAP)
                .within(OFF_MAP, piles.height - 1);
        belowColumn = new RecordColumn("below", int.class, entity -> heights[entity]).within(0, Piles.MAX_ENTITIES);
        stored = new StoredColumns()
                .with("kinds", kindColumn)
                .with("x", xColumn)
                .with("y", yColumn)
                .with("below", belowColumn);
    }

    void save(StateWriter out) {
        IntArrayList listed = new IntArrayList();
        for (long kinds = kindLists.present(Kinds.ANY); kinds != 0; kinds &= kinds - 1) {
            listed.addAll(kindLists.ofLowest(kinds));
        }
        heights = new int[piles.capacity()];
        for (int entity = 0; entity < heights.length; entity++) {
            if (piles.isOnMap(entity)) {
                measureRun(entity);
            } else if (piles.hasKind(entity)) {
                listed.add(entity);
            }
        }
        stored.save(listed.toIntArray(), out);
    }

    /** No listener is notified: nothing has moved. */
    void load(StateReader in, IntConsumer afterPlacing) {
        StoredColumns.Loaded loaded = stored.read(in);
        int[] entities = loaded.entities;
        int count = entities.length;
        int[] kinds = loaded.ints(kindColumn);
        int[] x = loaded.ints(xColumn);
        int[] y = loaded.ints(yColumn);
        int[] below = loaded.ints(belowColumn);
        for (int i = 0; i < count; i++) {
            in.require(entities[i] < Piles.MAX_ENTITIES, "entities", "has too high an id");
            in.require(below[i] <= count, "below", "counts more entities than there are");
            in.require(x[i] == OFF_MAP || y[i] != OFF_MAP, "y", "is off the map where x is on it");
        }
        in.then(() -> {
            IntArrayList stacked = new IntArrayList();
            for (int i = 0; i < count; i++) {
                piles.setKind(entities[i], kinds[i]);
                if (x[i] == OFF_MAP) {
                    continue;
                }
                kindLists.add(entities[i], kinds[i]);
                if (below[i] == 0) {
                    piles.link(entities[i], x[i], y[i]);
                } else {
                    stacked.add(i);
                }
            }
            stacked.sort((int i, int j) -> below[i] - below[j]);
            stacked.forEach((int i) -> piles.link(entities[i], x[i], y[i]));
            IntStream.of(entities).forEach(afterPlacing);
        });
    }

    /** Records how many lie under each entity of a run. Only the top one does it, so that the cost is linear. */
    private void measureRun(int top) {
        if (piles.below(top) != Piles.NONE && piles.headsRun(top)) {
            int height = 0;
            for (int entity = top; entity != Piles.NONE; entity = piles.below(entity)) {
                height++;
            }
            for (int entity = top; entity != Piles.NONE; entity = piles.below(entity)) {
                heights[entity] = --height;
            }
        }
    }
}
