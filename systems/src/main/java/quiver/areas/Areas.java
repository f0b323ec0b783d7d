package quiver.areas;

import java.util.Objects;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.Blocks;
import quiver.sight.Cone;
import quiver.sight.DiagonalGaps;
import quiver.sight.FieldOfView;
import quiver.sight.Line;
import quiver.sight.LineOfSight;
import quiver.sight.Opacity;
import quiver.sight.Range;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * Finds the tiles that a ball, a ring, a cone or a beam reaches. Each method replaces the set that it is given, and returns it.
 *
 * <pre>{@code
 * try (Hits hits = tiles.in(areas.ball(x, y, 2, blast), Kinds.CREATURE)) {
 *     while (hits.next()) burn(hits.entity());
 * }
 * }</pre>
 *
 * <p>Opaque terrain stops an area as it stops sight and projectiles. Smoke and entities do not. A wall, which is a tile that
 * is neither transparent nor walkable, is left out unless {@link #withWalls} is used. An area that starts off the map is
 * empty. So is one aimed at its own start or at {@link Tile#NONE}, so a preview may follow the mouse anywhere.
 * Shapes follow the terrain as it is now, seen or not, and start from one tile: a large caster's other tiles may lie in its cone.
 *
 * <p>A shape costs about one {@link FieldOfView#cast}, and a beam its length. It allocates only for a radius greater than
 * any before. It keeps nothing that needs saving. Each thread needs its own.
 */
public final class Areas {
    private final Terrain terrain;
    private final Range range;
    private final DiagonalGaps gaps;
    private final boolean walls;
    private final FieldOfView fieldOfView;
    private final BitBlocks transparent;
    private final BitBlocks walkable;
    private final TileSet hole = new TileSet();

    /** Round areas that leave walls out, and pass between walls that meet only at a corner. */
    public Areas(Terrain terrain) {
        this(terrain, Range.CIRCLE, DiagonalGaps.OPEN, false);
    }

    private Areas(Terrain terrain, Range range, DiagonalGaps gaps, boolean walls) {
        this.terrain = terrain;
        this.range = Objects.requireNonNull(range, "range");
        this.gaps = Objects.requireNonNull(gaps, "gaps");
        this.walls = walls;
        fieldOfView = new FieldOfView(new Opacity(terrain, gaps));
        transparent = BitLayer.of(terrain.sightLayer()).blocks();
        walkable = BitLayer.of(terrain.walkLayer()).blocks();
    }

    /** A new one like this that measures every radius in another way. */
    public Areas withRange(Range newRange) {
        return new Areas(terrain, newRange, gaps, walls);
    }

    /** A new one like this with another rule for walls that meet only at a corner. */
    public Areas withDiagonalGaps(DiagonalGaps newGaps) {
        return new Areas(terrain, range, newGaps, walls);
    }

    /** A new one like this whose areas include the walls that stop them, as for a blast that breaks doors. */
    public Areas withWalls() {
        return new Areas(terrain, range, gaps, true);
    }

    /** The tiles within a radius of a centre, and the centre. A ball centred in a wall does not get out of it. */
    public TileSet ball(int x, int y, int radius, TileSet area) {
        checkRadius(radius);
        fieldOfView.cast(x, y, isWall(x, y) ? 0 : radius, range, area);
        return trimWalls(area);
    }

    /** The tiles of a ball that lie beyond an inner radius. With 0 that is all but the centre. */
    public TileSet ring(int x, int y, int innerRadius, int radius, TileSet area) {
        checkRadius(innerRadius);
        if (innerRadius > radius) {
            throw new IllegalArgumentException(
                    "A ring's inner radius must be at most its radius of " + radius + ", not " + innerRadius + ".");
        }
        fieldOfView.cast(x, y, innerRadius, range, hole);
        ball(x, y, radius, area).removeAll(hole);
        return area;
    }

    /**
     * The tiles within a radius that lie in a {@link Cone} from x,y towards a target, without x,y itself.
     *
     * @param degrees the whole angle from edge to edge, from 1 to 360
     */
    public TileSet cone(int x, int y, int targetX, int targetY, int radius, int degrees, TileSet area) {
        checkRadius(radius);
        Cone.checkAngle(degrees);
        if (!isAimed(x, y, targetX, targetY)) {
            area.clear();
            return area;
        }
        fieldOfView.cast(x, y, radius, range, area);
        Cone.narrow(area, x, y, targetX - x, targetY - y, degrees);
        area.remove(x, y);
        return trimWalls(area);
    }

    /**
     * The tiles of a projectile's {@linkplain LineOfSight#aim line} from x,y, without x,y itself. It goes on past the
     * target, as far as the radius or the first opaque tile.
     */
    public TileSet beam(int x, int y, int targetX, int targetY, int radius, TileSet area) {
        checkRadius(radius);
        coverReach(x, y, radius, area);
        if (isAimed(x, y, targetX, targetY)) {
            long line = LineOfSight.aim(terrain, x, y, targetX, targetY);
            for (int step = lastStep(x, y, line, radius, Integer.MAX_VALUE, walls); step > 0; step--) {
                area.add(x + Line.dx(line, step), y + Line.dy(line, step));
            }
        }
        return area;
    }

    /**
     * The {@link Tile} at which something thrown from x,y comes down, which is where to centre its ball. That is the target,
     * or the last tile of the beam towards it if that ends sooner, and never a wall that it meets. It is {@link Tile#NONE} if the
     * start is off the map or the target is {@code Tile.NONE}.
     */
    public int impact(int x, int y, int targetX, int targetY, int radius) {
        checkRadius(radius);
        if (!canAim(x, y, targetX, targetY)) {
            return Tile.NONE;
        }
        long line = LineOfSight.aim(terrain, x, y, targetX, targetY);
        int step = lastStep(x, y, line, radius, Line.length(line), false);
        return Tile.of(x + Line.dx(line, step), y + Line.dy(line, step));
    }

    private int lastStep(int x, int y, long line, int radius, int limit, boolean intoWall) {
        int fromX = x;
        int fromY = y;
        for (int step = 1; step <= limit; step++) {
            int toX = x + Line.dx(line, step);
            int toY = y + Line.dy(line, step);
            if (!terrain.contains(toX, toY)
                    || !range.contains(toX - x, toY - y, radius)
                    || isClosedGap(fromX, fromY, toX, toY)) {
                return step - 1;
            }
            if (!terrain.isTransparent(toX, toY)) {
                return intoWall || terrain.isWalkable(toX, toY) ? step : step - 1;
            }
            fromX = toX;
            fromY = toY;
        }
        return limit;
    }

    private boolean isClosedGap(int fromX, int fromY, int toX, int toY) {
        return gaps == DiagonalGaps.CLOSED
                && fromX != toX
                && fromY != toY
                && !terrain.isTransparent(fromX, toY)
                && !terrain.isTransparent(toX, fromY);
    }

    /** Empties a set. Sized by the radius alone, it does not grow again for another start or target. */
    private void coverReach(int x, int y, int radius, TileSet area) {
        int reach = Math.min(radius, Tile.MAX_SIDE);
        int across = Blocks.covering(2 * reach) + 1;
        area.clearToCover(
                Blocks.of(Math.max(x, reach) - reach),
                Blocks.of(Math.max(y, reach) - reach),
                Math.min(across, Blocks.covering(terrain.width())),
                Math.min(across, Blocks.covering(terrain.height())));
    }

    private TileSet trimWalls(TileSet area) {
        for (int blockY = area.minBlockY(); !walls && blockY <= area.maxBlockY(); blockY++) {
            for (int blockX = area.minBlockX(); blockX <= area.maxBlockX(); blockX++) {
                if (area.block(blockX, blockY) != 0) {
                    int block = transparent.indexOf(Blocks.tileX(blockX, 0), Blocks.tileY(blockY, 0));
                    area.removeBlock(blockX, blockY, ~(transparent.get(block) | walkable.get(block)));
                }
            }
        }
        return area;
    }

    private boolean isWall(int x, int y) {
        return !terrain.isTransparent(x, y) && !terrain.isWalkable(x, y);
    }

    private boolean isAimed(int x, int y, int targetX, int targetY) {
        return (x != targetX || y != targetY) && canAim(x, y, targetX, targetY);
    }

    private boolean canAim(int x, int y, int targetX, int targetY) {
        return terrain.contains(x, y) && Range.SQUARE.contains(targetX - x, targetY - y, Tile.MAX_SIDE);
    }

    private static void checkRadius(int radius) {
        if (radius < 0) {
            throw new IllegalArgumentException("An area's radius must be 0 or more, not " + radius + ".");
        }
    }
}
