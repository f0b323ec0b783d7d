package quiver.collision;

/** A query's way through the grid: a box that may move. Each instance whose bounds it may meet is visited once. */
abstract class Probe {
    /** Covers the rounding of doubles in the coarse tests, so that the exact ones see every touch. */
    static final double MARGIN = 1e-6;

    /** Scanning every slot costs about as much as looking at this many cells more than there are slots. */
    private static final int SCAN_OVERHEAD = 16;

    /** A cell of an area and what it holds cost about as much as scanning this many slots. */
    private static final int SLOTS_PER_CELL = 4;

    final Grid grid;
    final Instances instances;

    /** Only slots below this still matter. Visits lower it. */
    int slotLimit;

    /** The part of the path that still matters. Visits lower it. */
    double deadline;

    /** Cells and slots looked at since this was made: the measure of cost that tests use. */
    long steps;

    private double x;
    private double y;
    private double dx;
    private double dy;
    private double halfWidth;
    private double halfHeight;

    Probe(Grid grid) {
        this.grid = grid;
        instances = grid.instances;
    }

    abstract void visit(int slot, ShapeTemplate template);

    final void search(double startX, double startY, double travelX, double travelY, double halfX, double halfY) {
        x = startX;
        y = startY;
        dx = travelX;
        dy = travelY;
        halfWidth = halfX + MARGIN;
        halfHeight = halfY + MARGIN;
        deadline = 1;
        slotLimit = instances.lastSlot() + 1;
        // Coarse levels are quick to cross, and a hit there shortens the walk through the fine ones.
        GridLevel[] levels = grid.levels();
        for (int i = levels.length - 1; i >= 0; i--) {
            if (levels[i].count > 0) {
                search(levels[i]);
            }
        }
    }

    private void search(GridLevel level) {
        double padX = halfWidth + level.reachX;
        double padY = halfHeight + level.reachY;
        int minX = Math.max(level.minX, level.cellX((dx < 0 ? x + dx : x) - padX));
        int maxX = Math.min(level.maxX, level.cellX((dx < 0 ? x : x + dx) + padX));
        int minY = Math.max(level.minY, level.cellY((dy < 0 ? y + dy : y) - padY));
        int maxY = Math.min(level.maxY, level.cellY((dy < 0 ? y : y + dy) + padY));
        if (minX > maxX || minY > maxY) {
            return;
        }
        if (maxX - minX <= 2 && maxY - minY <= 2) {
            for (int cellY = minY; cellY <= maxY; cellY++) {
                for (int cellX = minX; cellX <= maxX; cellX++) {
                    searchCell(level, cellX, cellY);
                }
            }
        } else if (dx == 0 && dy == 0 && SLOTS_PER_CELL * (maxX - minX + 1L) * (maxY - minY + 1) > scanCost()) {
            scanFrom(level, false, minX, 1);
        } else if (Math.abs(dy) * level.cellsPerTileY > Math.abs(dx) * level.cellsPerTileX) {
            walk(level, true, minY, maxY, minX, maxX);
        } else {
            walk(level, false, minX, maxX, minY, maxY);
        }
    }

    /**
     * Takes the lines of cells that cross the main axis of travel, u, in the order that the box meets them, and in each
     * the cells along v that the box covers while it is in that line.
     */
    private void walk(GridLevel level, boolean steep, int minU, int maxU, int minV, int maxV) {
        double scaleU = steep ? level.cellsPerTileY : level.cellsPerTileX;
        double scaleV = steep ? level.cellsPerTileX : level.cellsPerTileY;
        double u = (steep ? y : x) * scaleU;
        double v = (steep ? x : y) * scaleV;
        double du = (steep ? dy : dx) * scaleU;
        double dv = (steep ? dx : dy) * scaleV;
        double padU = (steep ? halfHeight + level.reachY : halfWidth + level.reachX) * scaleU + 0.5;
        double padV = (steep ? halfWidth + level.reachX : halfHeight + level.reachY) * scaleV;
        double slope = du == 0 ? 0 : dv / du;
        double spread = padV + Math.abs(slope) * padU;
        int step = du < 0 ? -1 : 1;
        long budget = steps + scanCost();
        for (int line = step < 0 ? maxU : minU; line >= minU && line <= maxU; line += step) {
            double ahead = line + 0.5 - u;
            if (ahead * step - padU > deadline * Math.abs(du)) {
                return;
            }
            double middle = v + slope * ahead;
            int first = Math.max(minV, GridLevel.floor(middle - spread));
            int last = Math.min(maxV, GridLevel.floor(middle + spread));
            if (++steps + ((long) last - first) > budget) {
                scanFrom(level, steep, line, step);
                return;
            }
            for (int cell = first; cell <= last; cell++) {
                searchCell(level, steep ? cell : line, steep ? line : cell);
            }
        }
    }

    private void searchCell(GridLevel level, int cellX, int cellY) {
        steps++;
        int last = grid.ring(level, cellX, cellY);
        if (last == Instances.NO_SLOT) {
            return;
        }
        for (int slot = instances.next(last); slot < slotLimit; slot = instances.next(slot)) {
            if (mayMeet(level, slot) && grid.cellX(level, slot) == cellX && grid.cellY(level, slot) == cellY) {
                visit(slot, instances.template(slot));
            }
            if (slot == last) {
                return;
            }
        }
    }

    private long scanCost() {
        return (long) instances.lastSlot() + SCAN_OVERHEAD;
    }

    /** Finishes a walk that would look at more cells than there are instances. */
    private void scanFrom(GridLevel level, boolean steep, int line, int step) {
        for (int slot = 1; slot < slotLimit; slot++) {
            if (instances.isLive(slot)
                    && mayMeet(level, slot)
                    && ((steep ? grid.cellY(level, slot) : grid.cellX(level, slot)) - line) * step >= 0) {
                visit(slot, instances.template(slot));
            }
        }
    }

    private boolean mayMeet(GridLevel level, int slot) {
        steps++;
        ShapeTemplate template = instances.template(slot);
        return mayMeet(template.bounds, instances.x(slot), instances.y(slot)) && template.gridLevel == level.key;
    }

    /** Looks for a gap between some bounds and the path: across the path, then along x and y. */
    final boolean mayMeet(Bounds bounds, double originX, double originY) {
        double toX = originX + bounds.x - x;
        double toY = originY + bounds.y - y;
        double padX = halfWidth + bounds.halfWidth;
        double padY = halfHeight + bounds.halfHeight;
        return Math.abs(dx * toY - dy * toX) <= Math.abs(dx) * padY + Math.abs(dy) * padX
                && isWithin(toX, dx * deadline, padX)
                && isWithin(toY, dy * deadline, padY);
    }

    private static boolean isWithin(double offset, double travel, double pad) {
        double ahead = offset * Math.copySign(1, travel);
        return ahead >= -pad && ahead <= Math.abs(travel) + pad;
    }
}
