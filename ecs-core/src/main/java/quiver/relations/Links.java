package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import quiver.index.TileIndex;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.internal.parallel.Guard;
import quiver.internal.state.Catalog;
import quiver.internal.storage.RecordColumn;
import quiver.internal.storage.RecordTable;
import quiver.internal.storage.RecordTables;
import quiver.internal.world.DespawnListeners;
import quiver.internal.world.moving.ParkedClaims;
import quiver.schema.Holds;
import quiver.world.QuiverWorld;

/** Changes the links of a relation that has joined a world, and keeps its tables' markers and its listeners in step. */
final class Links {
    static final String TARGET_COLUMN = "target";

    final QuiverWorld world;
    final RelationRules rules;
    final LinkGraph graph;
    final ParkedLinks parked = new ParkedLinks();

    /** The map that a source leaves as it is linked, which only containment has. */
    @Nullable
    TileIndex liftsFrom;

    private final Guard guard;
    private final DespawnListeners despawns;
    private final @Nullable CycleSearch cycles;

    /** By the handle of a target. Null unless the relation is exclusive and the world is a level. */
    private final @Nullable LongPredicate claimedElsewhere;

    private final RecordTable sourceTable;
    private final @Nullable RecordTable targetTable;
    private Listeners<LinkListener> listeners = Listeners.of();

    Links(QuiverWorld world, Relation relation, RelationRules rules, LinkGraph graph) {
        this.world = world;
        this.rules = rules;
        this.graph = graph;
        guard = Guard.of(world.workers());
        despawns = world.service(DespawnListeners.class);
        RecordTables tables = world.service(RecordTables.class);
        Class<?> owner = relation.getClass();
        cycles = rules.forbidsCycles ? new CycleSearch(graph) : null;
        claimedElsewhere = rules.isExclusive && world.hasService(ParkedClaims.class)
                ? world.service(ParkedClaims.class).add(Catalog.storedName(owner), parked.targets())
                : null;
        sourceTable = new RecordTable(
                relation.name(), rules.sourceMarker, owner, graph.arrays, source -> graph.targetCount(source) > 0);
        sourceTable.addColumn(
                new RecordColumn(TARGET_COLUMN, long.class, source -> world.handle(graph.firstTarget(source)))
                        .holding(Holds.HANDLES)
                        .grantedBy((source, handle) -> relation.link(source, world.require(handle))));
        if (rules.hasManyTargets) {
            sourceTable.addColumn(new RecordColumn("targets", int.class, graph::targetCount));
        }
        sourceTable.reserveWith(countByTarget ->
                graph.reserve(countByTarget.values().intStream().sum()));
        tables.add(sourceTable);
        if (rules.targetMarker == null) {
            targetTable = null;
        } else {
            targetTable = new RecordTable(
                    relation.name() + "Targets",
                    rules.targetMarker,
                    owner,
                    graph.arrays,
                    target -> graph.sources.count(target) > 0);
            targetTable.addColumn(new RecordColumn("sources", int.class, graph.sources::count));
            tables.add(targetTable);
        }
    }

    /** Returns false if the rules forbid it. */
    boolean link(int source, int target) {
        guard.checkMayChange("link entities");
        world.checkAlive(source);
        world.checkAlive(target);
        if (graph.has(source, target)) {
            return true;
        }
        despawns.checkMayLink(source, target);
        if (!allows(source, target) || isClaimedElsewhere(target)) {
            return false;
        }
        int replaced = add(source, target);
        if (!listeners.isEmpty() || isToBeLifted(source)) {
            finishLink(source, target, replaced);
        }
        return true;
    }

    boolean unlink(int source, int target) {
        guard.checkMayChange("unlink entities");
        boolean existed = graph.has(source, target);
        if (existed) {
            Failures.throwIfAny(end(source, target, null));
        }
        return existed;
    }

    void unlinkAll(int source) {
        guard.checkMayChange("unlink entities");
        int only = graph.onlyTarget(source);
        Failures.throwIfAny(only != NO_ENTITY ? end(source, only, null) : endAllFrom(source));
    }

    /** Returns what listeners threw. */
    @Nullable
    Throwable endAllFrom(int source) {
        parked.removeAllOf(source);
        Throwable failure = null;
        // The count bounds the loop, in case a listener links the source again.
        for (int left = graph.targetCount(source); left > 0 && graph.targetCount(source) > 0; left--) {
            failure = end(source, graph.lastTarget(source), failure);
        }
        return failure;
    }

    /** Whether the rules allow a link that does not exist yet, given the links within this world. */
    boolean allows(int source, int target) {
        return !isTakenHere(target) && (cycles == null || !cycles.wouldClose(source, target));
    }

    boolean isTakenHere(int target) {
        return rules.isExclusive && graph.sources.count(target) > 0;
    }

    boolean isClaimedElsewhere(int target) {
        return claimedElsewhere != null && world.isAlive(target) && claimedElsewhere.test(world.handle(target));
    }

    /** Adds a new link that the rules allow. Returns the target that it replaced, if any. No listener is called. */
    int add(int source, int target) {
        int replaced = graph.onlyTarget(source);
        if (replaced != NO_ENTITY) {
            graph.remove(source, replaced);
            updateTargetMarker(replaced);
        } else if (!rules.hasManyTargets && parked.hasTargets(source)) {
            parked.removeAllOf(source);
        }
        graph.add(source, target);
        sourceTable.updateMarker(source);
        updateTargetMarker(target);
        return replaced;
    }

    /** Removes a link that exists. No listener is called. */
    void remove(int source, int target) {
        graph.remove(source, target);
        sourceTable.updateMarker(source);
        updateTargetMarker(target);
    }

    /** Removes a link that exists, and calls the listeners. Returns the failure so far. */
    @Nullable
    Throwable end(int source, int target, @Nullable Throwable failure) {
        remove(source, target);
        return listeners.isEmpty() ? failure : announce(source, target, false, failure);
    }

    void addListener(LinkListener listener) {
        listeners = listeners.with(listener);
    }

    /** Links are left only if their entities outlive a reset, as they do when a load starts over. */
    void clear() {
        for (int source = 0; graph.count() > 0; source++) {
            while (graph.targetCount(source) > 0) {
                remove(source, graph.lastTarget(source));
            }
        }
        graph.mergeFreeBlocks();
        parked.clear();
    }

    private boolean isToBeLifted(int source) {
        return liftsFrom != null && liftsFrom.isOnMap(source);
    }

    /** Does the part of linking that calls the game. */
    private void finishLink(int source, int target, int replaced) {
        Throwable failure = null;
        try {
            if (isToBeLifted(source)) {
                Objects.requireNonNull(liftsFrom).lift(source);
            }
        } catch (Throwable e) {
            failure = e;
        }
        if (replaced != NO_ENTITY) {
            failure = announce(source, replaced, false, failure);
        }
        Failures.throwIfAny(announce(source, target, true, failure));
    }

    /** Returns the failure so far. */
    private @Nullable Throwable announce(int source, int target, boolean isLinked, @Nullable Throwable failure) {
        for (LinkListener listener : listeners.array()) {
            if (world.isRearranging()
                    || graph.has(source, target) != isLinked
                    || !world.isAlive(source)
                    || !world.isAlive(target)) {
                break;
            }
            try {
                if (isLinked) {
                    listener.linked(source, target);
                } else {
                    listener.unlinked(source, target);
                }
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        return failure;
    }

    private void updateTargetMarker(int target) {
        if (targetTable != null) {
            targetTable.updateMarker(target);
        }
    }
}
