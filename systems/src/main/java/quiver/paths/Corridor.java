package quiver.paths;

import java.util.BitSet;
import quiver.tiles.Tile;

/**
 * Where a plan's searches may go. The first may go anywhere, and each later one, a level lower, stays near the way that the
 * one before found. A cell is crossed whole unless it is split, for holding the end of a portal or being near an end of the
 * trip.
 */
final class Corridor implements CellSearch.Scope {
    /** On a trip of a greater span, detours average out, so the corridor needs no margin. */
    private static final int MOST_SPAN_WITH_MARGIN = 2048;

    private final CellGraph graph;

    /** By level, from 1. */
    private final BitSet[] split;

    /** Cells of {@link #level}. */
    private final BitSet inside;

    private int level;
    private boolean everywhere;

    Corridor(CellGraph graph) {
        this.graph = graph;
        split = new BitSet[graph.topLevel()];
        for (int i = 0; i < split.length; i++) {
            split[i] = new BitSet(graph.cells(i + 1));
        }
        inside = new BitSet(graph.cells(0));
    }

    @Override
    public int levelAt(int cellX, int cellY) {
        if (!everywhere && !inside.get(covering(level, cellX, cellY))) {
            return CellSearch.OUTSIDE;
        }
        int whole = level;
        while (whole > 0 && split[whole - 1].get(covering(whole, cellX, cellY))) {
            whole--;
        }
        return whole;
    }

    int level() {
        return level;
    }

    /** Takes in the whole map, with cells of up to this level. */
    void open(int topLevel, Trip trip) {
        level = topLevel;
        everywhere = true;
        for (int upper = 1; upper <= topLevel; upper++) {
            split[upper - 1].clear();
            int margin = CellGraph.SIDE << ((upper - 1) * CellGraph.LEVEL_SHIFT);
            splitAround(upper, trip.fromX, trip.fromY, margin);
            splitAround(upper, trip.toX, trip.toY, margin);
            Portals portals = graph.map.portals;
            for (int portal = 0; portals != null && portal < portals.count(); portal++) {
                int near = portals.leaving.near(portal);
                int far = portals.leaving.far(portal);
                splitAround(upper, Tile.x(near), Tile.y(near), 0);
                splitAround(upper, Tile.x(far), Tile.y(far), 0);
            }
        }
    }

    /** Goes down a level, and keeps only the surroundings of the way that a search has just found. */
    void narrow(CellSearch search, Trip trip) {
        level--;
        everywhere = false;
        inside.clear();
        int margin = trip.span() <= MOST_SPAN_WITH_MARGIN ? 1 : 0;
        include(0, trip.toX >> CellGraph.SHIFT, trip.toY >> CellGraph.SHIFT, margin);
        for (int slot = search.lastSlot(); slot != CellSearch.NO_SLOT; slot = search.parent(slot)) {
            int page = search.pages.pageOf(slot);
            include(search.pages.level(page), search.pages.cellX(page), search.pages.cellY(page), margin);
        }
    }

    /** Adds the ground of a cell, and a margin around it. */
    private void include(int cellLevel, int cellX, int cellY, int margin) {
        int up = cellLevel * CellGraph.LEVEL_SHIFT;
        int down = level * CellGraph.LEVEL_SHIFT;
        int left = Math.max((cellX << up >> down) - margin, 0);
        int top = Math.max((cellY << up >> down) - margin, 0);
        int right = Math.min(((((cellX + 1) << up) - 1) >> down) + margin, graph.cellsWide(level) - 1);
        int bottom = Math.min(((((cellY + 1) << up) - 1) >> down) + margin, graph.cellsHigh(level) - 1);
        for (int y = top; y <= bottom; y++) {
            inside.set(graph.index(level, left, y), graph.index(level, right, y) + 1);
        }
    }

    private void splitAround(int upper, int x, int y, int margin) {
        int shift = CellGraph.SHIFT + upper * CellGraph.LEVEL_SHIFT;
        for (int cellY = (y - margin) >> shift; cellY <= (y + margin) >> shift; cellY++) {
            for (int cellX = (x - margin) >> shift; cellX <= (x + margin) >> shift; cellX++) {
                if (graph.contains(upper, cellX, cellY)) {
                    split[upper - 1].set(graph.index(upper, cellX, cellY));
                }
            }
        }
    }

    private int covering(int upper, int cellX, int cellY) {
        int shift = upper * CellGraph.LEVEL_SHIFT;
        return graph.index(upper, cellX >> shift, cellY >> shift);
    }
}
