package quiver.internal.world.artemis;

import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import quiver.internal.ids.Generations;

/** Keeps room in a subscription's entity list. Artemis grows it one slot at a time, and copies all of it each time. */
final class ListSizer implements EntitySubscription.SubscriptionListener {
    private static final int LEAST_SLOTS = 4096;

    private final EntitySubscription subscription;
    private final Generations generations;
    private final IntBag list;

    /** The list is left alone while it is no longer than this. */
    private int unusedSlots = new IntBag().getCapacity();

    /** How many more can surely join before it is nearly full. Counting takes a scan, so it waits until this runs out. */
    private long room;

    ListSizer(EntitySubscription subscription, Generations generations) {
        this.subscription = subscription;
        this.generations = generations;
        list = subscription.getEntities();
    }

    /** Without this it waits until the list has grown, which shows that the game asks for it. */
    void expectReads() {
        unusedSlots = 0;
    }

    @Override
    public void inserted(IntBag entities) {
        room -= entities.size();
        if (room <= 0) {
            makeRoom();
        }
    }

    @Override
    public void removed(IntBag entities) {}

    void makeRoom() {
        int slots = list.getCapacity();
        if (slots > unusedSlots && slots <= generations.capacity()) {
            int members = subscription.getActiveEntityIds().cardinality();
            if (slots < LEAST_SLOTS || members >= nearlyFull()) {
                list.ensureCapacity((int)
                        Math.min(generations.capacity(), Math.max(LEAST_SLOTS, 2L * Math.max(members, slots))));
            }
            room = (long) nearlyFull() - members;
        }
    }

    /** The list grows as soon as it has this many members, so never later for a number that it has held before. */
    private int nearlyFull() {
        return list.getCapacity() - list.getCapacity() / 8;
    }
}
