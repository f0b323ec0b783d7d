package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Builds the cells of a level above 0 by searching their parts, the cells of the level below. Of the parts' entrances on a
 * side, it drops each that is a short walk from a kept one on both sides of the border. So no way is lost.
 */
final class UpperCellBuilder implements CellGraph.CellBuilder, CellSearch.Scope {
    private static final int PARTS = CellGraph.PARTS;

    private final CellGraph graph;
    private final int partLevel;
    private final int partShift;

    /** What counts as a short walk on tiles of cost 1, which is the side of a part. */
    private final int reach;

    private final CellSearch search;
    private final CellStore.Draft draft = new CellStore.Draft();
    private final IntArrayList entrances = draft.entrances;
    private final IntArrayList candidates = new IntArrayList(256);
    private final IntArrayList nearOnOneSide = new IntArrayList(256);

    // The parts that the search may enter.
    private int left;
    private int top;
    private int width;
    private int height;

    UpperCellBuilder(CellGraph graph, int level) {
        this.graph = graph;
        partLevel = level - 1;
        partShift = partLevel * CellGraph.LEVEL_SHIFT;
        reach = (CellGraph.SIDE << partShift) * Metric.STRAIGHT;
        search = new CellSearch(graph, this, partLevel, PARTS * PARTS);
    }

    @Override
    public int levelAt(int cellX, int cellY) {
        int x = (cellX >> partShift) - left;
        int y = (cellY >> partShift) - top;
        return x >= 0 && x < width && y >= 0 && y < height ? partLevel : CellSearch.OUTSIDE;
    }

    @Override
    public CellStore.Draft build(int cellX, int cellY) {
        draft.clear();
        for (int offset = 0; offset <= 1; offset++) {
            addSide((cellX + offset) * PARTS, cellY * PARTS, 1, 0);
            addSide(cellX * PARTS, (cellY + offset) * PARTS, 0, 1);
        }
        confine(cellX * PARTS, cellY * PARTS, PARTS, PARTS);
        for (int from = 0; from < entrances.size(); from++) {
            search.spreadFrom(entrances.getInt(from), CellSearch.UNREACHED);
            for (int to = 0; to < entrances.size(); to++) {
                long cost = search.costTo(entrances.getInt(to));
                if (to != from && cost != CellSearch.UNREACHED) {
                    draft.addEdge(to, cost);
                }
            }
            draft.endEdges();
        }
        return draft;
    }

    /** Chooses the entrances of the side that starts at the top left of a part, and is crossed by a step of dx,dy. */
    private void addSide(int partX, int partY, int dx, int dy) {
        if (!graph.contains(partLevel, partX - dx, partY - dy)) {
            return;
        }
        candidates.clear();
        for (int i = 0; i < PARTS && graph.contains(partLevel, partX + i * dy, partY + i * dx); i++) {
            addCandidates(partX + i * dy, partY + i * dx, dx == 1 ? Entrances.ON_COLUMN : Entrances.ON_ROW);
        }
        while (!candidates.isEmpty()) {
            int kept = candidates.removeInt(cheapestCandidate());
            long limit = (long) reach * tileCost(kept);
            entrances.add(kept);
            confine(partX, partY, dx == 1 ? 1 : PARTS, dy == 1 ? 1 : PARTS);
            search.spreadFrom(kept, limit);
            nearOnOneSide.clear();
            for (int i = 0; i < candidates.size(); i++) {
                if (search.costTo(candidates.getInt(i)) <= limit) {
                    nearOnOneSide.add(candidates.getInt(i));
                }
            }
            confine(partX - dx, partY - dy, width, height);
            search.spreadFrom(kept, limit);
            for (int i = 0; i < nearOnOneSide.size(); i++) {
                if (search.costTo(nearOnOneSide.getInt(i)) <= limit) {
                    candidates.rem(nearOnOneSide.getInt(i));
                }
            }
        }
    }

    /** Adds the entrances on the left or the top side of a part. */
    private void addCandidates(int partX, int partY, int axis) {
        int record = graph.record(partLevel, graph.index(partLevel, partX, partY));
        int[] data = graph.store.data();
        for (int i = 0; i < CellStore.count(data, record); i++) {
            int entrance = CellStore.entrance(data, record, i);
            if (Entrances.axis(entrance) == axis
                    && Entrances.cellX(entrance) >> partShift == partX
                    && Entrances.cellY(entrance) >> partShift == partY) {
                candidates.add(entrance);
            }
        }
    }

    private int cheapestCandidate() {
        int best = 0;
        for (int i = 1; i < candidates.size(); i++) {
            best = tileCost(candidates.getInt(i)) < tileCost(candidates.getInt(best)) ? i : best;
        }
        return best;
    }

    private int tileCost(int entrance) {
        return graph.map.costs().at(Entrances.x(entrance), Entrances.y(entrance));
    }

    private void confine(int partX, int partY, int partsWide, int partsHigh) {
        left = partX;
        top = partY;
        width = partsWide;
        height = partsHigh;
    }
}
