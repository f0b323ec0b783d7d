package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import quiver.internal.storage.IdArrays;

/** For each kind, a dense list of its entities on the map, so that asking for all of them never scans the map. */
final class KindLists {
    private final IntArrayList[] entitiesByKind = new IntArrayList[Long.SIZE];
    private int[] positionByEntity = {};
    private long kindsPresent;

    KindLists(IdArrays arrays) {
        arrays.add(new int[1], grown -> positionByEntity = grown);
        Arrays.setAll(entitiesByKind, kind -> new IntArrayList());
    }

    void add(int entity, int kindIndex) {
        IntArrayList ofKind = entitiesByKind[kindIndex];
        positionByEntity[entity] = ofKind.size();
        ofKind.add(entity);
        kindsPresent |= 1L << kindIndex;
    }

    void remove(int entity, int kindIndex) {
        IntArrayList ofKind = entitiesByKind[kindIndex];
        int last = ofKind.popInt();
        if (last != entity) {
            ofKind.set(positionByEntity[entity], last);
            positionByEntity[last] = positionByEntity[entity];
        } else if (ofKind.isEmpty()) {
            kindsPresent &= ~(1L << kindIndex);
        }
    }

    /** Those of the given kinds that have an entity on the map. */
    long present(long kinds) {
        return kinds & kindsPresent;
    }

    /** The list of the lowest of these kinds. */
    IntArrayList ofLowest(long kinds) {
        return entitiesByKind[Long.numberOfTrailingZeros(kinds)];
    }

    int count(long kinds) {
        int count = 0;
        for (long rest = present(kinds); rest != 0; rest &= rest - 1) {
            count += ofLowest(rest).size();
        }
        return count;
    }
}
