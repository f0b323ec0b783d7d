package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Stamp.Outcome;

/**
 * Decides whether a level stays connected around a vault, by flooding a window of it before and after.
 *
 * <p>A way that crossed the site came and went by tiles beside the vault. If those that were connected in the window still
 * are, every such way has a detour, so a pass holds for the whole level. A cut is certain only if the window is the whole
 * level, since a detour may lie outside it.
 */
final class ConnectionCheck {
    private final VaultSite site;

    // The window in the level. All other coordinates here are from its corner.
    private final int left;
    private final int top;
    private final BitGrid before;
    private final BitGrid after;
    private final Pockets pockets;

    /** @param margin how far the window reaches past the vault, which must be further than its tunnels do */
    ConnectionCheck(VaultSite site, int margin) {
        this.site = site;
        Terrain terrain = site.level.terrain;
        left = Math.max(site.left - margin, 0);
        top = Math.max(site.top - margin, 0);
        int width = Math.min(site.left + site.vault.width + margin, terrain.width()) - left;
        int height = Math.min(site.top + site.vault.height + margin, terrain.height()) - top;
        before = new BitGrid(width, height);
        after = new BitGrid(width, height);
        pockets = new Pockets(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                before.setIf(x, y, site.level.isPassable(left + x, top + y));
                after.setIf(x, y, site.willBePassable(left + x, top + y));
            }
        }
        for (int tile : site.tunnels) {
            after.set(Tile.x(tile) - left, Tile.y(tile) - top);
        }
    }

    int area() {
        return before.width * before.height;
    }

    Outcome run() {
        IntArrayList border = border();
        return !isVaultReached(border) ? Outcome.UNREACHABLE : isCut(border) ? Outcome.CUTS_LEVEL : Outcome.PLACED;
    }

    /** The passable tiles of the level that touch the vault. */
    private IntArrayList border() {
        IntArrayList border = new IntArrayList();
        for (int tile : site.vault.tiles) {
            for (int side = 0; side < Sides.COUNT; side++) {
                int x = site.left + Tile.x(tile) + Sides.dx(side);
                int y = site.top + Tile.y(tile) + Sides.dy(side);
                if (!site.covers(x, y) && site.level.isPassable(x, y)) {
                    border.add(Tile.of(x - left, y - top));
                }
            }
        }
        return border;
    }

    /** Every tunnel ends at open ground of the level, so to reach one is enough. */
    private boolean isVaultReached(IntArrayList border) {
        pockets.begin(after);
        border.forEach(pockets::take);
        site.tunnels.forEach(tile -> pockets.take(Tile.of(Tile.x(tile) - left, Tile.y(tile) - top)));
        for (int tile : site.vault.tiles) {
            if (pockets.take(Tile.of(site.left + Tile.x(tile) - left, site.top + Tile.y(tile) - top)) > 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isCut(IntArrayList border) {
        Int2IntMap was = pocketsOf(border, before);
        Int2IntMap will = pocketsOf(border, after);
        return border.intStream().anyMatch(tile -> will.get(tile) != will.get(was.get(tile)));
    }

    /** For each tile of the border, the first of them that is in the same pocket. */
    private Int2IntMap pocketsOf(IntArrayList border, BitGrid passable) {
        Int2IntMap firsts = new Int2IntOpenHashMap();
        border.forEach(tile -> firsts.put(tile, tile));
        pockets.begin(passable);
        for (int first : border) {
            pockets.take(first);
            pockets.forEachTile((x, y) -> firsts.replace(Tile.of(x, y), first));
        }
        return firsts;
    }
}
