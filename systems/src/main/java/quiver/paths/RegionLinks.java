package quiver.paths;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import quiver.internal.tiles.BitLayer;
import quiver.tiles.Tile;

/**
 * Which regions lead to which through portals. The graph is rebuilt, in time proportional to the portals, by the first
 * question after a portal changes or after a tile change that may have given the end of one another label.
 */
final class RegionLinks {
    private static final int NO_NODE = -1;
    private static final long NEVER = -1;

    private final RegionLabels labels;
    private final BitLayer passable;
    private final PortalList portals;
    private final DirectedGraph graph = new DirectedGraph();
    private final Long2IntOpenHashMap nodesByRegion = new Long2IntOpenHashMap();
    private volatile long labelsVersion = NEVER;

    RegionLinks(RegionLabels labels, BitLayer passable, PortalList leaving) {
        this.labels = labels;
        this.passable = passable;
        portals = leaving;
        nodesByRegion.defaultReturnValue(NO_NODE);
    }

    void portalChanged() {
        labelsVersion = NEVER;
    }

    /** Both tiles must be passable, and in different regions. */
    boolean leads(int fromX, int fromY, int toX, int toY) {
        if (labelsVersion != labels.watchedVersion()) {
            rebuild();
        }
        int from = nodesByRegion.get(labels.keyAt(fromX, fromY));
        int to = nodesByRegion.get(labels.keyAt(toX, toY));
        return from != NO_NODE && to != NO_NODE && graph.leads(from, to);
    }

    private synchronized void rebuild() {
        long version = labels.watchedVersion();
        if (labelsVersion == version) {
            return;
        }
        graph.clear();
        nodesByRegion.clear();
        for (int portal = 0; portal < portals.size(); portal++) {
            int from = nodeAt(portals.near(portal));
            int to = nodeAt(portals.far(portal));
            if (from != to && from != NO_NODE && to != NO_NODE) {
                graph.addEdge(from, to);
            }
        }
        graph.finish();
        labelsVersion = version;
    }

    private int nodeAt(int tile) {
        labels.watch(Tile.x(tile), Tile.y(tile));
        if (!passable.get(Tile.x(tile), Tile.y(tile))) {
            return NO_NODE;
        }
        long region = labels.keyAt(Tile.x(tile), Tile.y(tile));
        int node = nodesByRegion.get(region);
        if (node == NO_NODE) {
            node = graph.addNode();
            nodesByRegion.put(region, node);
        }
        return node;
    }
}
