package quiver.world;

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
        /** In an empty world, creates the living. Artemis gets the despawned too, which are deleted once all is loaded. */
        void create() {
            renumber();
            world.generations.setKey(key);
            world.entities.makeRoomBelow(generations.length);
            IntStream.of(despawned).forEach(entity -> world.createInArtemis(entity, null));
            if (world.artemisSeesAll) {
                IntStream.of(world.generations.living()).forEach(entity -> world.createInArtemis(entity, null));
            }
        }

        /** Forgets the entities that have come and gone since {@link #create}. */
        void renumber() {
            world.generations.restore(generations);
            world.ids.free.restart(world.entityCount() + despawned.length + free.length, free);
        }
    }

    IdState(QuiverWorld world) {
        this.world = world;
    }

    void save(StateWriter out) {
        out.putArray("generations", world.generations.toArray())
                .put("key", world.generations.key())
                .putArray("free", world.ids.free.toArray())
                .putArray("despawned", world.ids.despawned());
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
