package quiver.sight;

import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Sight between two tiles, and the line that a projectile flies between them. Both agree with {@link FieldOfView} tile
 * for tile, where only the terrain blocks sight. A call costs about the length of the line, allocates nothing and keeps no state.
 *
 * <pre>{@code
 * long line = LineOfSight.aim(terrain, x, y, targetX, targetY);
 * for (int step = 1; step <= Line.length(line); step++) {
 *     visit(x + Line.dx(line, step), y + Line.dy(line, step));
 * }
 * }</pre>
 */
public final class LineOfSight {
    /** No line has these bits, since its slope would be far steeper than a diagonal. */
    private static final long BLOCKED = Long.MIN_VALUE;

    private LineOfSight() {}

    /** Whether the second tile is in the unlimited view from the first. Tiles off the map see nothing and are unseen. */
    public static boolean sees(Terrain terrain, int fromX, int fromY, int toX, int toY) {
        if (!terrain.contains(fromX, fromY) || !terrain.contains(toX, toY)) {
            return false;
        }
        return terrain.isTransparent(toX, toY)
                ? clearLineToCentre(terrain, fromX, fromY, toX - fromX, toY - fromY) != BLOCKED
                : touches(terrain, fromX, fromY, toX, toY);
    }

    /** Whether the second tile is in the view of this radius from the first. */
    public static boolean sees(Terrain terrain, int fromX, int fromY, int toX, int toY, int radius) {
        FieldOfView.checkRadius(radius);
        return isWithin(toX - fromX, toY - fromY, radius) && sees(terrain, fromX, fromY, toX, toY);
    }

    /**
     * The {@link Line} from one tile to another. If the first {@linkplain #sees sees} the second, every tile between
     * them is transparent; if not, the line meets an opaque one. Between transparent tiles it is the same both ways.
     * The start must be on the map, and the target at most {@link Tile#MAX_SIDE} steps from it.
     */
    public static long aim(Terrain terrain, int fromX, int fromY, int toX, int toY) {
        Tile.checkOnMap(fromX, fromY, terrain.width(), terrain.height());
        if (Math.max(Math.abs((long) toX - fromX), Math.abs((long) toY - fromY)) > Tile.MAX_SIDE) {
            throw new IllegalArgumentException("Target " + toX + "," + toY + " is more than " + Tile.MAX_SIDE
                    + " steps from " + fromX + "," + fromY + ". Aim at a nearer tile.");
        }
        int dx = toX - fromX;
        int dy = toY - fromY;
        long line = clearLineToCentre(terrain, fromX, fromY, dx, dy);
        if (line == BLOCKED && terrain.contains(toX, toY) && !terrain.isTransparent(toX, toY)) {
            line = clearLineToAnyPart(BitLayer.of(terrain.sightLayer()), fromX, fromY, dx, dy);
        }
        return line == BLOCKED ? lineToCentre(dx, dy, true) : line;
    }

    /** Whether any ray reaches the second tile, so that the view depends on what it is made of. Both are on the map. */
    static boolean touches(Terrain terrain, int fromX, int fromY, int toX, int toY) {
        return touches(BitLayer.of(terrain.sightLayer()), fromX, fromY, toX, toY);
    }

    static boolean touches(BitLayer transparent, int fromX, int fromY, int toX, int toY) {
        return clearLineToAnyPart(transparent, fromX, fromY, toX - fromX, toY - fromY) != BLOCKED;
    }

    static boolean isWithin(long dx, long dy, long radius) {
        return dx * dx + dy * dy <= radius * radius;
    }

    /** A line that passes exactly between two tiles may take either side, but must keep to that side all the way. */
    private static long clearLineToCentre(Terrain terrain, int x, int y, int dx, int dy) {
        long line = lineToCentre(dx, dy, true);
        if (isClear(terrain, x, y, line)) {
            return line;
        }
        line = lineToCentre(dx, dy, false);
        return isClear(terrain, x, y, line) ? line : BLOCKED;
    }

    private static long lineToCentre(int dx, int dy, boolean tiesRoundUp) {
        boolean vertical = Math.abs(dy) > Math.abs(dx);
        int along = vertical ? dy : dx;
        int across = vertical ? dx : dy;
        int depth = Math.max(Math.abs(along), 1);
        return Line.of(vertical, along, tiesRoundUp ? slopeJustOver(across, depth) : -slopeJustOver(-across, depth));
    }

    private static boolean isClear(Terrain terrain, int x, int y, long line) {
        for (int step = 1; step < Line.length(line); step++) {
            if (!terrain.isTransparent(x + Line.dx(line, step), y + Line.dy(line, step))) {
                return false;
            }
        }
        return true;
    }

    /** A tile on a diagonal lies in two quadrants. */
    private static long clearLineToAnyPart(BitLayer transparent, int x, int y, int dx, int dy) {
        if (dx == 0 && dy == 0) {
            return lineToCentre(0, 0, true);
        }
        long line = BLOCKED;
        if (Math.abs(dx) >= Math.abs(dy)) {
            line = narrowFan(transparent.columns(), false, x, y, dx, dy);
        }
        if (line == BLOCKED && Math.abs(dy) >= Math.abs(dx)) {
            line = narrowFan(transparent.rows(), true, y, x, dy, dx);
        }
        return line;
    }

    /** The rays to one tile are less than a tile wide on the way, so an opaque tile trims their fan and never splits it. */
    private static long narrowFan(
            BitLines transparent, boolean vertical, int line, int position, int along, int across) {
        int length = Math.abs(along);
        long start = Math.max(Slopes.edgeBefore(across, Slopes.halfTileAt(length)), -Slopes.ONE);
        long end = Math.min(Slopes.edgeBefore(across + 1, Slopes.halfTileAt(length)), Slopes.ONE);
        for (int depth = 1; depth < length; depth++) {
            int first = Slopes.columnAfter(depth * start);
            int last = Slopes.columnBefore(depth * end);
            int crossed = line + Integer.signum(along) * depth;
            boolean firstIsOpen = transparent.get(crossed, position + first);
            boolean lastIsOpen = transparent.get(crossed, position + last);
            if (!firstIsOpen && !lastIsOpen) {
                return BLOCKED;
            } else if (!firstIsOpen) {
                start = Slopes.edgeBefore(last, Slopes.halfTileAt(depth));
            } else if (!lastIsOpen) {
                end = Slopes.edgeBefore(last, Slopes.halfTileAt(depth));
            }
        }
        return Line.of(vertical, along, ((start + end) / 2) >> (Slopes.FRACTION_BITS - Line.FRACTION_BITS));
    }

    private static long slopeJustOver(long across, int depth) {
        return Math.floorDiv(across << Line.FRACTION_BITS, depth) + 1;
    }
}
