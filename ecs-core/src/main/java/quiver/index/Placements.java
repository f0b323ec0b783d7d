package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores what a tile index knows, with the order of each pile and of each kind's list. */
final class Placements {
    private static final int OFF_MAP = -1;

    private final Piles piles;
    private final KindLists kindLists;

    Placements(Piles piles, KindLists kindLists) {
        this.piles = piles;
        this.kindLists = kindLists;
    }

    void save(StateWriter out) {
        IntArrayList listed = new IntArrayList();
        for (long kinds = kindLists.present(Kinds.ANY); kinds != 0; kinds &= kinds - 1) {
            listed.addAll(kindLists.ofLowest(kinds));
        }
        int[] heights = new int[piles.capacity()];
        for (int entity = 0; entity < heights.length; entity++) {
            if (piles.isOnMap(entity)) {
                measureRun(entity, heights);
            } else if (piles.hasKind(entity)) {
                listed.add(entity);
            }
        }
        int[] entities = listed.toIntArray();
        byte[] kinds = new byte[entities.length];
        short[] x = new short[entities.length];
        short[] y = new short[entities.length];
        int[] below = new int[entities.length];
        for (int i = 0; i < entities.length; i++) {
            int entity = entities[i];
            kinds[i] = (byte) piles.kindIndex(entity);
            x[i] = (short) (piles.isOnMap(entity) ? piles.x(entity) : OFF_MAP);
            y[i] = (short) (piles.isOnMap(entity) ? piles.y(entity) : OFF_MAP);
            below[i] = heights[entity];
        }
        out.putArray("entities", entities)
                .putArray("kinds", kinds)
                .putArray("x", x)
                .putArray("y", y)
                .putArray("below", below);
    }

    /** No listener is notified: nothing has moved. */
    void load(StateReader in) {
        int[] entities = in.getEntities("entities");
        int count = entities.length;

        int[] kinds = in.getInts("kinds", count, 0, Long.SIZE - 1);
        int[] x = in.getInts("x", count, OFF_MAP, piles.width - 1);
        int[] y = in.getInts("y", count, OFF_MAP, piles.height - 1);
        int[] below = in.getInts("below", count, 0, count);
        for (int i = 0; i < count; i++) {
            in.require(entities[i] < Piles.MAX_ENTITIES, "entities", "has too high an id");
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
        });
    }

    /** Records how many lie under each entity of a run. Only the top one does it, so that the cost is linear. */
    private void measureRun(int top, int[] heights) {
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
