package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.annotations.SkipWire;
import com.artemis.utils.IntBag;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.inspect.Inspectable;
import quiver.inspect.SnapshotView;
import quiver.internal.storage.IdArrays;
import quiver.internal.storage.RecordTables;
import quiver.schema.ColumnValue;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.world.Handle;
import quiver.world.Move;
import quiver.world.Portable;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/**
 * Links of one meaning, each from a <i>source</i> to a <i>target</i>: the dog follows the hero. A game defines a relation
 * as a subclass and adds it to a world as a service. It is saved under the name of that class, or its {@code @SavedAs}.
 *
 * <pre>{@code
 * public static final class Follower extends RelationMarker {}
 *
 * static final class Follows extends Relation {
 *     Follows() {
 *         super(RelationRules.markingSources(Follower.class));
 *     }
 * }
 * }</pre>
 *
 * <p>The sources of a target, and the targets of a source, are in the order in which they were linked. A link never
 * names a dead entity, and an id that is not alive has no links. The game's despawn listeners still see the links to the
 * despawning entity, except for contents that have been dropped already.
 *
 * <p>Links cost nothing in a frame that leaves them alone, and nothing allocates in steady state. Questions and changes
 * take constant time, amortised, with one exception: in a list that has grown beyond 32, unlinking any but the last and then
 * reading by index may take logarithmic time. Memory is 16 bytes for every entity id, and usually 4 to 32 for a link, or about
 * 100 with many targets. An entity can have at most 67 million links. Any thread may ask while nothing changes.
 *
 * <p>While its ends are in different worlds, a link is <i>parked</i> with its source, and only {@link #targetsElsewhere}
 * shows it. It is restored when they meet again, unless the source has taken another target in its place or it would
 * close a cycle by then. Among {@code Levels} an exclusive target stays {@linkplain #isTaken taken} meanwhile. Worlds that are
 * joined only by {@link QuiverWorld#moveTo} know nothing of each other, so there a newer link wins. A link ends when
 * its source leaves a target whose handle {@linkplain QuiverWorld#moveTo could name a stranger} in the other world.
 */
@SkipWire
public abstract class Relation implements WorldService, Stateful, Portable, Inspectable {
    private final RelationRules rules;
    private final LinkGraph graph;
    private @Nullable Links links;

    protected Relation(RelationRules rules) {
        this.rules = rules;
        graph = new LinkGraph(new IdArrays(), rules.hasManyTargets);
    }

    /** The relations of a world, in the order they were added, as a new list. */
    public static List<Relation> all(QuiverWorld world) {
        return world.service(RecordTables.class).all().stream()
                .map(table -> table.owner)
                .filter(Relation.class::isAssignableFrom)
                .distinct()
                .map(type -> (Relation) world.service(type))
                .toList();
    }

    /** The simple name of its class, which is also that of its table in the schema. */
    public final String name() {
        return getClass().getSimpleName();
    }

    /**
     * Links two living entities, unless they are linked already. If a source has only one target, this replaces it. A link
     * that the rules forbid is an error, and changes nothing.
     */
    public final void link(int source, int target) {
        if (!tryLink(source, target)) {
            throw refusal(source, target);
        }
    }

    /** As {@link #link}, but returns false if the target is exclusive and taken, or if the link would close a cycle. */
    public final boolean tryLink(int source, int target) {
        return attached().link(source, target);
    }

    /** Ends a link, and returns whether it existed. */
    public final boolean unlink(int source, int target) {
        return attached().unlink(source, target);
    }

    /** Ends every link from a source, those to targets in other worlds included. */
    public final void unlink(int source) {
        attached().unlinkAll(source);
    }

    /** Whether the relation is exclusive, and this target has a source here or on another level. */
    public final boolean isTaken(int target) {
        return attached().isTakenHere(target) || attached().isClaimedElsewhere(target);
    }

    public final boolean has(int source, int target) {
        return graph.has(source, target);
    }

    /** The source's target, the first if it has many, or {@link QuiverWorld#NO_ENTITY}. */
    public final int target(int source) {
        return graph.firstTarget(source);
    }

    /** The target's first source, which in an exclusive relation is the only one, or {@link QuiverWorld#NO_ENTITY}. */
    public final int source(int target) {
        return sourceCount(target) == 0 ? NO_ENTITY : source(target, 0);
    }

    public final int targetCount(int source) {
        return graph.targetCount(source);
    }

    public final int sourceCount(int target) {
        return graph.sources.count(target);
    }

    /** One of a source's targets. Unlinking one moves the later ones down. */
    public final int target(int source, int index) {
        return graph.target(source, index);
    }

    /** One of a target's sources. Unlinking one moves the later ones down. */
    public final int source(int target, int index) {
        return graph.sources.get(target, index);
    }

    /** Replaces the bag's contents with a source's targets, and returns it. A loop over that copy may change anything. */
    public final IntBag targets(int source, IntBag into) {
        return graph.copyTargets(source, into);
    }

    /** Replaces the bag's contents with a target's sources, and returns it. A loop over that copy may change anything. */
    public final IntBag sources(int target, IntBag into) {
        return graph.sources.copy(target, into);
    }

    /** The handles of a source's targets that are in other worlds, in the order they were parked. It allocates unless there are none. */
    public final long[] targetsElsewhere(int source) {
        return attached().parked.targetsOf(source);
    }

    /** How many links there are, not counting the parked. */
    public final int count() {
        return graph.count();
    }

    /** For a prefab whose entities start linked to this target. Spawning one is an error once the target is gone. */
    public final ColumnValue linkTo(int target) {
        return new ColumnValue(
                rules.sourceMarker, Links.TARGET_COLUMN, attached().world.handle(target));
    }

    /** Makes room for this many more links, so that making them allocates nothing. */
    public final void reserve(int links) {
        if (links < 0) {
            throw new IllegalArgumentException("The number of links must be zero or more, not " + links + ".");
        }
        attached().world.workers().guard().checkNotParallel("reserve room for links");
        graph.reserve(links);
    }

    public final void addListener(LinkListener listener) {
        attached().addListener(listener);
    }

    @Override
    public final void attach(QuiverWorld world) {
        if (links != null) {
            throw new IllegalStateException("This " + name() + " belongs to another world. Give each world its own.");
        }
        boolean drops = rules.onTargetDespawn == OnTargetDespawn.DROP;
        boolean usesMap = isContainment() ? world.hasService(TileIndex.class) : drops;
        if (usesMap && !DespawnEffects.hasMap(world)) {
            throw new IllegalStateException(
                    name() + " needs a TileIndex. Add one with WorldBuilder.service(), before " + name() + ".");
        }
        links = new Links(world, this, rules, graph);
        new DespawnEffects(links).subscribe();
        afterAttaching(links);
    }

    @Override
    public final void save(StateWriter out) {
        StoredRelation.save(attached(), out);
    }

    @Override
    public final void load(StateReader in) {
        StoredRelation.load(attached(), in);
    }

    @Override
    public final void reset() {
        attached().clear();
    }

    @Override
    public final void gather(Move move, int entity) {
        for (int i = 0; rules.travelsAlong && i < sourceCount(entity); i++) {
            move.bring(source(entity, i));
        }
    }

    @Override
    public final void pack(Move move) {
        MovingLinks moving = new MovingLinks(move, attached(), !isContainment());
        move.then(moving::leave);
        if (moving.anyGoAlong()) {
            Relation there = move.counterpart(getClass());
            move.then(() -> moving.arrive(there.attached()));
        }
    }

    /** The relation's table has a source's first target, so the targets are listed only if there are more. */
    @Override
    public final void describe(int entity, Details out) {
        long[] elsewhere = targetsElsewhere(entity);
        describe("sources", sourceCount(entity), i -> "entity " + source(entity, i), out);
        describe("targets", targetCount(entity) > 1 ? targetCount(entity) : 0, i -> "entity " + target(entity, i), out);
        describe("targetsElsewhere", elsewhere.length, i -> Handle.toString(elsewhere[i]), out);
    }

    @Override
    public final void receive(Move move) {
        move.then(() -> MovingLinks.restoreToArrivals(move, attached()));
    }

    @Override
    public String toString() {
        return name();
    }

    boolean isContainment() {
        return false;
    }

    void afterAttaching(Links links) {}

    IllegalArgumentException refusal(int source, int target) {
        String owner = sourceCount(target) > 0 ? "entity " + source(target) : "an entity on another level";
        String reason = isTaken(target)
                ? "it is exclusive, and " + owner + " has that target. Unlink that first"
                : "that would close a cycle. Unlink the target first";
        return new IllegalArgumentException(
                name() + " cannot link entity " + source + " to " + target + ": " + reason + ", or use tryLink().");
    }

    private void describe(String list, int count, IntFunction<String> element, Details out) {
        if (count > 0) {
            // No more than this could be shown.
            int shown = Math.min(count, SnapshotView.DEFAULT_WIDTH);
            out.add(
                    name(),
                    list,
                    IntStream.range(0, shown).mapToObj(element).toList().toString());
        }
    }

    final Links attached() {
        if (links == null) {
            throw new IllegalStateException("This " + name() + " has no world. Add it to one with"
                    + " WorldBuilder.service(), before any service that uses it in attach().");
        }
        return links;
    }
}
