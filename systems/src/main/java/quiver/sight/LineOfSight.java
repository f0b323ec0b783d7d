package quiver.sight;

import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * Sight between two tiles, and the line that a projectile flies between them. Both agree with {@link FieldOfView} tile
 * for tile. Given a {@link Terrain} they follow that alone. Given an {@link Opacity}, such as {@link SightSystem#opacity},
 * they also follow smoke, opaque entities and the rule for diagonal gaps, as the view of a viewer of one tile does. A
 * call costs about the length of the line, allocates nothing and keeps no state.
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
        return terrain.contains(fromX, fromY)
                && terrain.contains(toX, toY)
                && reaches(layerOf(terrain), DiagonalGaps.OPEN, fromX, fromY, toX, toY);
    }

    /** Whether the second tile is in the view of this radius from the first. */
    public static boolean sees(Terrain terrain, int fromX, int fromY, int toX, int toY, int radius) {
        FieldOfView.checkRadius(radius);
        return isWithin(toX - fromX, toY - fromY, radius) && sees(terrain, fromX, fromY, toX, toY);
    }

    /** The same through all that hinders sight. The radius may be {@link FieldOfView#UNLIMITED}. */
    public static boolean sees(Opacity opacity, int fromX, int fromY, int toX, int toY, int radius) {
        int reach = FieldOfView.reach(radius);
        int dx = toX - fromX;
        int dy = toY - fromY;
        return opacity.terrain().contains(fromX, fromY)
                && opacity.terrain().contains(toX, toY)
                && isWithin(dx, dy, reach)
                && reaches(opacity.transparent(), opacity.diagonalGaps(), fromX, fromY, toX, toY)
                && !(opacity.dims(reach) && Haze.hides(opacity, fromX, fromY, dx, dy, reach));
    }

    /**
     * The {@link Line} from one tile to another. If the first {@linkplain #sees sees} the second, every tile between
     * them is transparent; if not, the line meets an opaque one. Between transparent tiles it is the same both ways.
     * The start must be on the map, and the target at most {@link Tile#MAX_SIDE} steps from it.
     */
    public static long aim(Terrain terrain, int fromX, int fromY, int toX, int toY) {
        checkAim(terrain, fromX, fromY, toX, toY);
        long line = clearLine(terrain, layerOf(terrain), DiagonalGaps.OPEN, fromX, fromY, toX, toY);
        return line == BLOCKED ? lineToCentre(toX - fromX, toY - fromY, true) : line;
    }

    /**
     * The same, but the line also keeps clear of solid smoke, solid entities and closed gaps, so that a shot at a visible
     * target does not strike the boulder beside it. Where no line can, it is the one that the terrain alone gives.
     */
    public static long aim(Opacity opacity, int fromX, int fromY, int toX, int toY) {
        Terrain terrain = opacity.terrain();
        checkAim(terrain, fromX, fromY, toX, toY);
        long line = clearLine(terrain, opacity.transparent(), opacity.diagonalGaps(), fromX, fromY, toX, toY);
        return line == BLOCKED ? aim(terrain, fromX, fromY, toX, toY) : line;
    }

    /** Whether any ray reaches the second tile, so that the view depends on what it is made of. Both are on the map. */
    static boolean touches(BitLayer transparent, int fromX, int fromY, int toX, int toY) {
        return clearLineToAnyPart(transparent, DiagonalGaps.OPEN, fromX, fromY, toX - fromX, toY - fromY) != BLOCKED;
    }

    static boolean isWithin(long dx, long dy, long radius) {
        return dx * dx + dy * dy <= radius * radius;
    }

    private static BitLayer layerOf(Terrain terrain) {
        return BitLayer.of(terrain.sightLayer());
    }

    private static void checkAim(Terrain terrain, int fromX, int fromY, int toX, int toY) {
        Tile.checkOnMap(fromX, fromY, terrain.width(), terrain.height());
        if (Math.max(Math.abs((long) toX - fromX), Math.abs((long) toY - fromY)) > Tile.MAX_SIDE) {
            throw new IllegalArgumentException("Target " + toX + "," + toY + " is more than " + Tile.MAX_SIDE
                    + " steps from " + fromX + "," + fromY + ". Aim at a nearer tile.");
        }
    }

    private static boolean reaches(BitLayer transparent, DiagonalGaps gaps, int x, int y, int toX, int toY) {
        int dx = toX - x;
        int dy = toY - y;
        if (!transparent.get(toX, toY)) {
            return clearLineToAnyPart(transparent, gaps, x, y, dx, dy) != BLOCKED;
        }
        return passes(transparent.rows(), gaps, y, x, dy, dx)
                && clearLineToCentre(transparent.rows(), gaps, x, y, dx, dy) != BLOCKED;
    }

    /** A clear line to the target's centre, or failing that to any part of an opaque target. */
    private static long clearLine(
            Terrain terrain, BitLayer transparent, DiagonalGaps gaps, int x, int y, int toX, int toY) {
        long line = clearLineToCentre(transparent.rows(), gaps, x, y, toX - x, toY - y);
        return line == BLOCKED && terrain.contains(toX, toY) && !transparent.get(toX, toY)
                ? clearLineToAnyPart(transparent, gaps, x, y, toX - x, toY - y)
                : line;
    }

    /** A line that passes exactly between two tiles may take either side, but must keep to that side all the way. */
    private static long clearLineToCentre(BitLines rows, DiagonalGaps gaps, int x, int y, int dx, int dy) {
        long line = lineToCentre(dx, dy, true);
        if (isClear(rows, gaps, x, y, line)) {
            return line;
        }
        line = lineToCentre(dx, dy, false);
        return isClear(rows, gaps, x, y, line) ? line : BLOCKED;
    }

    private static long lineToCentre(int dx, int dy, boolean tiesRoundUp) {
        boolean vertical = Math.abs(dy) > Math.abs(dx);
        int along = vertical ? dy : dx;
        int across = vertical ? dx : dy;
        int depth = Math.max(Math.abs(along), 1);
        return Line.of(vertical, along, tiesRoundUp ? slopeJustOver(across, depth) : -slopeJustOver(-across, depth));
    }

    private static boolean isClear(BitLines rows, DiagonalGaps gaps, int x, int y, long line) {
        for (int step = 1; step < Line.length(line); step++) {
            if (!passes(rows, gaps, y, x, Line.dy(line, step), Line.dx(line, step))) {
                return false;
            }
        }
        return true;
    }

    /** Whether rays pass through the tile that is so many lines and positions from the viewer's. */
    private static boolean passes(
            BitLines transparent, DiagonalGaps gaps, int line, int position, int along, int across) {
        return transparent.get(line + along, position + across)
                && (gaps == DiagonalGaps.OPEN
                        || transparent.get(line + along - Integer.signum(along), position + across)
                        || transparent.get(line + along, position + across - Integer.signum(across)));
    }

    /** A tile on a diagonal lies in two quadrants. */
    private static long clearLineToAnyPart(BitLayer transparent, DiagonalGaps gaps, int x, int y, int dx, int dy) {
        if (dx == 0 && dy == 0) {
            return lineToCentre(0, 0, true);
        }
        long line = BLOCKED;
        if (Math.abs(dx) >= Math.abs(dy)) {
            line = narrowFan(transparent.columns(), gaps, false, x, y, dx, dy);
        }
        if (line == BLOCKED && Math.abs(dy) >= Math.abs(dx)) {
            line = narrowFan(transparent.rows(), gaps, true, y, x, dy, dx);
        }
        return line;
    }

    /** The rays to one tile are less than a tile wide on the way, so an opaque tile trims their fan and never splits it. */
    private static long narrowFan(
            BitLines transparent, DiagonalGaps gaps, boolean vertical, int line, int position, int along, int across) {
        int length = Math.abs(along);
        long start = Math.max(Slopes.edgeBefore(across, Slopes.halfTileAt(length)), -Slopes.ONE);
        long end = Math.min(Slopes.edgeBefore(across + 1, Slopes.halfTileAt(length)), Slopes.ONE);
        for (int depth = 1; depth < length; depth++) {
            int first = Slopes.columnAfter(depth * start);
            int last = Slopes.columnBefore(depth * end);
            int crossed = Integer.signum(along) * depth;
            boolean firstIsOpen = passes(transparent, gaps, line, position, crossed, first);
            boolean lastIsOpen = passes(transparent, gaps, line, position, crossed, last);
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
