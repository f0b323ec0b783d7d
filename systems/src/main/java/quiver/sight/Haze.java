package quiver.sight;

import quiver.internal.tiles.Blocks;
import quiver.tiles.TileSet;

/**
 * Takes out of a view the tiles that are too dim to see. It walks the line to each tile behind the box of the dimming
 * tiles in view, and only as far as that line is in the box.
 */
final class Haze {
    private final Opacity opacity;

    // The steps from the viewer to the sides of the box.
    private int left;
    private int top;
    private int right;
    private int bottom;

    Haze(Opacity opacity) {
        this.opacity = opacity;
    }

    /** @param size the side of the viewer, whose own tiles dim nothing */
    void dim(int x, int y, int radius, Range range, int size, TileSet dimming, TileSet view) {
        if (!findBox(x, y, dimming, view)) {
            return;
        }
        // A tile is behind the box only if the rectangle between it and the viewer overlaps the box.
        int minX = left > 0 ? x + left : Blocks.tileX(view.minBlockX(), 0);
        int maxX = right < 0 ? x + right : Blocks.tileX(view.maxBlockX(), 7);
        int minY = top > 0 ? y + top : Blocks.tileY(view.minBlockY(), 0);
        int maxY = bottom < 0 ? y + bottom : Blocks.tileY(view.maxBlockY(), 63);
        for (int blockY = Blocks.of(minY); blockY <= Blocks.of(maxY); blockY++) {
            for (int blockX = Blocks.of(minX); blockX <= Blocks.of(maxX); blockX++) {
                long behind = Blocks.columnsBetween(blockX, minX, maxX) & Blocks.rowsBetween(blockY, minY, maxY);
                for (long tiles = view.block(blockX, blockY) & behind; tiles != 0; tiles &= tiles - 1) {
                    int bit = Long.numberOfTrailingZeros(tiles);
                    int dx = Blocks.tileX(blockX, bit) - x;
                    int dy = Blocks.tileY(blockY, bit) - y;
                    int loss = lossInBox(x, y, size, dx, dy, radius);
                    if (loss > 0 && !range.contains(dx, dy, radius - loss)) {
                        view.removeBlock(blockX, blockY, 1L << bit);
                    }
                }
            }
        }
    }

    /** Whether a tile that rays reach from a viewer of one tile is too dim for a circular range. */
    static boolean hides(Opacity opacity, int x, int y, int dx, int dy, int radius) {
        return !Range.CIRCLE.contains(dx, dy, radius - loss(opacity, x, y, 1, dx, dy, 1, radius, radius));
    }

    private boolean findBox(int x, int y, TileSet dimming, TileSet view) {
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        bottom = Integer.MIN_VALUE;
        for (int blockY = view.minBlockY(); blockY <= view.maxBlockY(); blockY++) {
            for (int blockX = view.minBlockX(); blockX <= view.maxBlockX(); blockX++) {
                long tiles = dimming.block(blockX, blockY);
                if (tiles != 0) {
                    long columns = Blocks.transposed(tiles);
                    left = Math.min(left, 8 * blockX + Long.numberOfTrailingZeros(columns) / 8 - x);
                    right = Math.max(right, 8 * blockX + 7 - Long.numberOfLeadingZeros(columns) / 8 - x);
                    top = Math.min(top, 8 * blockY + Long.numberOfTrailingZeros(tiles) / 8 - y);
                    bottom = Math.max(bottom, 8 * blockY + 7 - Long.numberOfLeadingZeros(tiles) / 8 - y);
                }
            }
        }
        return left <= right;
    }

    private int lossInBox(int x, int y, int size, int dx, int dy, int radius) {
        boolean vertical = Math.abs(dy) > Math.abs(dx);
        int low = vertical ? top : left;
        int high = vertical ? bottom : right;
        boolean backwards = (vertical ? dy : dx) < 0;
        return loss(opacity, x, y, size, dx, dy, backwards ? -high : low, backwards ? -low : high, radius);
    }

    /** The dimming on some steps of the line to a tile, rounded up. It stops counting once the tile is surely lost. */
    private static int loss(
            Opacity opacity, int x, int y, int size, int dx, int dy, int fromStep, int toStep, int radius) {
        boolean vertical = Math.abs(dy) > Math.abs(dx);
        int along = vertical ? dy : dx;
        int across = vertical ? dx : dy;
        int length = Math.abs(along);
        int lastStep = Math.min(toStep, length - 1);
        int halves = 0;
        for (int step = Math.max(fromStep, 1); step <= lastStep && halves <= 2 * (radius - length); step++) {
            // The line is on the edge between two tiles if this divides exactly.
            int crossing = 2 * step * Math.abs(across) + length;
            int column = crossing / (2 * length);
            int line = step * Integer.signum(along);
            int aside = column * Integer.signum(across);
            int dimming = dimming(opacity, x, y, size, vertical, line, aside);
            halves += column * 2 * length == crossing
                    ? dimming + dimming(opacity, x, y, size, vertical, line, aside - Integer.signum(across))
                    : 2 * dimming;
        }
        return (halves + 1) / 2;
    }

    private static int dimming(Opacity opacity, int x, int y, int size, boolean vertical, int along, int across) {
        boolean onOwnBody = Math.min(along, across) >= -((size - 1) / 2) && Math.max(along, across) <= size / 2;
        if (onOwnBody) {
            return 0;
        }
        return vertical ? opacity.dimming(x + across, y + along) : opacity.dimming(x + along, y + across);
    }
}
