package quiver.relations;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import quiver.internal.storage.IdArrays;

/** Where in the pool each member of a long list lies. Short lists are searched instead. */
interface MemberSlots {
    int NO_SLOT = -1;

    /** {@link #NO_SLOT} for a pair that has none, which only {@link ByPair} can be asked about. */
    int get(int owner, int member);

    void put(int owner, int member, int slot);

    default void remove(int owner, int member) {}

    default void reserve(int members) {}

    /** For members that are in one list at most. */
    final class ByMember implements MemberSlots {
        private int[] slotByMember = {};

        ByMember(IdArrays arrays) {
            arrays.add(new int[] {NO_SLOT}, grown -> slotByMember = grown);
        }

        @Override
        public int get(int owner, int member) {
            return slotByMember[member];
        }

        @Override
        public void put(int owner, int member, int slot) {
            slotByMember[member] = slot;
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
        public int get(int owner, int member) {
            return slotByPair.getOrDefault(pair(owner, member), NO_SLOT);
        }

        @Override
        public void put(int owner, int member, int slot) {
            slotByPair.put(pair(owner, member), slot);
        }

        @Override
        public void remove(int owner, int member) {
            slotByPair.remove(pair(owner, member));
        }

        @Override
        public void reserve(int members) {
            slotByPair.ensureCapacity(Math.addExact(slotByPair.size(), members));
        }

        private static long pair(int owner, int member) {
            return (long) owner << 32 | member;
        }
    }
}
