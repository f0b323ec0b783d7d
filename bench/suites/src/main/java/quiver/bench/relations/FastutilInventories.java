package quiver.bench.relations;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A map for each direction, kept by hand. Both are sized beforehand, and lists are never thrown away. */
final class FastutilInventories extends Inventories {
    private final Int2IntOpenHashMap holderByItem;
    private final Int2ObjectOpenHashMap<IntArrayList> itemsByHolder;

    FastutilInventories(int links) {
        super(links);
        holderByItem = new Int2IntOpenHashMap(2 * links);
        holderByItem.defaultReturnValue(-1);
        itemsByHolder = new Int2ObjectOpenHashMap<>(2 * holders);
        for (int holder = 0; holder < holders; holder++) {
            itemsByHolder.put(holder, new IntArrayList(2 * ITEMS_PER_HOLDER));
        }
    }

    @Override
    void link(int item, int holder) {
        holderByItem.put(item, holder);
        itemsByHolder.get(holder).add(item);
    }

    @Override
    void unlink(int item) {
        itemsByHolder.get(holderByItem.remove(item)).rem(item);
    }

    @Override
    int holder(int item) {
        return holderByItem.get(item);
    }

    @Override
    long sumOfContents(int holder) {
        IntArrayList items = itemsByHolder.get(holder);
        int[] ids = items.elements();
        long sum = 0;
        for (int i = 0, count = items.size(); i < count; i++) {
            sum += ids[i];
        }
        return sum;
    }

    @Override
    void frame() {}
}
