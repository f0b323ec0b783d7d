package quiver.relations;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Relation} allows and does. By default a source has one target, a target has any number of sources, and a
 * despawn only ends links. Rules are immutable: each method returns new ones.
 */
public final class RelationRules {
    final Class<? extends RelationMarker> sourceMarker;

    @Nullable
    Class<? extends RelationMarker> targetMarker;

    OnTargetDespawn onTargetDespawn = OnTargetDespawn.UNLINK;
    boolean hasManyTargets;
    boolean isExclusive;
    boolean forbidsCycles;
    boolean travelsAlong;

    private RelationRules(Class<? extends RelationMarker> sourceMarker) {
        this.sourceMarker = Objects.requireNonNull(sourceMarker, "A relation needs a marker for its sources.");
    }

    /** The default rules, with the marker that each source has while it has a target. */
    public static RelationRules markingSources(Class<? extends RelationMarker> marker) {
        return new RelationRules(marker);
    }

    /** With a marker that each target has while it has a source. */
    public RelationRules markingTargets(Class<? extends RelationMarker> marker) {
        RelationRules rules = copy();
        rules.targetMarker = Objects.requireNonNull(marker);
        return rules;
    }

    /** A source may have any number of targets, as in "likes". Otherwise a new link replaces the old. */
    public RelationRules manyTargets() {
        RelationRules rules = copy();
        rules.hasManyTargets = true;
        return rules;
    }

    /**
     * A target has one source at most, so that two haulers never claim one stone. A second link is refused, even while
     * the first source is on another of the game's {@code Levels}.
     */
    public RelationRules exclusive() {
        RelationRules rules = copy();
        rules.isExclusive = true;
        return rules;
    }

    /**
     * A link that would close a cycle is refused, so the links form trees, or with {@link #manyTargets} an acyclic graph.
     * The check visits the links above the target or those below the source, whichever are fewer.
     */
    public RelationRules withoutCycles() {
        RelationRules rules = copy();
        rules.forbidsCycles = true;
        return rules;
    }

    /** A target that moves to another world takes its sources along. {@code Levels} places those that were on the map. */
    public RelationRules travelsAlong() {
        RelationRules rules = copy();
        rules.travelsAlong = true;
        return rules;
    }

    /** With many targets, the despawn of any one of them has this effect. */
    public RelationRules onTargetDespawn(OnTargetDespawn effect) {
        RelationRules rules = copy();
        rules.onTargetDespawn = Objects.requireNonNull(effect);
        return rules;
    }

    private RelationRules copy() {
        RelationRules rules = new RelationRules(sourceMarker);
        rules.targetMarker = targetMarker;
        rules.onTargetDespawn = onTargetDespawn;
        rules.hasManyTargets = hasManyTargets;
        rules.isExclusive = isExclusive;
        rules.forbidsCycles = forbidsCycles;
        rules.travelsAlong = travelsAlong;
        return rules;
    }
}
