package quiver.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/**
 * Saves and restores which ids are alive, and the order in which Artemis will hand out the rest.
 *
 * <p>Artemis keeps that order to itself, but each purge appends its ids in ascending order. So the order follows from
 * when each id was freed, and any order can be made by one purge for each ascending run. The entities that are created
 * and deleted for that are phantoms: nobody hears of them.
 */
final class IdState {
    private final QuiverWorld world;
    private final Generations generations;
    private final ArtemisGuards guards;

    IdState(QuiverWorld world, Generations generations) {
        this.world = world;
        this.generations = generations;
        guards = world.guards();
    }

    void save(StateWriter out) {
        int[] despawned = guards.awaitingPurge();
        Arrays.sort(despawned);
        int[] free = IntStream.range(0, idsInArtemis())
                .filter(id -> !generations.isAlive(id) && Arrays.binarySearch(despawned, id) < 0)
                .toArray();
        generations.sortByWhenFreed(free);
        out.putArray("generations", generations.toArray())
                .putArray("free", free)
                .putArray("despawned", despawned);
    }

    /** Returns the stored generations. The world must be empty by the time that the changes run. */
    int[] load(StateReader in) {
        int[] stored = in.getArray("generations", int[].class, in.length("generations"));
        int[] free = in.getInts("free", in.length("free"), 0, stored.length - 1);
        int[] despawned = in.getInts("despawned", in.length("despawned"), 0, stored.length - 1);
        BitSet accounted = new BitSet();
        IntStream.range(0, stored.length)
                .filter(id -> Generations.meansAlive(stored[id]))
                .forEach(accounted::set);
        int ids = accounted.cardinality() + free.length + despawned.length;
        IntStream.concat(IntStream.of(free), IntStream.of(despawned)).forEach(accounted::set);
        in.require(accounted.nextClearBit(0) == ids, "free", "does not list each dead id once");
        in.then(() -> restore(stored, ids, free, despawned));
        return stored;
    }

    /** Has an empty world hand out its ids from 0 again. */
    void rewind() {
        cyclePhantoms(idsInArtemis());
    }

    private void restore(int[] stored, int ids, int[] free, int[] despawned) {
        if (ids < stored.length) {
            // The game had called EntityManager.reset(). Artemis needs room for the ids from before that too.
            world.getEntityManager().reset();
            cyclePhantoms(stored.length);
        }
        world.getEntityManager().reset();
        generations.restore(stored);
        createInArtemis(ids);
        guards.acceptReset();
        for (int i = 0; i < free.length; i++) {
            freePhantom(free[i]);
            if (i + 1 == free.length || free[i + 1] < free[i]) {
                purgePhantoms();
            }
        }
        for (int id : despawned) {
            guards.deletePhantom(id);
            guards.deleted(id);
        }
    }

    private void cyclePhantoms(int ids) {
        createInArtemis(ids);
        guards.acceptReset();
        for (int id = 0; id < ids; id++) {
            freePhantom(id);
        }
        purgePhantoms();
        world.loop().sync();
    }

    private void createInArtemis(int count) {
        for (int i = 0; i < count; i++) {
            world.createInArtemis();
        }
    }

    private void freePhantom(int id) {
        guards.deletePhantom(id);
        if (generations.wasIssued(id)) {
            generations.freed(id);
        }
    }

    private void purgePhantoms() {
        world.purgeInArtemis();
        generations.countPurge();
    }

    /** Fewer than were ever issued only after {@code EntityManager.reset()}. */
    private int idsInArtemis() {
        int ids = generations.idsIssued();
        while (ids > 0 && world.getEntity(ids - 1) == null) {
            ids--;
        }
        return ids;
    }
}
