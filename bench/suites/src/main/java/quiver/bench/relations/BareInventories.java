package quiver.bench.relations;

import java.util.Arrays;

/** The limit for reading: flat arrays, with a fixed stretch for each holder and no checks. */
final class BareInventories extends Inventories {
    private static final int ROOM = 5 * ITEMS_PER_HOLDER;

    private final int[] holderOf = new int[entities];
    private final int[] counts = new int[holders];
    private final int[] items = new int[holders * ROOM];

    BareInventories(int links) {
        super(links);
        Arrays.fill(holderOf, -1);
    }

    @Override
    void link(int item, int holder) {
        holderOf[item] = holder;
        items[holder * ROOM + counts[holder]++] = item;
    }

    @Override
    void unlink(int item) {
        int holder = holderOf[item];
        int at = holder * ROOM;
        while (items[at] != item) {
            at++;
        }
        System.arraycopy(items, at + 1, items, at, holder * ROOM + --counts[holder] - at);
        holderOf[item] = -1;
    }

    @Override
    int holder(int item) {
        return holderOf[item];
    }

    @Override
    long sumOfContents(int holder) {
        long sum = 0;
        for (int i = 0, count = counts[holder]; i < count; i++) {
            sum += items[holder * ROOM + i];
        }
        return sum;
    }

    @Override
    void frame() {}
}
