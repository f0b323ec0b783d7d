package quiver.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** Lists the entities on many tiles, a block at a time, looking only at tiles where a wanted kind is present. */
final class AreaSearch {
    /** A squared radius that leaves no tile out. */
    static final long UNLIMITED = Long.MAX_VALUE;

    private static final int FEW_BLOCKS = 64;
    private static final int BLOCKS_PER_ENTITY = 4;

    private final PileSearch pile;
    private final Piles piles;
    private final KindLists kindLists;

    AreaSearch(PileSearch pile, KindLists kindLists) {
        this.pile = pile;
        this.piles = pile.piles;
        this.kindLists = kindLists;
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
        if (hasFewEntities(kinds, Blocks.between(Blocks.of(minX), Blocks.of(minY), Blocks.of(maxX), Blocks.of(maxY)))) {
            addSpotsBetween(minX, minY, maxX, maxY, x, y, radiusSquared, kinds, hits);
            replaceSpotsWithEntities(kinds, hits);
            return;
        }
        for (int blockY = Blocks.of(minY); blockY <= Blocks.of(maxY); blockY++) {
            long rows = Blocks.rowsBetween(blockY, minY, maxY);
            for (int blockX = Blocks.of(minX); blockX <= Blocks.of(maxX); blockX++) {
                long tiles = presence(kinds, blockX, blockY) & rows & Blocks.columnsBetween(blockX, minX, maxX);
                collectBlock(blockX, blockY, withinRadius(blockX, blockY, tiles, x, y, radiusSquared), kinds, hits);
            }
        }
    }

    void collect(TileSet set, long kinds, Hits hits) {
        if (hasFewEntities(kinds, Blocks.between(set.minBlockX(), set.minBlockY(), set.maxBlockX(), set.maxBlockY()))) {
            addSpotsIn(set, kinds, hits);
            replaceSpotsWithEntities(kinds, hits);
            return;
        }
        for (int blockY = Math.max(set.minBlockY(), 0); blockY <= lastBlockY(set); blockY++) {
            for (int blockX = Math.max(set.minBlockX(), 0); blockX <= lastBlockX(set); blockX++) {
                collectBlock(blockX, blockY, set.block(blockX, blockY) & presence(kinds, blockX, blockY), kinds, hits);
            }
        }
    }

    private void collectBlock(int blockX, int blockY, long tiles, long kinds, Hits hits) {
        int block = piles.block(blockX, blockY);
        for (; tiles != 0; tiles &= tiles - 1) {
            pile.collect(piles.cell(TileCells.spotIn(block, Long.numberOfTrailingZeros(tiles))), kinds, hits);
        }
    }

    /** Whether looking at every entity of these kinds beats looking at this many blocks. */
    private boolean hasFewEntities(long kinds, int blocks) {
        return blocks > FEW_BLOCKS && kindLists.count(kinds) < blocks / BLOCKS_PER_ENTITY;
    }

    private void addSpotsIn(TileSet set, long kinds, Hits hits) {
        for (long rest = kindLists.present(kinds); rest != 0; rest &= rest - 1) {
            IntArrayList ofKind = kindLists.ofLowest(rest);
            for (int i = 0; i < ofKind.size(); i++) {
                int entity = ofKind.getInt(i);
                int corner = piles.tile(entity);
                for (int tile = corner; tile != Tile.NONE; tile = piles.nextTile(entity, corner, tile)) {
                    if (set.contains(Tile.x(tile), Tile.y(tile))) {
                        hits.add(piles.spot(tile));
                    }
                }
            }
        }
    }

    private void addSpotsBetween(
            int minX, int minY, int maxX, int maxY, int x, int y, long radiusSquared, long kinds, Hits hits) {
        for (long rest = kindLists.present(kinds); rest != 0; rest &= rest - 1) {
            IntArrayList ofKind = kindLists.ofLowest(rest);
            for (int i = 0; i < ofKind.size(); i++) {
                int entity = ofKind.getInt(i);
                int corner = piles.tile(entity);
                for (int tile = corner; tile != Tile.NONE; tile = piles.nextTile(entity, corner, tile)) {
                    if (Tile.isOnMap(Tile.x(tile) - minX, Tile.y(tile) - minY, maxX - minX + 1, maxY - minY + 1)
                            && (radiusSquared == UNLIMITED
                                    || distanceSquared(Tile.x(tile), Tile.y(tile), x, y) <= radiusSquared)) {
                        hits.add(piles.spot(tile));
                    }
                }
            }
        }
    }

    /** Sorting the spots puts them in the order in which a search by blocks would have met them. */
    private void replaceSpotsWithEntities(long kinds, Hits hits) {
        int spots = hits.sortDistinct();
        for (int i = 0; i < spots; i++) {
            pile.collect(piles.cell(hits.get(i)), kinds, hits);
        }
        hits.dropFirst(spots);
    }

    private long presence(long kinds, int blockX, int blockY) {
        return piles.presence(kinds, piles.block(blockX, blockY));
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

    static long distanceSquared(int tileX, int tileY, int x, int y) {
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
