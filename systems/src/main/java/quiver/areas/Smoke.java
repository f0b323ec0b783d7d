package quiver.areas;

import quiver.internal.tiles.Blocks;
import quiver.sight.Opacity;
import quiver.tiles.TileSet;

/** One layer's {@linkplain Opacity#changeSmokeShare share} of the smoke on each tile. */
final class Smoke {
    private final Opacity opacity;
    private final int amountPerTile;
    private final byte[] added;
    private final TileSet addedTo;

    Smoke(Opacity opacity, int amountPerTile) {
        this.opacity = opacity;
        this.amountPerTile = amountPerTile;
        added = new byte[opacity.terrain().width() * opacity.terrain().height()];
        addedTo = new TileSet(opacity.terrain().width(), opacity.terrain().height());
    }

    /** Follows every amount. The order is fixed, because sight recasts views in the order in which they became stale. */
    void follow(AmountGrid grid) {
        grid.sortActive();
        for (int place = 0; place < grid.activeCount(); place++) {
            int blockX = grid.blockX(place);
            int blockY = grid.blockY(place);
            long tiles = grid.atLeast(place, amountPerTile) | addedTo.block(blockX, blockY);
            for (; tiles != 0; tiles &= tiles - 1) {
                int x = Blocks.tileX(blockX, Long.numberOfTrailingZeros(tiles));
                int y = Blocks.tileY(blockY, Long.numberOfTrailingZeros(tiles));
                follow(x, y, grid.get(x, y));
            }
        }
    }

    void follow(int x, int y, int amount) {
        int share = Math.min(amount / amountPerTile, Opacity.SOLID);
        opacity.changeSmokeShare(x, y, added(x, y), share);
        setAdded(x, y, share);
    }

    int added(int x, int y) {
        return Byte.toUnsignedInt(added[y * opacity.terrain().width() + x]);
    }

    /** Changes the record alone, as a load must: sight restores the smoke itself. */
    void setAdded(int x, int y, int smoke) {
        added[y * opacity.terrain().width() + x] = (byte) smoke;
        if (smoke == 0) {
            addedTo.remove(x, y);
        } else {
            addedTo.add(x, y);
        }
    }
}
