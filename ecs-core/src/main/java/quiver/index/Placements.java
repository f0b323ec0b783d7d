package quiver.index;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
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
    private static final String LARGE = "large";

    private final Piles piles;
    private final KindLists kindLists;
    private final RecordColumn kindColumn;
    private final RecordColumn xColumn;
    private final RecordColumn yColumn;
    private final RecordColumn belowColumn;
    private final RecordColumn sizeColumn;
    private final StoredColumns stored;
    private final StoredColumns storedSizes;

    /** By entity, the longest chain of its kind that lies under it. Placing the lower first rebuilds every pile. */
    private int[] heights = {};

    /** By large entity, on how many of its tiles the height of what lies under it is known. */
    private byte[] measuredTiles = {};

    private final IntArrayList measured = new IntArrayList();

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
        sizeColumn = new RecordColumn("size", byte.class, piles::size).within(2, TileIndex.MAX_SIZE);
        storedSizes = new StoredColumns().with("sizes", sizeColumn);
    }

    void save(StateWriter out) {
        IntArrayList listed = new IntArrayList();
        for (long kinds = kindLists.present(Kinds.ANY); kinds != 0; kinds &= kinds - 1) {
            listed.addAll(kindLists.ofLowest(kinds));
        }
        IntArrayList large = new IntArrayList();
        heights = new int[piles.capacity()];
        measuredTiles = new byte[piles.hasParts() ? heights.length : 0];
        for (int entity = 0; entity < heights.length; entity++) {
            if (piles.isOnMap(entity)) {
                measureFrom(entity);
            } else if (piles.hasKind(entity)) {
                listed.add(entity);
            }
            if (piles.isLarge(entity)) {
                large.add(entity);
            }
        }
        stored.save(listed.toIntArray(), out);
        if (!large.isEmpty()) {
            storedSizes.save(large.toIntArray(), out.section(LARGE));
        }
    }

    /** No listener is notified: nothing has moved. */
    void load(StateReader in, RecordColumn.Setter resize, IntConsumer afterPlacing) {
        StoredColumns.Loaded loaded = stored.read(in);
        int[] entities = loaded.entities;
        int count = entities.length;
        int[] kinds = loaded.ints(kindColumn);
        int[] x = loaded.ints(xColumn);
        int[] y = loaded.ints(yColumn);
        int[] below = loaded.ints(belowColumn);
        Int2IntMap sizes = in.has(LARGE) ? readSizes(in.section(LARGE)) : Int2IntMaps.EMPTY_MAP;
        int idLimit = piles.idLimit();
        for (int i = 0; i < count; i++) {
            if (entities[i] >= idLimit) {
                throw in.error("entities", "has too high an id");
            } else if (below[i] > count) {
                throw in.error("below", "counts more entities than there are");
            } else if (y[i] == OFF_MAP && x[i] != OFF_MAP) {
                throw in.error("y", "is off the map where x is on it");
            }
        }
        for (int i = 0; !sizes.isEmpty() && i < count; i++) {
            boolean fits = x[i] == OFF_MAP || piles.sizes.fits(sizes.getOrDefault(entities[i], 1), x[i], y[i]);
            in.require(fits, LARGE, "has an entity that reaches off the map");
        }
        in.then(() -> {
            sizes.forEach(resize::set);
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

    private Int2IntMap readSizes(StateReader in) {
        StoredColumns.Loaded loaded = storedSizes.read(in);
        int[] sizes = loaded.ints(sizeColumn);
        long parts = IntStream.of(sizes).mapToLong(Sizes::partsOf).sum();
        int ids = Math.max(piles.capacity(), IntStream.of(loaded.entities).max().orElse(0) + 1);
        in.require(ids + parts <= Piles.MAX_ENTITIES, "sizes", "cover more tiles than a tile index takes");
        return new Int2IntOpenHashMap(loaded.entities, sizes);
    }

    /** Passes heights up from each tile where an entity is the lowest of its kind. Each node is visited once. */
    private void measureFrom(int entity) {
        for (int node = entity; node != Piles.NONE; node = piles.sizes.nextNode(node)) {
            if (piles.below(node) == Piles.NONE) {
                measureTile(entity, 0);
            }
        }
        while (!measured.isEmpty()) {
            int lower = measured.popInt();
            for (int node = lower; node != Piles.NONE; node = piles.sizes.nextNode(node)) {
                if (!piles.headsRun(node)) {
                    measureTile(piles.entityOf(piles.above(node)), heights[lower] + 1);
                }
            }
        }
    }

    private void measureTile(int entity, int height) {
        heights[entity] = Math.max(heights[entity], height);
        int size = piles.size(entity);
        if (size == 1 || ++measuredTiles[entity] == size * size) {
            measured.add(entity);
        }
    }
}
