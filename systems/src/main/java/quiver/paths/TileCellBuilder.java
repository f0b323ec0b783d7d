package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Tile;

/**
 * Builds the cells of level 0. Every passable tile of a side is a short walk along that side from an entrance that costs no
 * more than it does. So no way is lost, and a door or a road that crosses the side gets an entrance of its own.
 */
final class TileCellBuilder implements CellGraph.CellBuilder {
    /** An entrance serves a tile if the walk to it costs no more than this many steps onto such a tile. */
    private static final int REACH = 3;

    private final WalkMap map;
    private final CellFlood flood;
    private final CellStore.Draft draft = new CellStore.Draft();
    private final IntArrayList entrances = draft.entrances;
    private final int[] sideCosts = new int[CellGraph.SIDE + 1];

    TileCellBuilder(WalkMap map, Metric metric) {
        this.map = map;
        flood = new CellFlood(map, metric);
    }

    @Override
    public CellStore.Draft build(int cellX, int cellY) {
        int left = cellX << CellGraph.SHIFT;
        int top = cellY << CellGraph.SHIFT;
        draft.clear();
        for (int offset = 0; offset <= CellGraph.SIDE; offset += CellGraph.SIDE) {
            if (left + offset > 0) {
                addSide(left + offset, top, Entrances.ON_COLUMN);
            }
            if (top + offset > 0) {
                addSide(left, top + offset, Entrances.ON_ROW);
            }
        }
        if (map.portals != null) {
            addPortalEnds(map.portals, left, top);
        }
        flood.load(cellX, cellY);
        for (int from = 0; from < entrances.size(); from += CellFlood.MOST_SOURCES) {
            addEdges(from, Math.min(CellFlood.MOST_SOURCES, entrances.size() - from));
        }
        return draft;
    }

    private void addSide(int x, int y, int axis) {
        int unserved = 0;
        for (int i = 0; i < sideCosts.length; i++) {
            int tileX = axis == Entrances.ON_ROW ? x + i : x;
            int tileY = axis == Entrances.ON_ROW ? y : y + i;
            sideCosts[i] = map.terrain().contains(tileX, tileY) ? map.costs().at(tileX, tileY) : MoveRule.BLOCKED;
            unserved |= sideCosts[i] == MoveRule.BLOCKED ? 0 : 1 << i;
        }
        while (unserved != 0) {
            int first = cheapest(unserved);
            int length = 1;
            while ((unserved >> (first + length) & 1) != 0 && sideCosts[first + length] == sideCosts[first]) {
                length++;
            }
            int count = (length + 2 * REACH) / (2 * REACH + 1);
            for (int i = 0; i < count; i++) {
                int position = first + length * (2 * i + 1) / (2 * count);
                entrances.add(Entrances.onSide(x, y, axis, position));
                unserved &= ~(1 << position | served(position, -1) | served(position, 1));
            }
        }
    }

    /** The first of the cheapest in a set of positions on the side. */
    private int cheapest(int positions) {
        int best = Integer.numberOfTrailingZeros(positions);
        for (int rest = positions; rest != 0; rest &= rest - 1) {
            int position = Integer.numberOfTrailingZeros(rest);
            best = sideCosts[position] < sideCosts[best] ? position : best;
        }
        return best;
    }

    /** The set of positions that an entrance serves in one direction. */
    private int served(int entrance, int direction) {
        int served = 0;
        int walk = 0;
        for (int i = entrance + direction; i >= 0 && i < sideCosts.length; i += direction) {
            walk += sideCosts[i];
            if (sideCosts[i] == MoveRule.BLOCKED || walk > REACH * sideCosts[i]) {
                break;
            }
            served |= 1 << i;
        }
        return served;
    }

    private void addPortalEnds(Portals portals, int left, int top) {
        for (int y = top; y < top + CellGraph.SIDE; y++) {
            for (int x = left; x < left + CellGraph.SIDE; x++) {
                int tile = Tile.of(x, y);
                if (map.canStand(x, y)
                        && (portals.leaving.first(tile) != PortalList.NONE
                                || portals.arriving.first(tile) != PortalList.NONE)) {
                    entrances.add(tile);
                }
            }
        }
    }

    /** Adds the edges that leave some consecutive entrances. */
    private void addEdges(int first, int count) {
        for (int source = 0; source < count; source++) {
            int entrance = entrances.getInt(first + source);
            flood.setSource(source, Entrances.x(entrance), Entrances.y(entrance));
        }
        flood.spread(count);
        for (int source = 0; source < count; source++) {
            for (int to = 0; to < entrances.size(); to++) {
                int cost = flood.costTo(source, Entrances.x(entrances.getInt(to)), Entrances.y(entrances.getInt(to)));
                if (to != first + source && cost != CellFlood.UNREACHED) {
                    draft.addEdge(to, cost);
                }
            }
            draft.endEdges();
        }
    }
}
