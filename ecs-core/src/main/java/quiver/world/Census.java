package quiver.world;

import com.artemis.Aspect;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Each entity's composition at the last sync, from which the memberships learn who has joined and left. Unlike Artemis'
 * subscriptions, whose bit sets are all scanned at any change, it visits only the entities that changed and the
 * memberships that they were or are in.
 */
final class Census {
    /** Artemis' id for having no components, which here also stands for being dead. No membership includes it. */
    private static final int EMPTY = 0;

    private final QuiverWorld world;
    private final IdManager ids;
    private final Unsettled unsettled;
    private final List<Membership> memberships = new ArrayList<>();
    private final Bag<Enrolment> enrolments = new Bag<>(Enrolment.class);

    private short[] compositionByEntity = {};

    /** The memberships that one composition is in. */
    private static final class Enrolment {
        final int composition;
        final BitVector types;
        Membership[] memberships = {};

        Enrolment(int composition, BitVector types) {
            this.composition = composition;
            this.types = types;
        }

        void offer(Membership membership) {
            if (membership.aspect.isInterested(types)) {
                membership.include(composition);
                memberships = Arrays.copyOf(memberships, memberships.length + 1);
                memberships[memberships.length - 1] = membership;
            }
        }
    }

    Census(QuiverWorld world, Unsettled unsettled) {
        this.world = world;
        this.unsettled = unsettled;
        ids = world.ids;
        enrolments.set(EMPTY, new Enrolment(EMPTY, new BitVector()));
        world.trackCapacity(capacity -> compositionByEntity = Arrays.copyOf(compositionByEntity, capacity));
    }

    /** Follows an aspect that asks for at least one component. Those that match already have just joined. */
    Membership follow(Aspect aspect) {
        if (memberships.isEmpty()) {
            recountChanged();
        }
        Membership membership = new Membership(aspect, this);
        memberships.add(membership);
        for (int i = 0; i < enrolments.size(); i++) {
            Enrolment enrolment = enrolments.get(i);
            if (enrolment != null) {
                enrolment.offer(membership);
            }
        }
        for (int entity = 0; entity < world.generations.idsIssued(); entity++) {
            if (membership.contains(entity)) {
                membership.joined.add(entity);
                unsettled.any = true;
            }
        }
        return membership;
    }

    int compositionOf(int entity) {
        return compositionByEntity[entity];
    }

    /** Takes in the changes since the last call, in the order of ids. Until an aspect is followed, they can wait. */
    void update() {
        if (!memberships.isEmpty() && !ids.changed.isEmpty()) {
            recountChanged();
        }
    }

    private void recountChanged() {
        IntArrayList changed = ids.changed.drain();
        for (int i = 0; i < changed.size(); i++) {
            recount(changed.getInt(i));
        }
    }

    private void recount(int entity) {
        int before = compositionByEntity[entity];
        int now = ids.doomed.contains(entity) ? EMPTY : world.compositionId(entity);
        if (now == before) {
            return;
        }
        if (enrolments.safeGet(now) == null) {
            enrolments.set(now, new Enrolment(now, world.compositions.of(entity).types));
            memberships.forEach(enrolments.get(now)::offer);
        }
        compositionByEntity[entity] = (short) now;
        for (Membership membership : enrolments.get(before).memberships) {
            if (!membership.includes(now)) {
                membership.left.add(entity);
                unsettled.any = true;
            }
        }
        for (Membership membership : enrolments.get(now).memberships) {
            if (!membership.includes(before)) {
                membership.joined.add(entity);
                unsettled.any = true;
            }
        }
    }
}
