package quiver.internal.world.saving;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.internal.ids.EntityIds;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdKeys;
import quiver.internal.state.SnapshotWriter;
import quiver.internal.world.artemis.Artemis;
import quiver.state.StateReader;

/** Saves and restores which ids are alive, which await their purge, and the order in which the rest will be used. */
final class IdState {
    private final EntityIds ids;
    private final Artemis artemis;

    @SuppressWarnings("ArrayRecordComponent")
    record Stored(
            EntityIds ids,
            Artemis artemis,
            int[] generations,
            long key,
            int[] despawned,
            int[] free,
            int[] immigrants,
            long[] handles) {
        /** In an empty world, creates the living. Artemis gets the despawned too, which are deleted once all is loaded. */
        void create() {
            renumber();
            ids.generations.setKey(key);
            artemis.entities.makeRoomBelow(generations.length);
            IntStream.of(despawned).forEach(entity -> artemis.create(entity, null));
            if (artemis.seesAll()) {
                IntStream.of(ids.generations.living()).forEach(entity -> artemis.create(entity, null));
            }
        }

        /** Forgets the entities that have come and gone since {@link #create}. */
        void renumber() {
            ids.generations.restore(generations);
            for (int i = 0; i < immigrants.length; i++) {
                ids.generations.immigrants.add(immigrants[i], handles[i]);
            }
            ids.free.restart(ids.generations.aliveCount() + despawned.length + free.length, free);
        }
    }

    IdState(EntityIds ids, Artemis artemis) {
        this.ids = ids;
        this.artemis = artemis;
    }

    void save(SnapshotWriter out) {
        out.takeArray("generations", ids.generations.toArray())
                .put("key", ids.generations.key())
                .putArray("free", ids.free.toArray())
                .putArray("despawned", ids.despawned());
        int[] immigrants = ids.generations.immigrants.entities();
        if (immigrants.length > 0) {
            out.takeArray("immigrants", immigrants)
                    .takeArray(
                            "handles",
                            IntStream.of(immigrants)
                                    .mapToLong(ids.generations::handle)
                                    .toArray());
        }
    }

    Stored load(StateReader in, long seed) {
        int[] stored = in.getArray("generations", int[].class, in.length("generations"));
        long key = in.has("key") ? in.getLong("key") : Generations.adoptLegacy(stored, seed);
        in.require(IdKeys.isForHandles(key), "key", "is not a key of handles");
        int[] free = in.getInts("free", in.length("free"), 0, stored.length - 1);
        int[] despawned = in.getInts("despawned", in.length("despawned"), 0, stored.length - 1);
        int[] living = Generations.living(stored, stored.length);
        BitSet accounted = new BitSet();
        for (int[] group : List.of(living, despawned, free)) {
            for (int id : group) {
                accounted.set(id);
            }
        }
        in.require(
                accounted.nextClearBit(0) == living.length + despawned.length + free.length,
                "free",
                "does not list each dead id once");
        if (!in.has("immigrants")) {
            return new Stored(ids, artemis, stored, key, despawned, free, new int[0], new long[0]);
        }
        int[] immigrants = in.getInts("immigrants", in.length("immigrants"), 0, stored.length - 1);
        long[] handles = in.getArray("handles", long[].class, immigrants.length);
        in.require(
                IntStream.of(immigrants)
                                .filter(id -> Generations.meansAlive(stored[id]))
                                .distinct()
                                .count()
                        == immigrants.length,
                "immigrants",
                "does not list living entities once each");
        in.require(
                LongStream.of(handles)
                                .filter(handle -> handle >>> 32 != 0)
                                .distinct()
                                .count()
                        == handles.length,
                "handles",
                "are not distinct handles");
        return new Stored(ids, artemis, stored, key, despawned, free, immigrants, handles);
    }
}
