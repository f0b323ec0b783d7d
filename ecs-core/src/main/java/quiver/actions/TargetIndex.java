package quiver.actions;

import static quiver.actions.ActionPool.NO_SLOT;
import static quiver.actions.ActionPool.SLOT_LONGS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import quiver.world.QuiverWorld;

/**
 * For each entity id, a doubly linked list of the slots that were last filled for it.
 *
 * <p>A slot stays in its list when its action ends, and moves only when it is filled for another target. So firing and
 * cancelling cost nothing here. Nor does a handler that schedules its entity again, as that gets the slot just freed.
 * A list may thus hold free slots, and those of an entity that had the id before.
 */
final class TargetIndex {
    private final ActionLists lists;
    private final QuiverWorld world;
    private int[] firstSlots = {};

    /** Two for each slot: the one before it, or ~entity if it is first, or NO_SLOT if it is in no list; and the next. */
    private int[] links = {};

    TargetIndex(ActionLists lists, QuiverWorld world) {
        this.lists = lists;
        this.world = world;
        world.trackCapacity(ids -> firstSlots = Arrays.copyOf(firstSlots, ids));
        lists.rankChunks();
        rebuild();
    }

    void rebuild() {
        coverPool();
        Arrays.fill(firstSlots, NO_SLOT);
        Arrays.fill(links, NO_SLOT);
        for (int slot = SLOT_LONGS; slot < lists.end(); slot += SLOT_LONGS) {
            if (lists.isPending(slot)) {
                link(slot, world.resolve(lists.target(slot)));
            } else {
                lists.forgetTarget(slot);
            }
        }
    }

    void coverPool() {
        if (links.length < 2 * lists.allocatedSlots()) {
            links = Arrays.copyOf(links, 2 * lists.allocatedSlots());
        }
    }

    void beforeFilling(int slot, long target, int entity) {
        if (lists.target(slot) != target) {
            coverPool();
            unlink(slot);
            link(slot, entity);
        }
    }

    /** The pending actions of some living entities, in firing order within each timeline. */
    int[] pendingFor(int[] entities) {
        IntArrayList slots = new IntArrayList();
        for (int entity : entities) {
            long handle = world.handle(entity);
            for (int slot = firstSlots[entity]; slot != NO_SLOT; slot = links[next(slot)]) {
                if (lists.isPending(slot) && lists.target(slot) == handle) {
                    slots.add(slot);
                }
            }
        }
        slots.unstableSort(lists::compareOrder);
        return slots.toIntArray();
    }

    /** Drops the actions of an entity that has left, and empties the list of its id. */
    void discardAll(int entity, long handle) {
        IntArrayList own = new IntArrayList();
        for (int slot; (slot = firstSlots[entity]) != NO_SLOT; ) {
            unlink(slot);
            if (!lists.isPending(slot)) {
                lists.forgetTarget(slot);
            } else if (lists.target(slot) == handle) {
                own.add(slot);
            }
        }
        // The order of freeing decides later tickets, and that of a list is not saved.
        own.unstableSort(null);
        own.forEach((int slot) -> {
            lists.remove(slot);
            lists.release(slot);
            lists.forgetTarget(slot);
        });
    }

    private void link(int slot, int entity) {
        if (entity == QuiverWorld.NO_ENTITY) {
            return;
        }
        int first = firstSlots[entity];
        links[previous(slot)] = ~entity;
        links[next(slot)] = first;
        links[previous(first)] = slot;
        firstSlots[entity] = slot;
    }

    // Slot 0 is never used, so its links take the writes that are meant for the slot after the last.
    private void unlink(int slot) {
        int before = links[previous(slot)];
        if (before == NO_SLOT) {
            return;
        }
        int after = links[next(slot)];
        if (before < 0) {
            firstSlots[~before] = after;
        } else {
            links[next(before)] = after;
        }
        links[previous(after)] = before;
        links[previous(slot)] = NO_SLOT;
    }

    private static int previous(int slot) {
        return slot / SLOT_LONGS * 2;
    }

    private static int next(int slot) {
        return previous(slot) + 1;
    }
}
