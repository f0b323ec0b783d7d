package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds objects that all lead to one another. Mutable ones are created empty. Records and other immutable ones follow
 * as late as they can, so that their constructors see as much as possible. Sets and maps are filled again at the end,
 * until each finds all its keys.
 */
final class Cycle {
    /** One set's keys may hash the contents of another set, whose keys hash those of a third, and so on. */
    private static final int MAX_REFILLS = 16;

    private final HeapReader heap;
    private final List<Member> members = new ArrayList<>();
    private final ArrayDeque<Member> toFill = new ArrayDeque<>();
    private final ArrayDeque<Member> toCreate = new ArrayDeque<>();
    private final ArrayDeque<Member> toCreateFromUnfilledParts = new ArrayDeque<>();
    private final List<Member> refused = new ArrayList<>();
    private @Nullable RuntimeException refusal;
    private int created;

    private record Use(Member user, int part) {}

    private static final class Member {
        final GraphBuilder.Node node;
        final Maker.Filling filling;
        final int partsNeeded;
        final List<Use> uses = new ArrayList<>(2);

        @Nullable
        Object value;

        int missing;
        int neededAndMissing;
        int neededAndUnfilled;
        boolean awaitsFilling;
        boolean filled;

        Member(GraphBuilder.Node node) {
            this.node = node;
            filling = node.maker.filling;
            partsNeeded = node.maker.partsNeeded(node.parts.length);
        }

        /** A constructor may wait for a collection. It cannot wait for an object that has a field for its result. */
        boolean isWorthWaitingFor(Member user) {
            return filling != Maker.Filling.PART_BY_PART || user.node.maker.copiesParts();
        }
    }

    /** The nodes come deepest first. */
    Cycle(HeapReader heap, List<GraphBuilder.Node> nodes) {
        this.heap = heap;
        Int2ObjectOpenHashMap<Member> byNumber = new Int2ObjectOpenHashMap<>(nodes.size());
        for (GraphBuilder.Node node : nodes) {
            Member member = new Member(node);
            members.add(member);
            byNumber.put(node.number, member);
        }
        members.forEach(member -> findParts(member, byNumber));
    }

    void build() {
        members.stream().filter(member -> member.neededAndMissing == 0).toList().forEach(this::create);
        for (int before = -1; created < members.size(); ) {
            if (before == created) {
                throw refusal != null
                        ? refusal
                        : new Misfit("It leads to objects that each need another before they can be made.");
            }
            before = created;
            toCreate.addAll(refused);
            refused.clear();
            createAllThatCanBe();
        }
        fillAll();
        refill();
    }

    private void findParts(Member member, Int2ObjectOpenHashMap<Member> byNumber) {
        GraphBuilder.Node node = member.node;
        for (int part = 0; part < node.parts.length; part++) {
            Member other = byNumber.get(node.partNumbers[part]);
            if (other == null) {
                node.parts[part] = heap.existing(node.partNumbers[part], node.typeOf(part));
                continue;
            }
            other.uses.add(new Use(member, part));
            member.missing++;
            if (part < member.partsNeeded) {
                member.neededAndMissing++;
                member.neededAndUnfilled += other.isWorthWaitingFor(member) ? 1 : 0;
            }
        }
    }

    private void createAllThatCanBe() {
        for (fillAll(); !toCreate.isEmpty() || !toCreateFromUnfilledParts.isEmpty(); fillAll()) {
            create(toCreate.isEmpty() ? toCreateFromUnfilledParts.remove() : toCreate.remove());
        }
    }

    private void create(Member member) {
        if (member.value != null) {
            return;
        }
        try {
            member.value = heap.create(member.node);
        } catch (RuntimeException e) {
            // A constructor that checks its arguments may be content once more of them are filled.
            refusal = e;
            refused.add(member);
            return;
        }
        created++;
        offerForFilling(member);
        for (Use use : member.uses) {
            Member user = use.user;
            user.node.parts[use.part] = heap.existing(member.node.number, user.node.typeOf(use.part));
            user.missing--;
            offerForFilling(user);
            if (use.part < user.partsNeeded) {
                user.neededAndMissing--;
                offerForCreation(user);
            }
        }
    }

    private void offerForCreation(Member member) {
        if (member.value != null || member.neededAndMissing > 0) {
            return;
        }
        if (member.neededAndUnfilled > 0) {
            if (!member.node.maker.copiesParts()) {
                toCreateFromUnfilledParts.addLast(member);
            }
        } else if (member.node.maker.form.unorderedGroup() > 0) {
            // An immutable set hashes its keys just once, so it goes last.
            toCreate.addLast(member);
        } else {
            toCreate.addFirst(member);
        }
    }

    private void offerForFilling(Member member) {
        boolean fillable = member.missing == 0 || member.filling == Maker.Filling.PART_BY_PART;
        if (member.value != null && fillable && !member.awaitsFilling) {
            member.awaitsFilling = true;
            if (member.filling == Maker.Filling.FROM_WHOLE_PARTS) {
                toFill.addLast(member);
            } else {
                toFill.addFirst(member);
            }
        }
    }

    private void fillAll() {
        while (!toFill.isEmpty()) {
            Member member = toFill.remove();
            member.awaitsFilling = false;
            if (member.filling == Maker.Filling.FROM_WHOLE_PARTS) {
                fillsWell(member);
            } else {
                heap.fill(member.node, valueOf(member));
            }
            if (member.missing == 0 && !member.filled) {
                member.filled = true;
                member.uses.forEach(use -> noteFilled(member, use));
            }
        }
    }

    private void noteFilled(Member member, Use use) {
        if (use.part < use.user.partsNeeded && member.isWorthWaitingFor(use.user)) {
            use.user.neededAndUnfilled--;
            offerForCreation(use.user);
        }
    }

    private void refill() {
        List<Member> late = members.stream()
                .filter(member -> member.filling == Maker.Filling.FROM_WHOLE_PARTS)
                .toList();
        List<Member> unsound = late;
        for (int round = 0; round < MAX_REFILLS && !unsound.isEmpty(); round++) {
            Set<Member> failed = new HashSet<>();
            unsound.stream().filter(member -> !fillsWell(member)).forEach(failed::add);
            unsound = late.stream()
                    .filter(member -> failed.contains(member) || !isSound(member))
                    .toList();
        }
        unsound.forEach(member -> heap.fill(member.node, valueOf(member)));
        members.forEach(member -> heap.check(member.node, valueOf(member)));
    }

    // A key that is not whole yet may throw from hashCode(). If it always does, the last filling reports that.
    private boolean fillsWell(Member member) {
        try {
            heap.fill(member.node, valueOf(member));
            return true;
        } catch (RuntimeException e) {
            return false;
        }
    }

    private static boolean isSound(Member member) {
        try {
            return member.node.maker.flaw(member.node.index, valueOf(member), member.node.parts, false) == null;
        } catch (RuntimeException e) {
            return false;
        }
    }

    private static Object valueOf(Member member) {
        return Objects.requireNonNull(member.value);
    }
}
