package quiver.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores which ids are alive, which await their purge, and the order in which the rest will be used. */
final class IdState {
    private final QuiverWorld world;

    IdState(QuiverWorld world) {
        this.world = world;
    }

    void save(StateWriter out) {
        int[] despawned = world.guards.awaitingPurge();
        Arrays.sort(despawned);
        out.putArray("generations", world.generations.toArray())
                .putArray("free", world.ids.freeIds())
                .putArray("despawned", despawned);
    }

    /** Returns the stored generations. The world must be empty by the time that the changes run. */
    int[] load(StateReader in) {
        int[] stored = in.getArray("generations", int[].class, in.length("generations"));
        int[] free = in.getInts("free", in.length("free"), 0, stored.length - 1);
        int[] despawned = in.getInts("despawned", in.length("despawned"), 0, stored.length - 1);
        int[] living = Generations.living(stored, stored.length);
        int[] all = Arrays.copyOf(living, living.length + despawned.length + free.length);
        System.arraycopy(despawned, 0, all, living.length, despawned.length);
        System.arraycopy(free, 0, all, living.length + despawned.length, free.length);
        BitSet accounted = new BitSet();
        for (int id : all) {
            accounted.set(id);
        }
        in.require(accounted.nextClearBit(0) == all.length, "free", "does not list each dead id once");
        in.then(() -> {
            world.generations.restore(stored);
            world.ids.restart(all.length, all);
            for (int i = 0; i < living.length + despawned.length; i++) {
                world.createInArtemis();
            }
            IntStream.of(despawned).forEach(world.guards::deletePhantom);
        });
        return stored;
    }
}
