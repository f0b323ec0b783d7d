package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Finds cycles, for a relation that forbids them. */
final class CycleSearch {
    private final LinkGraph graph;
    private final Walk up;
    private final Walk down;

    CycleSearch(LinkGraph graph) {
        this.graph = graph;
        up = new Walk(true);
        down = new Walk(false);
    }

    /** Whether any links form a cycle. It takes linear time: entities with no source left are removed until none is. */
    static boolean hasCycle(LinkGraph graph) {
        int[] sourcesRemoved = new int[graph.arrays.capacity()];
        IntArrayList removable = new IntArrayList();
        for (int entity = 0; entity < sourcesRemoved.length; entity++) {
            if (graph.sources.count(entity) == 0 && graph.targetCount(entity) > 0) {
                removable.add(entity);
            }
        }
        int linksLeft = graph.count();
        while (!removable.isEmpty()) {
            int source = removable.popInt();
            for (int i = 0; i < graph.targetCount(source); i++, linksLeft--) {
                int target = graph.target(source, i);
                if (++sourcesRemoved[target] == graph.sources.count(target)) {
                    removable.add(target);
                }
            }
        }
        return linksLeft > 0;
    }

    /**
     * Whether a new link would close a cycle. It searches up from the target and down from the source in turn, and stops
     * when either search ends, so it costs the smaller of the two. That keeps building a chain linear from either end,
     * and joining the pieces of a tree in any order within n log n.
     */
    boolean wouldClose(int source, int target) {
        if (source == target || graph.sources.count(source) == 0 || graph.targetCount(target) == 0) {
            return source == target;
        }
        up.start(target);
        down.start(source);
        while (true) {
            int above = up.next();
            if (above == source || above == NO_ENTITY) {
                return above == source;
            }
            int below = down.next();
            if (below == target || below == NO_ENTITY) {
                return below == target;
            }
        }
    }

    /** A breadth-first search that follows one link at a time. */
    private final class Walk {
        private final boolean climbs;
        private final IntArrayList reached = new IntArrayList();

        /** Empty in a forest, where nothing can be reached twice. */
        private boolean[] isReached = {};

        private int visiting;
        private int nextLink;

        Walk(boolean climbs) {
            this.climbs = climbs;
            if (graph.targets != null) {
                graph.arrays.add(new boolean[1], grown -> isReached = grown);
            }
        }

        void start(int entity) {
            for (int i = 0; isReached.length > 0 && i < reached.size(); i++) {
                isReached[reached.getInt(i)] = false;
            }
            reached.clear();
            reached.add(entity);
            visiting = 0;
            nextLink = 0;
        }

        /** The far end of the next link, or {@code NO_ENTITY} if none is left. */
        int next() {
            for (; visiting < reached.size(); visiting++, nextLink = 0) {
                int from = reached.getInt(visiting);
                if (nextLink < (climbs ? graph.targetCount(from) : graph.sources.count(from))) {
                    return reach(climbs ? graph.target(from, nextLink++) : graph.sources.get(from, nextLink++));
                }
            }
            return NO_ENTITY;
        }

        private int reach(int entity) {
            if (isReached.length == 0) {
                reached.add(entity);
            } else if (!isReached[entity]) {
                isReached[entity] = true;
                reached.add(entity);
            }
            return entity;
        }
    }
}
