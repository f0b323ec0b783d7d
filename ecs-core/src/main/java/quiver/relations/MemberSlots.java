package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import quiver.internal.collections.GrowingLongMap;
import quiver.internal.storage.IdArrays;

/** Which entities are members of which {@link EntityLists}, and in which slots of their blocks. */
interface MemberSlots {
    /** Answers for any ints. */
    boolean contains(int owner, int member);

    void add(int owner, int member);

    void remove(int owner, int member);

    /** Only long lists note their members' slots. */
    void setSlot(int owner, int member, int slot);

    int slotOf(int owner, int member);

    default void reserve(int members) {}

    /** For members that are in one list at most. */
    final class ByMember implements MemberSlots {
        private int[] owners = {};
        private int[] slots = {};

        ByMember(IdArrays arrays) {
            arrays.add(new int[] {NO_ENTITY}, grown -> owners = grown);
            arrays.add(new int[1], grown -> slots = grown);
        }

        /** Answers for any int. */
        int ownerOf(int member) {
            return member >= 0 && member < owners.length ? owners[member] : NO_ENTITY;
        }

        @Override
        public boolean contains(int owner, int member) {
            return ownerOf(member) == owner && owner != NO_ENTITY;
        }

        @Override
        public void add(int owner, int member) {
            owners[member] = owner;
        }

        @Override
        public void remove(int owner, int member) {
            owners[member] = NO_ENTITY;
        }

        @Override
        public void setSlot(int owner, int member, int slot) {
            slots[member] = slot;
        }

        @Override
        public int slotOf(int owner, int member) {
            return slots[member];
        }
    }

    /** For members of any number of lists. */
    final class ByPair implements MemberSlots {
        private final GrowingLongMap slotByPair = new GrowingLongMap();

        @Override
        public boolean contains(int owner, int member) {
            return slotByPair.containsKey(pair(owner, member));
        }

        @Override
        public void add(int owner, int member) {
            setSlot(owner, member, 0);
        }

        @Override
        public void remove(int owner, int member) {
            slotByPair.remove(pair(owner, member));
        }

        @Override
        public void setSlot(int owner, int member, int slot) {
            slotByPair.put(pair(owner, member), slot);
        }

        @Override
        public int slotOf(int owner, int member) {
            return slotByPair.get(pair(owner, member));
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
