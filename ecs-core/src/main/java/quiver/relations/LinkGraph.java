package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.utils.IntBag;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.IdArrays;

/** The links of one relation between the entities of one world, in both directions. Questions take any int. */
final class LinkGraph {
    private static final int LONGEST_CLIMB = 32;

    final IdArrays arrays;
    final EntityLists sources;

    /** Null unless a source may have many targets. */
    final @Nullable EntityLists targets;

    /** It covers no ids if a source may have many targets. */
    private final MemberSlots.ByMember onlyTargets;

    /** Null until the root of a deep tree is wanted. */
    private @Nullable RootFinder roots;

    private int count;

    LinkGraph(IdArrays arrays, boolean hasManyTargets) {
        this.arrays = arrays;
        onlyTargets = new MemberSlots.ByMember(hasManyTargets ? new IdArrays() : arrays);
        sources = new EntityLists(arrays, hasManyTargets ? new MemberSlots.ByPair() : onlyTargets);
        targets = hasManyTargets ? new EntityLists(arrays, new MemberSlots.ByPair()) : null;
    }

    int count() {
        return count;
    }

    boolean has(int source, int target) {
        return sources.contains(target, source);
    }

    /** Always {@code NO_ENTITY} if a source may have many targets. */
    int onlyTarget(int source) {
        return onlyTargets.ownerOf(source);
    }

    int firstTarget(int source) {
        return targets != null && targets.count(source) > 0 ? targets.get(source, 0) : onlyTarget(source);
    }

    int lastTarget(int source) {
        return targets != null && targets.count(source) > 0 ? targets.last(source) : onlyTarget(source);
    }

    int targetCount(int source) {
        if (targets != null) {
            return targets.count(source);
        }
        return onlyTarget(source) == NO_ENTITY ? 0 : 1;
    }

    int target(int source, int index) {
        Objects.checkIndex(index, targetCount(source));
        return targets == null ? onlyTarget(source) : targets.get(source, index);
    }

    IntBag copyTargets(int source, IntBag into) {
        if (targets != null) {
            return targets.copy(source, into);
        }
        into.setSize(0);
        if (onlyTarget(source) != NO_ENTITY) {
            into.add(onlyTarget(source));
        }
        return into;
    }

    /** The link must be new, and so must the source if it can have only one target. */
    void add(int source, int target) {
        sources.add(target, source);
        if (targets != null) {
            targets.add(source, target);
        }
        count++;
    }

    /** The link must exist. */
    void remove(int source, int target) {
        sources.remove(target, source);
        if (targets != null) {
            targets.remove(source, target);
        }
        if (roots != null) {
            roots.cut(source);
        }
        count--;
    }

    /** Makes one of a source's many targets its last. */
    void moveTargetToEnd(int source, int target) {
        Objects.requireNonNull(targets).remove(source, target);
        targets.add(source, target);
    }

    /** The root of an entity's tree, in a forest. Unlike the questions, it is not for other threads. */
    int rootOf(int entity) {
        int root = entity;
        for (int steps = 0; onlyTarget(root) != NO_ENTITY; steps++) {
            if (steps == LONGEST_CLIMB) {
                roots = roots == null ? new RootFinder(this) : roots;
                return roots.rootOf(root);
            }
            root = onlyTarget(root);
        }
        return root;
    }

    /** One more link may move a whole list, so the links that exist count too. */
    void reserve(int more) {
        int links = more == 0 ? 0 : Math.addExact(count, more);
        sources.reserve(links);
        if (targets != null) {
            targets.reserve(links);
        }
    }

    /** Call when there are no links. */
    void mergeFreeBlocks() {
        sources.mergeFreeBlocks();
        if (targets != null) {
            targets.mergeFreeBlocks();
        }
    }
}
