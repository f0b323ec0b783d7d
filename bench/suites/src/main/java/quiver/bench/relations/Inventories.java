package quiver.bench.relations;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;
import quiver.bench.Dice;

/**
 * Holders, and twice as many items as there are links. The items lie in a shuffled ring, of which one stretch is linked.
 * Linking extends its front and unlinking shortens its back, so neither finds an item in the cache that the other left
 * there. Holders have the ids from 0, and items those after them. Each batch of changes is one frame's.
 */
abstract class Inventories {
    static final int BATCH = 500;
    static final int ITEMS_PER_HOLDER = 8;

    final int holders;
    final int entities;

    private final int[] ring;
    private final Random shuffler = new Random(2);
    private int front;
    private int back;
    private long dice;

    Inventories(int links) {
        holders = links / ITEMS_PER_HOLDER;
        entities = holders + 2 * links;
        ring = IntArrays.shuffle(IntStream.range(holders, entities).toArray(), new Random(1));
    }

    /** The number of links must be a multiple of {@link #BATCH}. */
    static Inventories of(String contender, int links) {
        Inventories inventories = switch (contender) {
            case "quiver" -> new QuiverInventories(links, false);
            case "quiverContainment" -> new QuiverInventories(links, true);
            case "artemis" -> new ArtemisInventories.Managed(links);
            case "artemisByHand" -> new ArtemisInventories.ByHand(links);
            case "fastutil" -> new FastutilInventories(links);
            case "bare" -> new BareInventories(links);
            default -> throw new IllegalArgumentException("No contender is named " + contender + ".");
        };
        for (int made = 0; made < links; made += BATCH) {
            inventories.linkWithinFrame();
        }
        inventories.frame();
        return inventories;
    }

    final void linkBatch() {
        linkWithinFrame();
        frame();
    }

    final void unlinkBatch() {
        for (int i = back; i < back + BATCH; i++) {
            unlink(ring[i]);
        }
        back = (back + BATCH) % ring.length;
        frame();
    }

    /** Has the next batch unlink a random choice of the linked items. */
    final void shuffleNextUnlinks() {
        int linked = Math.floorMod(front - back, ring.length);
        for (int i = 0; i < BATCH; i++) {
            IntArrays.swap(ring, back + i, (back + i + shuffler.nextInt(linked - i)) % ring.length);
        }
    }

    /** Asks about random items, of which half have a holder. */
    final long sumOfHolders() {
        long sum = 0;
        long state = dice;
        for (int i = 0; i < BATCH; i++) {
            state = Dice.roll(state);
            sum += holder(holders + Dice.below(state, ring.length));
        }
        dice = state;
        return sum;
    }

    final long sumOfRandomContents() {
        long sum = 0;
        long state = dice;
        for (int i = 0; i < BATCH; i++) {
            state = Dice.roll(state);
            sum += sumOfContents(Dice.below(state, holders));
        }
        dice = state;
        return sum;
    }

    /** The item has no holder. */
    abstract void link(int item, int holder);

    /** The item has a holder. */
    abstract void unlink(int item);

    /** Or -1. */
    abstract int holder(int item);

    abstract long sumOfContents(int holder);

    abstract void frame();

    private void linkWithinFrame() {
        long state = dice;
        for (int i = front; i < front + BATCH; i++) {
            state = Dice.roll(state);
            link(ring[i], Dice.below(state, holders));
        }
        dice = state;
        front = (front + BATCH) % ring.length;
    }
}
