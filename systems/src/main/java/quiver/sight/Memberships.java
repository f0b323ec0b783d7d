package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.IdArrays;

/** The parties that each viewer is in, so that a step costs nothing for the others. Links are reused. */
final class Memberships {
    /** Link 0 is never used, so that an array of zeros is a set of empty lists. */
    static final int END = 0;

    private final ArrayList<@Nullable Party> partyByLink = new ArrayList<>(Collections.nCopies(1, null));
    private final IntArrayList nextByLink = IntArrayList.of(END);
    private int[] firstByViewer = {};
    private int firstFree = END;

    Memberships(IdArrays arrays) {
        arrays.add(new int[1], grown -> firstByViewer = grown);
    }

    /** The first link of a viewer that has joined a party. Its parties come in their own order. */
    int first(int viewer) {
        return firstByViewer[viewer];
    }

    int next(int link) {
        return nextByLink.getInt(link);
    }

    Party party(int link) {
        return Objects.requireNonNull(partyByLink.get(link));
    }

    void add(int viewer, Party party) {
        int before = END;
        int after = first(viewer);
        for (; after != END && party(after).comesBefore(party); after = next(after)) {
            before = after;
        }
        int link = newLink();
        partyByLink.set(link, party);
        nextByLink.set(link, after);
        follow(viewer, before, link);
    }

    void reserve(int moreLinks) {
        partyByLink.ensureCapacity(partyByLink.size() + moreLinks);
        nextByLink.ensureCapacity(nextByLink.size() + moreLinks);
    }

    /** The viewer must be a member. */
    @SuppressWarnings("ReferenceEquality")
    void remove(int viewer, Party party) {
        int before = END;
        int link = first(viewer);
        for (; party(link) != party; link = next(link)) {
            before = link;
        }
        follow(viewer, before, next(link));
        partyByLink.set(link, null);
        nextByLink.set(link, firstFree);
        firstFree = link;
    }

    private int newLink() {
        if (firstFree == END) {
            partyByLink.add(null);
            nextByLink.add(END);
            return nextByLink.size() - 1;
        }
        int link = firstFree;
        firstFree = next(link);
        return link;
    }

    private void follow(int viewer, int before, int link) {
        if (before == END) {
            firstByViewer[viewer] = link;
        } else {
            nextByLink.set(before, link);
        }
    }
}
