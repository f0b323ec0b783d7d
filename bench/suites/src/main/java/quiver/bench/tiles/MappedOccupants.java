package quiver.bench.tiles;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.index.Kinds;
import quiver.tiles.Tile;

/** The usual design: a hash map from tile to a list of ids, with emptied lists pooled. */
abstract class MappedOccupants extends Occupants {
    private final int[] tiles = new int[size];
    private final long[] kinds = new long[size];
    private final ArrayDeque<IntArrayList> spareLists = new ArrayDeque<>();

    MappedOccupants(int size) {
        super(size);
    }

    abstract @Nullable IntArrayList get(int tile);

    abstract void put(int tile, IntArrayList list);

    abstract void remove(int tile);

    @Override
    final void add(int entity, long kind, int x, int y) {
        kinds[entity] = kind;
        enter(entity, x, y);
    }

    @Override
    final void step(int entity, int dx, int dy) {
        int tile = tiles[entity];
        IntArrayList list = Objects.requireNonNull(get(keyOf(Tile.x(tile), Tile.y(tile))));
        list.rem(entity);
        if (list.isEmpty()) {
            remove(keyOf(Tile.x(tile), Tile.y(tile)));
            spareLists.push(list);
        }
        enter(entity, (Tile.x(tile) + dx) & (side - 1), (Tile.y(tile) + dy) & (side - 1));
    }

    @Override
    final int first(int x, int y, long wanted) {
        IntArrayList list = get(keyOf(x, y));
        int best = -1;
        for (int i = 0; list != null && i < list.size(); i++) {
            int entity = list.getInt(i);
            if ((kinds[entity] & wanted) != 0 && (best < 0 || kinds[entity] <= kinds[best])) {
                best = entity;
            }
        }
        return best;
    }

    // The wanted order happens to be that of descending kind, so one pass does.
    @Override
    final int trapElseObjectElseCreature(int x, int y) {
        IntArrayList list = get(keyOf(x, y));
        int best = -1;
        for (int i = 0; list != null && i < list.size(); i++) {
            int entity = list.getInt(i);
            if (best < 0 || kinds[entity] >= kinds[best]) {
                best = entity;
            }
        }
        return best;
    }

    @Override
    final long sumOfCreaturesNear(int x, int y) {
        long sum = 0;
        for (int row = Math.max(y - RADIUS, 0); row <= Math.min(y + RADIUS, side - 1); row++) {
            int reach = (int) Math.sqrt(RADIUS * RADIUS - (row - y) * (row - y));
            for (int column = Math.max(x - reach, 0); column <= Math.min(x + reach, side - 1); column++) {
                IntArrayList list = get(keyOf(column, row));
                for (int i = 0; list != null && i < list.size(); i++) {
                    sum += kinds[list.getInt(i)] == Kinds.CREATURE ? list.getInt(i) : 0;
                }
            }
        }
        return sum;
    }

    private void enter(int entity, int x, int y) {
        tiles[entity] = Tile.of(x, y);
        IntArrayList list = get(keyOf(x, y));
        if (list == null) {
            list = spareLists.isEmpty() ? new IntArrayList(2) : spareLists.pop();
            put(keyOf(x, y), list);
        }
        list.add(entity);
    }

    private int keyOf(int x, int y) {
        return y * side + x;
    }

    static final class InHashMap extends MappedOccupants {
        private final Map<Integer, IntArrayList> lists = new HashMap<>(4 * size);

        InHashMap(int size) {
            super(size);
        }

        @Override
        @Nullable
        IntArrayList get(int tile) {
            return lists.get(tile);
        }

        @Override
        void put(int tile, IntArrayList list) {
            lists.put(tile, list);
        }

        @Override
        void remove(int tile) {
            lists.remove(tile);
        }
    }

    static final class InFastutil extends MappedOccupants {
        private final Int2ObjectOpenHashMap<IntArrayList> lists = new Int2ObjectOpenHashMap<>(size, 0.25f);

        InFastutil(int size) {
            super(size);
        }

        @Override
        @Nullable
        IntArrayList get(int tile) {
            return lists.get(tile);
        }

        @Override
        void put(int tile, IntArrayList list) {
            lists.put(tile, list);
        }

        @Override
        void remove(int tile) {
            lists.remove(tile);
        }
    }
}
