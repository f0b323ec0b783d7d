package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** Searches many tiles, a block at a time, looking only at tiles where a wanted kind is present. */
final class AreaSearch {
    /** A squared radius that leaves no tile out. */
    static final long UNLIMITED = Long.MAX_VALUE;

    private static final int FIRST_REACH = 8;
    private static final long NO_CANDIDATE = Long.MAX_VALUE;

    private final PileSearch pile;
    private final Piles piles;
    private final Rosters rosters;

    AreaSearch(PileSearch pile, Rosters rosters) {
        this.pile = pile;
        this.piles = pile.piles;
        this.rosters = rosters;
    }

    /** Collects from a rectangle, cut to the map, the tiles within a squared radius of x,y. */
    void collect(
            long left, long top, long right, long bottom, int x, int y, long radiusSquared, long kinds, Hits hits) {
        int minX = clipMin(left);
        int minY = clipMin(top);
        int maxX = clipMax(right, piles.width);
        int maxY = clipMax(bottom, piles.height);
        if (minX > maxX || minY > maxY) {
            return;
        }
        for (int blockY = Blocks.of(minY); blockY <= Blocks.of(maxY); blockY++) {
            long rows = Blocks.rowsBetween(blockY, minY, maxY);
            for (int blockX = Blocks.of(minX); blockX <= Blocks.of(maxX); blockX++) {
                long tiles = piles.presence(kinds, blockX, blockY) & rows & Blocks.columnsBetween(blockX, minX, maxX);
                collectBlock(blockX, blockY, withinRadius(blockX, blockY, tiles, x, y, radiusSquared), kinds, hits);
            }
        }
    }

    void collect(TileSet set, long kinds, Hits hits) {
        for (int blockY = Math.max(set.minBlockY(), 0); blockY <= lastBlockY(set); blockY++) {
            for (int blockX = Math.max(set.minBlockX(), 0); blockX <= lastBlockX(set); blockX++) {
                collectBlock(
                        blockX, blockY, set.block(blockX, blockY) & piles.presence(kinds, blockX, blockY), kinds, hits);
            }
        }
    }

    int nearest(TileSet set, int x, int y, long kinds, int except) {
        long best = NO_CANDIDATE;
        for (int blockY = Math.max(set.minBlockY(), 0); blockY <= lastBlockY(set); blockY++) {
            for (int blockX = Math.max(set.minBlockX(), 0); blockX <= lastBlockX(set); blockX++) {
                long tiles = set.block(blockX, blockY) & piles.presence(kinds, blockX, blockY);
                best = bestInBlock(blockX, blockY, tiles, x, y, kinds, except, best);
            }
        }
        return entityOf(best, kinds, except);
    }

    /** Looks in squares of doubling size, until that would cost more than looking at every entity of these kinds. */
    int nearest(int x, int y, int radius, long kinds, int except) {
        int limit = Math.min(radius, 2 * Tile.MAX_SIDE);
        int population = rosters.count(kinds);
        for (int reach = Math.min(FIRST_REACH, limit); ; reach = Math.min(2 * reach, limit)) {
            boolean fewEntities = population < Blocks.covering(2 * reach) * Blocks.covering(2 * reach);
            int searched = fewEntities ? limit : reach;
            long bound = candidate((long) searched * searched + 1, 0, 0);
            long best = fewEntities
                    ? bestOfRosters(x, y, kinds, except, bound)
                    : bestInSquare(x, y, reach, kinds, except, bound);
            if (best < bound) {
                return entityOf(best, kinds, except);
            }
            if (searched == limit) {
                return Piles.NONE;
            }
        }
    }

    private long bestInSquare(int x, int y, int reach, long kinds, int except, long best) {
        int lastBlockX = Blocks.of(clipMax(x + reach, piles.width));
        int lastBlockY = Blocks.of(clipMax(y + reach, piles.height));
        for (int blockY = Blocks.of(clipMin(y - reach)); blockY <= lastBlockY; blockY++) {
            for (int blockX = Blocks.of(clipMin(x - reach)); blockX <= lastBlockX; blockX++) {
                best = bestInBlock(blockX, blockY, piles.presence(kinds, blockX, blockY), x, y, kinds, except, best);
            }
        }
        return best;
    }

    private long bestOfRosters(int x, int y, long kinds, int except, long best) {
        for (long rest = rosters.present(kinds); rest != 0; rest &= rest - 1) {
            IntArrayList roster = rosters.ofLowest(rest);
            for (int i = 0; i < roster.size(); i++) {
                int entity = roster.getInt(i);
                long candidate = candidate(piles.x(entity), piles.y(entity), x, y);
                if (candidate < best && entity != except && pile.accepts(entity)) {
                    best = candidate;
                }
            }
        }
        return best;
    }

    // Presence proves a match, so the pile is read only under a filter, or at x,y, where any excepted entity is.
    private long bestInBlock(int blockX, int blockY, long tiles, int x, int y, long kinds, int except, long best) {
        for (; tiles != 0; tiles &= tiles - 1) {
            int bit = Long.numberOfTrailingZeros(tiles);
            int tileX = Blocks.tileX(blockX, bit);
            int tileY = Blocks.tileY(blockY, bit);
            long candidate = candidate(tileX, tileY, x, y);
            if (pile.filter == null && ((tileX ^ x) | (tileY ^ y)) != 0) {
                best = Math.min(best, candidate);
            } else if (candidate < best && pile.first(piles.takenCell(tileX, tileY), kinds, except) != Piles.NONE) {
                best = candidate;
            }
        }
        return best;
    }

    private void collectBlock(int blockX, int blockY, long tiles, long kinds, Hits hits) {
        for (; tiles != 0; tiles &= tiles - 1) {
            int bit = Long.numberOfTrailingZeros(tiles);
            pile.collect(piles.takenCell(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit)), kinds, hits);
        }
    }

    private static long withinRadius(int blockX, int blockY, long tiles, int x, int y, long radiusSquared) {
        long inside = tiles;
        for (long rest = radiusSquared == UNLIMITED ? 0 : tiles; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            long slack = radiusSquared - distanceSquared(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit), x, y);
            inside ^= slack >>> 63 << bit;
        }
        return inside;
    }

    private int entityOf(long candidate, long kinds, int except) {
        int tile = (int) candidate;
        return candidate == NO_CANDIDATE
                ? Piles.NONE
                : pile.first(piles.cell(Tile.x(tile), Tile.y(tile)), kinds, except);
    }

    private static long candidate(int tileX, int tileY, int x, int y) {
        return candidate(distanceSquared(tileX, tileY, x, y), tileX, tileY);
    }

    /** Candidates compare by distance, and then in reading order. */
    private static long candidate(long distanceSquared, int tileX, int tileY) {
        return distanceSquared << 32 | Tile.of(tileX, tileY);
    }

    private static long distanceSquared(int tileX, int tileY, int x, int y) {
        long dx = (long) tileX - x;
        long dy = (long) tileY - y;
        return dx * dx + dy * dy;
    }

    private int lastBlockX(TileSet set) {
        return Math.min(set.maxBlockX(), Blocks.of(piles.width - 1));
    }

    private int lastBlockY(TileSet set) {
        return Math.min(set.maxBlockY(), Blocks.of(piles.height - 1));
    }

    private static int clipMin(long coordinate) {
        return (int) Math.min(Math.max(coordinate, 0), Tile.MAX_SIDE);
    }

    private static int clipMax(long coordinate, int side) {
        return (int) Math.max(Math.min(coordinate, side - 1), -1);
    }
}
