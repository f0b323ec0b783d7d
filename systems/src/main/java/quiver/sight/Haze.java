package quiver.sight;

import quiver.internal.tiles.Blocks;
import quiver.tiles.TileSet;

/**
 * Takes out of a view the tiles that are too dim to see. It walks the line to each tile behind the box of the dimming
 * tiles in view, and only as far as that line is in the box.
 */
final class Haze {
    private final Opacity opacity;

    // The viewer, the steps from it that stay on its own body, and the steps to the sides of the box.
    private int x;
    private int y;
    private int bodyFrom;
    private int bodyTo;
    private int left;
    private int top;
    private int right;
    private int bottom;

    Haze(Opacity opacity) {
        this.opacity = opacity;
    }

    /** @param size the side of the viewer, whose own tiles dim nothing */
    void dim(int x, int y, int radius, Range range, int size, TileSet dimming, TileSet view) {
        this.x = x;
        this.y = y;
        bodyFrom = -((size - 1) / 2);
        bodyTo = size / 2;
        if (!findBox(dimming, view)) {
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
                    int loss = lossOnTheWay(dx, dy, radius);
                    if (loss > 0 && !range.contains(dx, dy, radius - loss)) {
                        view.removeBlock(blockX, blockY, 1L << bit);
                    }
                }
            }
        }
    }

    private boolean findBox(TileSet dimming, TileSet view) {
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

    /** The dimming between the viewer and a tile, rounded up. It stops counting once the tile is surely lost. */
    private int lossOnTheWay(int dx, int dy, int radius) {
        boolean vertical = Math.abs(dy) > Math.abs(dx);
        int along = vertical ? dy : dx;
        int across = vertical ? dx : dy;
        int length = Math.abs(along);
        int low = vertical ? top : left;
        int high = vertical ? bottom : right;
        int lastStep = Math.min(along < 0 ? -low : high, length - 1);
        int halves = 0;
        for (int step = Math.max(along < 0 ? -high : low, 1);
                step <= lastStep && halves <= 2 * (radius - length);
                step++) {
            // The line is on the edge between two tiles if this divides exactly.
            int crossing = 2 * step * Math.abs(across) + length;
            int column = crossing / (2 * length);
            int otherColumn = column * 2 * length == crossing ? column - 1 : column;
            int line = step * Integer.signum(along);
            int dimming = dimming(vertical, line, column * Integer.signum(across));
            halves += dimming
                    + (otherColumn == column ? dimming : dimming(vertical, line, otherColumn * Integer.signum(across)));
        }
        return (halves + 1) / 2;
    }

    private int dimming(boolean vertical, int along, int across) {
        if (Math.min(along, across) >= bodyFrom && Math.max(along, across) <= bodyTo) {
            return 0;
        }
        return vertical ? opacity.dimming(x + across, y + along) : opacity.dimming(x + along, y + across);
    }
}
