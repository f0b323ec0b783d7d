package quiver.hunt.play;

import java.util.function.Supplier;
import quiver.hunt.Expedition;
import quiver.hunt.Order;
import quiver.hunt.Orders;

/**
 * The orders of a player who is quicker than the hero. They are passed on in turn as the game can take them, and only
 * then are they part of its state and its replay.
 */
final class OrderBacklog implements Orders {
    /** Two minutes of walking. Further orders are dropped. */
    private static final int CAPACITY = 1024;

    private final Order[] orders = new Order[CAPACITY];
    private final int[] xs = new int[CAPACITY];
    private final int[] ys = new int[CAPACITY];
    private final Supplier<Expedition> game;
    private int first;
    private int size;

    /** The game is asked for only in play, since its levels are built with this. */
    OrderBacklog(Supplier<Expedition> game) {
        this.game = game;
    }

    @Override
    public void give(Order order, int x, int y) {
        if (size < CAPACITY) {
            int last = (first + size++) % CAPACITY;
            orders[last] = order;
            xs[last] = x;
            ys[last] = y;
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    void passOn() {
        Expedition expedition = game.get();
        for (; size > 0 && expedition.isReadyFor(orders[first]); size--) {
            expedition.give(orders[first], xs[first], ys[first]);
            first = (first + 1) % CAPACITY;
        }
    }
}
