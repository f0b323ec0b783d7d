package quiver.relations;

import static quiver.relations.RelationRules.markingSources;

import com.artemis.utils.IntBag;
import java.util.Arrays;
import quiver.index.TileIndex;
import quiver.world.WorldBuilder;

/** One relation for each sort of rules. */
final class Ties {
    static final int SIDE = 6;

    private Ties() {}

    public static final class Follower extends RelationMarker {}

    public static final class Leader extends RelationMarker {}

    public static final class Fond extends RelationMarker {}

    public static final class Claimant extends RelationMarker {}

    public static final class Limb extends RelationMarker {}

    public static final class Bound extends RelationMarker {}

    static final class Follows extends Relation {
        Follows() {
            super(markingSources(Follower.class).markingTargets(Leader.class));
        }
    }

    static final class Likes extends Relation {
        Likes() {
            super(markingSources(Fond.class).manyTargets());
        }
    }

    static final class Claims extends Relation {
        Claims() {
            super(markingSources(Claimant.class).exclusive());
        }
    }

    static final class PartOf extends Relation {
        PartOf() {
            super(markingSources(Limb.class).withoutCycles().travelsAlong().onTargetDespawn(OnTargetDespawn.DESPAWN));
        }
    }

    static final class BoundTo extends Relation {
        BoundTo() {
            super(markingSources(Bound.class).manyTargets().exclusive().onTargetDespawn(OnTargetDespawn.DESPAWN));
        }
    }

    static WorldBuilder addAll(WorldBuilder builder) {
        return builder.service(new TileIndex(SIDE, SIDE), new Containment())
                .service(new Follows(), new Likes(), new Claims(), new PartOf(), new BoundTo());
    }

    static int[] ints(IntBag bag) {
        return Arrays.copyOf(bag.getData(), bag.size());
    }
}
