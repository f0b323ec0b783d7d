package quiver.world;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import quiver.internal.ids.IdKeys;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores which ids are alive, which await their purge, and the order in which the rest will be used. */
final class IdState {
    private final QuiverWorld world;

    @SuppressWarnings("ArrayRecordComponent")
    record Stored(QuiverWorld world, int[] generations, long key, int[] despawned, int[] free) {
        /** In an empty world, creates the living and the despawned. The second are deleted at the end of the load. */
        void create() {
            int[] created = IntStream.concat(
                            IntStream.of(Generations.living(generations, generations.length)), IntStream.of(despawned))
                    .toArray();
            world.generations.restore(generations);
            world.generations.setKey(key);
            world.ids.restart(
                    created.length + free.length,
                    IntStream.concat(IntStream.of(created), IntStream.of(free)).toArray());
            for (int i = 0; i < created.length; i++) {
                world.createInArtemis();
            }
        }

        /** Forgets the entities that have come and gone since {@link #create}. */
        void renumber() {
            world.generations.restore(generations);
            world.ids.restart(world.entityCount() + despawned.length + free.length, free);
        }
    }

    IdState(QuiverWorld world) {
        this.world = world;
    }

    void save(StateWriter out) {
        int[] despawned = world.guards.despawned().toIntArray();
        Arrays.sort(despawned);
        out.putArray("generations", world.generations.toArray())
                .put("key", world.generations.key())
                .putArray("free", world.ids.freeIds())
                .putArray("despawned", despawned);
    }

    Stored load(StateReader in, long seed) {
        int[] stored = in.getArray("generations", int[].class, in.length("generations"));
        long key = in.has("key") ? in.getLong("key") : Generations.adoptLegacy(stored, seed);
        in.require(IdKeys.isForHandles(key), "key", "is not a key of handles");
        int[] free = in.getInts("free", in.length("free"), 0, stored.length - 1);
        int[] despawned = in.getInts("despawned", in.length("despawned"), 0, stored.length - 1);
        int[] living = Generations.living(stored, stored.length);
        BitSet accounted = new BitSet();
        for (int[] ids : List.of(living, despawned, free)) {
            for (int id : ids) {
                accounted.set(id);
            }
        }
        in.require(
                accounted.nextClearBit(0) == living.length + despawned.length + free.length,
                "free",
                "does not list each dead id once");
        return new Stored(world, stored, key, despawned, free);
    }
}
