package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import java.util.ArrayList;
import java.util.List;
import quiver.world.Handle;
import quiver.world.Move;

/**
 * The links that a move between worlds touches. One whose ends both go is made again in the other world. One whose ends
 * part is parked with its source, and one whose ends meet is restored, if the rules still allow it.
 */
final class MovingLinks {
    private final Move move;
    private final Links here;

    /** Whether a link lasts while its ends are in different worlds. */
    private final boolean parks;

    /** The sources of the travellers, in their order. */
    private final List<Link> incoming = new ArrayList<>();

    /** The targets of the travellers, in their order, the parked first. */
    private final List<Link> outgoing = new ArrayList<>();

    /** The target is {@code NO_ENTITY} if it is in another world already. */
    private record Link(int source, int target, long targetHandle) {}

    MovingLinks(Move move, Links here, boolean parks) {
        this.move = move;
        this.here = here;
        this.parks = parks;
        LinkGraph graph = here.graph;
        for (int entity : move.entities()) {
            for (int i = 0; i < graph.sources.count(entity); i++) {
                incoming.add(new Link(graph.sources.get(entity, i), entity, here.world.handle(entity)));
            }
            for (long handle : here.parked.targetsOf(entity)) {
                outgoing.add(new Link(entity, NO_ENTITY, handle));
            }
            for (int i = 0; i < graph.targetCount(entity); i++) {
                int target = graph.target(entity, i);
                outgoing.add(new Link(entity, target, here.world.handle(target)));
            }
        }
    }

    /** Whether any link goes to the other world, which must then have the relation too. */
    boolean anyGoAlong() {
        return outgoing.stream().anyMatch(link -> parks || move.includes(link.target));
    }

    /** Cuts the travellers' links here, so that despawning them has no effect on those who stay. */
    void leave() {
        for (Link link : incoming) {
            here.remove(link.source, link.target);
            if (!move.includes(link.source)) {
                park(here, link.source, link.targetHandle);
            }
        }
        for (Link link : outgoing) {
            if (here.graph.has(link.source, link.target)) {
                here.remove(link.source, link.target);
            }
        }
    }

    void arrive(Links there) {
        for (Link link : incoming) {
            if (move.includes(link.source)) {
                restore(there, move.arrived(link.source), move.arrived(link.target));
            }
        }
        for (Link link : outgoing) {
            int source = move.arrived(link.source);
            if (there.rules.hasManyTargets && there.graph.has(source, move.arrived(link.target))) {
                there.graph.moveTargetToEnd(source, move.arrived(link.target));
            }
        }
        for (Link link : outgoing) {
            if (!move.includes(link.target)) {
                arriveApart(there, move.arrived(link.source), link.targetHandle);
            }
        }
    }

    /** Restores the links that have been waiting in the other world for the travellers. */
    static void restoreToArrivals(Move move, Links there) {
        if (there.parked.isEmpty()) {
            return;
        }
        for (int entity : move.entities()) {
            int target = move.arrived(entity);
            long handle = there.world.handle(target);
            for (int source : there.parked.sourcesOf(handle)) {
                there.parked.remove(source, handle);
                restore(there, source, target);
            }
        }
    }

    private void arriveApart(Links there, int source, long targetHandle) {
        int target = parks ? there.world.resolve(move.handle(targetHandle)) : NO_ENTITY;
        if (target == NO_ENTITY) {
            park(there, source, targetHandle);
        } else {
            restore(there, source, target);
        }
    }

    /**
     * A link ends if no handle can stand for its target in both worlds. A traveller with a handle of format 1, which is
     * positive, has just been given one that can.
     */
    private void park(Links links, int source, long targetHandle) {
        long handle = move.handle(targetHandle);
        if (parks && handle != Handle.NONE && (handle == targetHandle || targetHandle > 0)) {
            links.parked.add(source, handle);
            move.watch(handle);
        }
    }

    private static void restore(Links there, int source, int target) {
        if (!there.graph.has(source, target) && there.allows(source, target)) {
            there.add(source, target);
        }
    }
}
