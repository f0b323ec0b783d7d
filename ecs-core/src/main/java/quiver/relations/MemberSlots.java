package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import quiver.internal.storage.IdArrays;

/** Which entities are members of which {@link EntityLists}, and in which slots of their blocks. */
interface MemberSlots {
    /** Answers for any ints. */
    boolean contains(int owner, int member);

    void put(int owner, int member, int slot);

    /** Returns the slot that the member had. */
    int remove(int owner, int member);

    default void reserve(int members) {}

    /** For members that are in one list at most. */
    final class ByMember implements MemberSlots {
        /** The slot in the high half, and the owner in the low. */
        private long[] places = {};

        ByMember(IdArrays arrays) {
            arrays.add(new long[] {NO_ENTITY}, grown -> places = grown);
        }

        /** Answers for any int. */
        int ownerOf(int member) {
            return member >= 0 && member < places.length ? (int) places[member] : NO_ENTITY;
        }

        @Override
        public boolean contains(int owner, int member) {
            return ownerOf(member) == owner && owner != NO_ENTITY;
        }

        @Override
        public void put(int owner, int member, int slot) {
            places[member] = (long) slot << 32 | owner;
        }

        @Override
        public int remove(int owner, int member) {
            int slot = (int) (places[member] >>> 32);
            places[member] = NO_ENTITY;
            return slot;
        }
    }

    /** For members of any number of lists. */
    final class ByPair implements MemberSlots {
        private final Long2IntOpenHashMap slotByPair = new GrowingMap();

        /** fastutil's map shrinks as it empties, which would allocate each time that links come and go. */
        @SuppressWarnings("serial")
        private static final class GrowingMap extends Long2IntOpenHashMap {
            @Override
            protected void rehash(int length) {
                if (length > n) {
                    super.rehash(length);
                }
            }
        }

        @Override
        public boolean contains(int owner, int member) {
            return slotByPair.containsKey(pair(owner, member));
        }

        @Override
        public void put(int owner, int member, int slot) {
            slotByPair.put(pair(owner, member), slot);
        }

        @Override
        public int remove(int owner, int member) {
            return slotByPair.remove(pair(owner, member));
        }

        @Override
        public void reserve(int members) {
            slotByPair.ensureCapacity(members);
        }

        private static long pair(int owner, int member) {
            return (long) owner << 32 | member;
        }
    }
}
