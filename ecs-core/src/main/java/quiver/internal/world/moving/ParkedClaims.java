package quiver.internal.world.moving;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;

/**
 * The entities on other levels that one level's entities hold by exclusive relations, which go by their stored names.
 * A level's world has it as a service. The target's level keeps no record, and asks the others, so they cannot disagree.
 */
public final class ParkedClaims {
    private final transient Map<String, LongSet> targetsByRelation = new TreeMap<>();
    private final transient AllLevels allLevels;

    /** Asks the {@code ParkedClaims} of every level. */
    public interface AllLevels {
        boolean isClaimed(String relation, long target);
    }

    public ParkedClaims(AllLevels allLevels) {
        this.allLevels = allLevels;
    }

    /** Takes a live view of a relation's parked targets, and returns the test of whether any level claims a handle. */
    public LongPredicate add(String relation, LongSet targets) {
        targetsByRelation.put(relation, targets);
        return target -> allLevels.isClaimed(relation, target);
    }

    /** A live view. */
    public LongSet targetsOf(String relation) {
        return targetsByRelation.getOrDefault(relation, LongSets.EMPTY_SET);
    }

    /** The relations that claim anything, in order of name. */
    public Map<String, LongSet> copy() {
        Map<String, LongSet> copy = new TreeMap<>();
        targetsByRelation.forEach((relation, targets) -> {
            if (!targets.isEmpty()) {
                copy.put(relation, new LongOpenHashSet(targets));
            }
        });
        return copy;
    }
}
