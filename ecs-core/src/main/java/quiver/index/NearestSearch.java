package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * Finds the entity nearest to a tile of the map. It looks in squares of doubling size, until that would cost more than
 * looking at every entity of the wanted kinds.
 *
 * <p>A <i>candidate</i> is a squared distance in the high half of a long and a {@link Tile} in the low half, so
 * candidates compare by distance and then in reading order.
 *
 * <p>A search starts from the square from x,y to x+span,y+span, which is the excepted entity's, or else one tile.
 */
final class NearestSearch {
    private static final int FIRST_REACH = 8;
    private static final int ANY_DISTANCE = 2 * Tile.MAX_SIDE;

    private final PileSearch pile;
    private final Piles piles;
    private final KindLists kindLists;

    NearestSearch(PileSearch pile, KindLists kindLists) {
        this.pile = pile;
        this.piles = pile.piles;
        this.kindLists = kindLists;
    }

    int within(int radius, int x, int y, long kinds, int except) {
        return search(null, Math.min(radius, ANY_DISTANCE), x, y, kinds, except);
    }

    int in(TileSet set, int x, int y, long kinds, int except) {
        return set.minBlockY() > set.maxBlockY() ? Piles.NONE : search(set, ANY_DISTANCE, x, y, kinds, except);
    }

    private int search(@Nullable TileSet set, int radius, int x, int y, long kinds, int except) {
        int span = piles.size(except) - 1;
        int minX = Math.max(set == null ? Blocks.of(x - radius) : set.minBlockX(), 0);
        int minY = Math.max(set == null ? Blocks.of(y - radius) : set.minBlockY(), 0);
        int maxX = Math.min(set == null ? Blocks.of(x + span + radius) : set.maxBlockX(), Blocks.of(piles.width - 1));
        int maxY = Math.min(set == null ? Blocks.of(y + span + radius) : set.maxBlockY(), Blocks.of(piles.height - 1));
        for (int reach = FIRST_REACH; ; reach *= 2) {
            int left = Math.max(Blocks.of(x - reach), minX);
            int top = Math.max(Blocks.of(y - reach), minY);
            int right = Math.min(Blocks.of(x + span + reach), maxX);
            int bottom = Math.min(Blocks.of(y + span + reach), maxY);
            if (reach > FIRST_REACH && kindLists.count(kinds) < Blocks.between(left, top, right, bottom)) {
                return entityOf(bestOfRosters(set, x, y, span, kinds, except, beyond(radius)), radius, kinds, except);
            }
            boolean isLast = ((left ^ minX) | (top ^ minY) | (right ^ maxX) | (bottom ^ maxY)) == 0;
            int searched = isLast ? radius : Math.min(reach, radius);
            long best = beyond(searched);
            for (int blockY = top; blockY <= bottom; blockY++) {
                for (int blockX = left; blockX <= right; blockX++) {
                    long tiles = piles.presence(kinds, piles.block(blockX, blockY));
                    tiles &= set == null ? -1 : set.block(blockX, blockY);
                    best = bestInBlock(blockX, blockY, tiles, x, y, span, kinds, except, best);
                }
            }
            if (isLast || best < beyond(searched)) {
                return entityOf(best, searched, kinds, except);
            }
        }
    }

    private long bestOfRosters(@Nullable TileSet set, int x, int y, int span, long kinds, int except, long best) {
        for (long rest = kindLists.present(kinds); rest != 0; rest &= rest - 1) {
            IntArrayList ofKind = kindLists.ofLowest(rest);
            for (int i = 0; i < ofKind.size(); i++) {
                int entity = ofKind.getInt(i);
                int corner = piles.tile(entity);
                for (int tile = corner; tile != Tile.NONE; tile = piles.nextTile(entity, corner, tile)) {
                    long candidate = candidate(Tile.x(tile), Tile.y(tile), x, y, span);
                    if (candidate < best
                            && entity != except
                            && (set == null || set.contains(Tile.x(tile), Tile.y(tile)))
                            && pile.accepts(entity)) {
                        best = candidate;
                    }
                }
            }
        }
        return best;
    }

    // Presence proves a match, so the pile is read only under a filter, or in the square, where any excepted entity is.
    private long bestInBlock(
            int blockX, int blockY, long tiles, int x, int y, int span, long kinds, int except, long best) {
        for (; tiles != 0; tiles &= tiles - 1) {
            int bit = Long.numberOfTrailingZeros(tiles);
            int tileX = Blocks.tileX(blockX, bit);
            int tileY = Blocks.tileY(blockY, bit);
            long candidate = candidate(tileX, tileY, x, y, span);
            if (pile.filter == null && candidate >= beyond(0)) {
                best = Math.min(best, candidate);
            } else if (candidate < best && firstOn(candidate, kinds, except) != Piles.NONE) {
                best = candidate;
            }
        }
        return best;
    }

    private int entityOf(long candidate, int radius, long kinds, int except) {
        return candidate < beyond(radius) ? firstOn(candidate, kinds, except) : Piles.NONE;
    }

    private int firstOn(long candidate, long kinds, int except) {
        return pile.first(piles.cell(piles.spot((int) candidate)), kinds, except);
    }

    private static long candidate(int tileX, int tileY, int x, int y, int span) {
        if (span != 0) {
            x = Math.max(x, Math.min(tileX, x + span));
            y = Math.max(y, Math.min(tileY, y + span));
        }
        return AreaSearch.distanceSquared(tileX, tileY, x, y) << Integer.SIZE | Piles.tileAt(tileX, tileY);
    }

    /** The least candidate that is outside a radius. */
    private static long beyond(int radius) {
        return ((long) radius * radius + 1) << Integer.SIZE;
    }
}
