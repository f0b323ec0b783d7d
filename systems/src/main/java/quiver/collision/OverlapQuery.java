package quiver.collision;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/** Finds the instances at a point or under a box, circle or template: all of them, or the one with the lowest id. */
final class OverlapQuery extends Probe {
    /** More forgiving than a sweep, so that a box rebuilt in floats around a resting place is still only touching. */
    private static final double LENIENCY = 1.5;

    private final QueryShape mover = new QueryShape();

    private double x;
    private double y;
    private double reach;
    private @Nullable ShapeTemplate stamp;
    private @Nullable LongArrayList found;
    private int lowest;

    OverlapQuery(Grid grid) {
        super(grid);
    }

    long ofBox(double minX, double minY, double maxX, double maxY, @Nullable LongArrayList into) {
        // A side at, say, Float.MAX_VALUE would round the opposite one away.
        double left = toHorizon(minX);
        double top = toHorizon(minY);
        double halfX = (toHorizon(maxX) - left) / 2;
        double halfY = (toHorizon(maxY) - top) / 2;
        return ofArea(left + halfX, top + halfY, halfX, halfY, 0, into);
    }

    private static double toHorizon(double side) {
        return Math.abs(side) > Shape.HORIZON && Double.isFinite(side) ? Math.copySign(Shape.HORIZON, side) : side;
    }

    long ofArea(double atX, double atY, double halfX, double halfY, double radius, @Nullable LongArrayList into) {
        stamp = null;
        begin(atX, atY, Math.min(halfX + halfY, Tile.MAX_SIDE) + radius, into);
        if (QueryShape.isValid(halfX, halfY, radius) && Double.isFinite(atX + atY)) {
            mover.resize(halfX, halfY, radius);
            search(atX, atY, 0, 0, halfX + radius, halfY + radius);
        }
        return end();
    }

    long ofTemplate(ShapeTemplate template, double atX, double atY, @Nullable LongArrayList into) {
        Bounds bounds = template.bounds;
        stamp = template;
        begin(atX, atY, template.reach, into);
        if (Double.isFinite(atX + atY)) {
            search(atX + bounds.x, atY + bounds.y, 0, 0, bounds.halfWidth, bounds.halfHeight);
        }
        return end();
    }

    private void begin(double atX, double atY, double queryReach, @Nullable LongArrayList into) {
        x = atX;
        y = atY;
        reach = queryReach;
        found = into;
        lowest = Instances.NO_SLOT;
        if (into != null) {
            into.clear();
        }
    }

    private long end() {
        if (found != null) {
            // The JDK's sort allocates for some inputs.
            LongArrays.quickSort(found.elements(), 0, found.size());
            found = null;
        }
        return instances.id(lowest);
    }

    @Override
    void visit(int slot, ShapeTemplate template) {
        if (!overlaps(template, instances.x(slot), instances.y(slot))) {
            return;
        }
        lowest = lowest == Instances.NO_SLOT ? slot : Math.min(lowest, slot);
        if (found == null) {
            slotLimit = slot;
        } else {
            found.add(instances.id(slot));
        }
    }

    private boolean overlaps(ShapeTemplate template, double originX, double originY) {
        double grain = LENIENCY * QueryShape.grain(originX, originY, template.reach + reach);
        List<Shape> shapes = template.shapes();
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            if (mayMeet(shape.bounds, originX, originY) && overlaps(shape, x - originX, y - originY, grain)) {
                return true;
            }
        }
        return false;
    }

    private boolean overlaps(Shape shape, double localX, double localY, double grain) {
        if (stamp == null) {
            if (mover.isPoint()) {
                return shape.contains(localX, localY);
            }
            mover.place(localX, localY, grain);
            return shape.overlaps(mover);
        }
        List<Shape> stamped = stamp.shapes();
        for (int i = 0; i < stamped.size(); i++) {
            if (stamped.get(i).overlaps(localX, localY, shape, grain, mover)) {
                return true;
            }
        }
        return false;
    }
}
