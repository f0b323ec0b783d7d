package quiver.sight;

import java.util.stream.IntStream;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * The tiles whose centres lie within an angle, edges included. A cone faces along any step but 0,0, such as the one to a
 * target, and always holds its own tile. The arithmetic is in whole numbers, and nothing allocates.
 *
 * <pre>{@code
 * fieldOfView.cast(x, y, 6, flames);
 * Cone.narrow(flames, x, y, targetX - x, targetY - y, 90);
 * }</pre>
 */
public final class Cone {
    /** The angle that holds every tile. */
    public static final int ALL_ROUND = 360;

    private static final int HALF_TURN = 180;

    /** The cosine of half of each angle, times 2^30. */
    private static final long[] COSINES = IntStream.rangeClosed(0, ALL_ROUND)
            .mapToLong(degrees -> Math.round(StrictMath.cos(degrees * Math.PI / ALL_ROUND) * (1 << 30)))
            .toArray();

    private Cone() {}

    /**
     * Whether a tile this far from the cone's own is in it.
     *
     * @param degrees the whole angle from edge to edge, from 1 to 360
     */
    public static boolean contains(int dx, int dy, int facingDx, int facingDy, int degrees) {
        checkFacing(facingDx, facingDy);
        checkAngle(degrees);
        long ahead = ((long) dx * facingDx + (long) dy * facingDy) * sine(degrees);
        long aside = Math.abs((long) dy * facingDx - (long) dx * facingDy) * COSINES[degrees];
        return ahead >= aside;
    }

    /** Removes the tiles that are outside a cone from tile x,y, at the cost of the set's blocks. */
    public static void narrow(TileSet tiles, int x, int y, int facingDx, int facingDy, int degrees) {
        checkFacing(facingDx, facingDy);
        checkAngle(degrees);
        if (degrees == ALL_ROUND) {
            return;
        }
        long aheadX = facingDx * sine(degrees);
        long aheadY = facingDy * sine(degrees);
        long asideX = -facingDy * COSINES[degrees];
        long asideY = facingDx * COSINES[degrees];
        for (int blockY = tiles.minBlockY(); blockY <= tiles.maxBlockY(); blockY++) {
            for (int blockX = tiles.minBlockX(); blockX <= tiles.maxBlockX(); blockX++) {
                if (tiles.block(blockX, blockY) != 0) {
                    int dx = Blocks.tileX(blockX, 0) - x;
                    int dy = Blocks.tileY(blockY, 0) - y;
                    long left = halfPlane(aheadX + asideX, aheadY + asideY, dx, dy);
                    long right = halfPlane(aheadX - asideX, aheadY - asideY, dx, dy);
                    tiles.removeBlock(blockX, blockY, ~(degrees <= HALF_TURN ? left & right : left | right));
                }
            }
        }
    }

    /** Refuses an angle that is not from 1 to 360 degrees. */
    public static void checkAngle(int degrees) {
        if (degrees < 1 || degrees > ALL_ROUND) {
            throw new IllegalArgumentException("A cone's angle must be from 1 to 360 degrees, not " + degrees + ".");
        }
    }

    static void checkFacing(int dx, int dy) {
        if ((dx | dy) == 0 || !Range.SQUARE.contains(dx, dy, Tile.MAX_SIDE)) {
            throw new IllegalArgumentException("A facing must be a step other than 0,0, of at most " + Tile.MAX_SIDE
                    + " tiles each way, not " + dx + "," + dy + ".");
        }
    }

    private static long sine(int degrees) {
        return COSINES[Math.abs(HALF_TURN - degrees)];
    }

    /** The tiles of the block that starts at dx,dy for which a * dx + b * dy is 0 or more. */
    private static long halfPlane(long a, long b, int dx, int dy) {
        long atCorner = a * dx + b * dy;
        if (atCorner + 7 * (Math.min(a, 0) + Math.min(b, 0)) >= 0) {
            return -1;
        }
        if (atCorner + 7 * (Math.max(a, 0) + Math.max(b, 0)) < 0) {
            return 0;
        }
        long outside = 0;
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                outside |= (atCorner + b * row + a * column) >>> 63 << (8 * row + column);
            }
        }
        return ~outside;
    }
}
