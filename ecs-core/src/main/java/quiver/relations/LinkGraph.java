package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.IdArrays;

/** The links of one relation between the entities of one world, in both directions. Questions take any int. */
final class LinkGraph {
    final IdArrays arrays;
    final EntityLists sources;

    /** Null unless a source may have many targets. */
    final @Nullable EntityLists targets;

    private final IntArrayList descendants = new IntArrayList();

    /** It covers no ids if a source may have many targets. */
    private final MemberSlots.ByMember onlyTargets;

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
        count--;
    }

    /** Makes one of a source's many targets its last. */
    void moveTargetToEnd(int source, int target) {
        Objects.requireNonNull(targets).remove(source, target);
        targets.add(source, target);
    }

    /**
     * Whether, in a forest, an entity is the root or lies below it. The climb from the entity stops once it has taken
     * more steps than the root has descendants, so it costs the lesser of the depth and the size. That keeps building a
     * chain linear from either end, and joining pieces in any order within n log n.
     */
    boolean isWithin(int entity, int root) {
        if (onlyTarget(entity) == NO_ENTITY || sources.count(root) == 0) {
            return entity == root;
        }
        descendants.clear();
        descendants.add(root);
        int parent = 0;
        int child = 0;
        for (int above = entity; above != NO_ENTITY; above = onlyTarget(above)) {
            if (above == root) {
                return true;
            }
            for (; child == sources.count(descendants.getInt(parent)); child = 0) {
                if (++parent == descendants.size()) {
                    return false;
                }
            }
            descendants.add(sources.get(descendants.getInt(parent), child++));
        }
        return false;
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
