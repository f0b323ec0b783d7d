package quiver.walkers;

import org.jspecify.annotations.Nullable;
import quiver.index.Kinds;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** What a game has chosen for all its walkers. {@link WalkerSystem}'s setters say what each means. */
final class Settings {
    boolean swaps = true;
    boolean roughRoutes;
    long solidKinds = Kinds.CREATURE;
    int routingWork = WalkerSystem.DEFAULT_ROUTING_WORK;

    @Nullable
    DoorHandler doors;

    void save(StateWriter out) {
        out.put("swaps", swaps ? 1 : 0)
                .put("roughRoutes", roughRoutes ? 1 : 0)
                .put("solidKinds", solidKinds)
                .put("routingWork", routingWork);
    }

    void load(StateReader in) {
        boolean storedSwaps = in.getInt("swaps", 0, 1) == 1;
        boolean storedRough = in.getInt("roughRoutes", 0, 1) == 1;
        long kinds = in.getLong("solidKinds");
        int work = in.getInt("routingWork", 1, Integer.MAX_VALUE);
        in.then(() -> {
            swaps = storedSwaps;
            roughRoutes = storedRough;
            solidKinds = kinds;
            routingWork = work;
        });
    }
}
