package quiver.cli;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.IntStream;
import quiver.hunt.Expedition;
import quiver.hunt.Order;

/** Notes a game's orders as numbers, so that recording makes no garbage. */
final class ReplayRecorder {
    private static final int INTS_PER_ORDER = 4;

    /** Over two hours of running. */
    private static final int USUAL_ORDERS = 1 << 16;

    private final IntArrayList numbers = new IntArrayList(INTS_PER_ORDER * USUAL_ORDERS);
    private final WorldChoice world;
    private final Game game;

    @SuppressWarnings("EnumOrdinal") // The numbers never leave this class.
    ReplayRecorder(WorldChoice world, Game game) {
        this.world = world;
        this.game = game;
        Expedition expedition = game.expedition();
        expedition.setWitness((order, x, y) -> {
            numbers.add((int) expedition.steps());
            numbers.add(order.ordinal());
            numbers.add(x);
            numbers.add(y);
        });
    }

    @SuppressWarnings("EnumOrdinal")
    Replay soFar() {
        Order[] orders = Order.values();
        List<Replay.Entry> entries = IntStream.iterate(0, at -> at < numbers.size(), at -> at + INTS_PER_ORDER)
                .mapToObj(at -> new Replay.Entry(
                        numbers.getInt(at),
                        orders[numbers.getInt(at + 1)],
                        numbers.getInt(at + 2),
                        numbers.getInt(at + 3)))
                .toList();
        return new Replay(Replay.VERSION, world, (int) game.expedition().steps(), game.stateHash(), entries);
    }
}
