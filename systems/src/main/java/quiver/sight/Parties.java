package quiver.sight;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import quiver.internal.listeners.Listeners;
import quiver.tiles.Terrain;

/** The open parties of some {@link Viewers}, and who is in which. */
final class Parties {
    private final Viewers viewers;
    private final Outbox outbox;
    private final Terrain terrain;
    private final Memberships memberships;
    private final Map<String, Party> named = new TreeMap<>();
    private final List<Party> unnamed = new ArrayList<>();
    private final List<Party> growing = new ArrayList<>();
    private Listeners<Runnable> afterLooking = Listeners.of();
    private long made;

    Parties(Viewers viewers, Outbox outbox, Terrain terrain) {
        this.viewers = viewers;
        this.outbox = outbox;
        this.terrain = terrain;
        memberships = new Memberships(viewers.table.arrays);
    }

    Party named(String name) {
        Party party = named.get(name);
        if (party == null) {
            viewers.guard.checkNotParallel("make a party");
            party = new Party(viewers, outbox, terrain, name, 0);
            named.put(name, party);
        }
        return party;
    }

    Party newUnnamed() {
        viewers.guard.checkNotParallel("make a party");
        Party party = new Party(viewers, outbox, terrain, null, made++);
        unnamed.add(party);
        return party;
    }

    Map<String, Party> byName() {
        return named;
    }

    /** In the order they were made. */
    List<Party> unnamed() {
        return unnamed;
    }

    /** Drops a party that has no members. */
    void disband(Party party) {
        if (party.name() == null) {
            unnamed.remove(party);
        } else {
            named.remove(party.name(), party);
        }
    }

    /** Says that any viewer may join this party, so that room for viewers is made in it too. */
    void expectAllIn(Party party) {
        growing.add(party);
    }

    void reserve(int moreViewers) {
        memberships.reserve(Math.multiplyExact(moreViewers, growing.size()));
        growing.forEach(party -> party.reserve(moreViewers));
    }

    void afterLooking(Runnable listener) {
        afterLooking = afterLooking.with(listener);
    }

    /** Says that no view is stale, and that every delta has been merged. */
    void looked() {
        for (Runnable listener : afterLooking.array()) {
            listener.run();
        }
    }

    void joined(int viewer, Party party) {
        memberships.add(viewer, party);
        viewers.mark(viewer, ViewerTable.IN_A_PARTY);
    }

    void left(int viewer, Party party) {
        memberships.remove(viewer, party);
        if (memberships.first(viewer) == Memberships.END) {
            viewers.unmark(viewer, ViewerTable.IN_A_PARTY);
        }
    }

    void viewChanged(ViewDelta delta) {
        for (int link = firstLink(delta.viewer()); link != Memberships.END; link = memberships.next(link)) {
            memberships.party(link).merge(delta.viewer(), delta);
        }
    }

    /** Takes a viewer whose view is empty out of all of its parties. */
    void forget(int viewer) {
        while (firstLink(viewer) != Memberships.END) {
            memberships.party(firstLink(viewer)).forget(viewer);
        }
    }

    /** The names of a viewer's parties, of those that have one. */
    List<String> namesOf(int viewer) {
        return IntStream.iterate(firstLink(viewer), link -> link != Memberships.END, memberships::next)
                .mapToObj(link -> memberships.party(link).name())
                .filter(Objects::nonNull)
                .toList();
    }

    private int firstLink(int viewer) {
        return viewers.has(viewer, ViewerTable.IN_A_PARTY) ? memberships.first(viewer) : Memberships.END;
    }
}
