package quiver.sight;

import static quiver.sight.LightSources.COLOUR;
import static quiver.sight.LightSources.FALLOFF;
import static quiver.sight.LightSources.FLICKER;
import static quiver.sight.LightSources.QUEUED;
import static quiver.sight.LightSources.RADIUS;
import static quiver.sight.LightSources.SIZE;
import static quiver.sight.LightSources.SLOT;
import static quiver.sight.LightSources.SUMMED;
import static quiver.sight.LightSources.TILE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import org.jspecify.annotations.Nullable;
import quiver.internal.parallel.SafeToRead;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * The sum of all lights on each tile. Each source keeps the tiles that it lit, so when it changes, exactly what it added
 * is subtracted, and it waits in a queue until the next read casts it again. Only open tiles and a source's own are
 * summed, since a wall takes its light from the tile in front of it.
 */
@SafeToRead
final class LightMap implements Opacity.Listener {
    /** Hears of each box of tiles in which light may have changed, whether or not anything has been read since. */
    interface Listener {
        void lightChanged(int left, int top, int right, int bottom);
    }

    private static final int BLOCK_TILES = 64;

    final LightSources sources;

    private final Listener listener;
    private FieldOfView fieldOfView;
    private final BitLayer bare;
    private @Nullable Opacity opacity;
    private final int blocksWide;

    /** The {@link Channels} of each tile, block by block, and within a block in the order of its bits. */
    private final long[] sums;

    private final int[] sourcesByBlock;
    private final ViewStore litTiles = new ViewStore();
    private final TileSet shortView = new TileSet();
    private final TileSet longView = new TileSet();
    private final IntArrayList queue = new IntArrayList();
    private final IntArrayList nearby = new IntArrayList();
    private volatile boolean stale;
    private long casts;

    LightMap(Terrain terrain, Listener listener) {
        this.listener = listener;
        sources = new LightSources(terrain);
        fieldOfView = new FieldOfView(terrain);
        fieldOfView.makeRoomIn(shortView, ShortSight.MAX_RADIUS);
        bare = BitLayer.of(terrain.sightLayer());
        blocksWide = Blocks.covering(terrain.width());
        sourcesByBlock = new int[blocksWide * Blocks.covering(terrain.height())];
        sums = new long[sourcesByBlock.length * BLOCK_TILES];
        sources.arrays.beforeGrowing(capacity -> {
            queue.ensureCapacity(capacity);
            nearby.ensureCapacity(capacity);
        });
    }

    /** Adds a source that is nowhere yet. */
    int add(int colour, int radius, int falloff, int flicker) {
        int source = sources.add();
        describe(source, colour, radius, falloff, flicker);
        return source;
    }

    void change(int source, int colour, int radius, int falloff, int flicker) {
        int tile = sources.get(source, TILE);
        int size = sources.get(source, SIZE);
        move(source, Tile.NONE, size);
        litTiles.free(sources.get(source, SLOT), blocksFor(sources.get(source, RADIUS)));
        describe(source, colour, radius, falloff, flicker);
        move(source, tile, size);
    }

    void remove(int source) {
        move(source, Tile.NONE, 1);
        litTiles.free(sources.get(source, SLOT), blocksFor(sources.get(source, RADIUS)));
        sources.remove(source);
    }

    /** Moves a source to a {@link Tile}, or to none, at the centre of a body with this many tiles a side. */
    void move(int source, int tile, int size) {
        int from = sources.get(source, TILE);
        if (from != tile || size != sources.get(source, SIZE)) {
            invalidate(source);
            sources.grid.move(source, sources.get(source, RADIUS), from, tile);
            sources.set(source, TILE, tile);
            sources.set(source, SIZE, size);
            announce(source);
        }
    }

    /** Makes room for more sources, given how many will have each radius. */
    void reserve(Long2IntMap countByRadius) {
        sources.arrays.cover(
                sources.count() + countByRadius.values().intStream().sum());
        litTiles.reserve(countByRadius.long2IntEntrySet().stream()
                .mapToLong(each -> ViewStore.lengthOf(each.getIntValue(), blocksFor((int) each.getLongKey())))
                .sum());
    }

    /** Has light stopped by all that stops sight, and not by the terrain alone. */
    void castThrough(Opacity opacity) {
        this.opacity = opacity;
        fieldOfView = new FieldOfView(opacity);
        opacity.addWeakListener(this);
        allChanged();
    }

    /** The tiles that let light through. Any other is lit as a wall is. */
    BitLayer open() {
        return opacity == null ? bare : opacity.transparent();
    }

    @Override
    public void tileChanged(int x, int y) {
        // A new wall takes its light from its neighbours, even where no source reaches it.
        listener.lightChanged(x, y, x, y);
        sources.grid.collectAround(x, y, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int source = nearby.getInt(i);
            if (LineOfSight.isWithin(x - sources.x(source), y - sources.y(source), sources.get(source, RADIUS))) {
                invalidate(source);
            }
        }
    }

    @Override
    public void allChanged() {
        for (int source = 0; source < sources.limit(); source++) {
            if (sources.get(source, TILE) != Tile.NONE) {
                invalidate(source);
            }
        }
    }

    /** Casts the sources that wait. Of several threads that read at once, the first does it and the others wait. */
    void update() {
        if (stale) {
            castQueued();
        }
    }

    /** The {@link Channels} of a tile of the map, after {@link #update}. */
    long sum(int x, int y) {
        int block = Blocks.of(y) * blocksWide + Blocks.of(x);
        return isCrowded(x, y) ? sumOneByOne(x, y) : sums[block * BLOCK_TILES + Blocks.bitIndex(x, y)];
    }

    /** Whether so many sources reach the block of a tile of the map that its sums may have overflowed. */
    boolean isCrowded(int x, int y) {
        return sourcesByBlock[Blocks.of(y) * blocksWide + Blocks.of(x)] > Channels.MOST_SUMMED;
    }

    /** What a source adds to a tile that it lights. */
    long share(int source, int x, int y) {
        int weight = Falloff.weight(
                x - sources.x(source),
                y - sources.y(source),
                sources.get(source, RADIUS),
                sources.get(source, FALLOFF));
        return Channels.scaled(Channels.of(sources.get(source, COLOUR)), weight);
    }

    /** Replaces a set with the tiles that a source lights, after {@link #update}. */
    void litBy(int source, TileSet into) {
        litTiles.read(sources.get(source, SLOT), into);
    }

    long casts() {
        return casts;
    }

    private void describe(int source, int colour, int radius, int falloff, int flicker) {
        sources.prepareFalloff(radius, falloff);
        fieldOfView.makeRoom(radius);
        fieldOfView.makeRoomIn(longView, radius);
        sources.set(source, COLOUR, colour);
        sources.set(source, RADIUS, radius);
        sources.set(source, FALLOFF, falloff);
        sources.set(source, FLICKER, flicker);
        sources.set(source, SLOT, litTiles.allocate(blocksFor(radius)));
    }

    private void invalidate(int source) {
        announce(source);
        if (sources.get(source, SUMMED) != 0) {
            TileSet lit = setFor(source);
            litBy(source, lit);
            addToSums(source, lit, -1);
            sources.set(source, SUMMED, 0);
        }
        if (sources.get(source, QUEUED) == 0) {
            sources.set(source, QUEUED, 1);
            queue.add(source);
            if (!stale) {
                stale = true;
            }
        }
    }

    /** The box is a tile wider than the light, for the walls that face its last tiles. */
    private void announce(int source) {
        if (sources.get(source, TILE) != Tile.NONE) {
            int x = sources.x(source);
            int y = sources.y(source);
            int reach = sources.get(source, RADIUS) + 1;
            listener.lightChanged(x - reach, y - reach, x + reach, y + reach);
        }
    }

    private synchronized void castQueued() {
        for (int i = 0; i < queue.size(); i++) {
            int source = queue.getInt(i);
            sources.set(source, QUEUED, 0);
            if (sources.get(source, TILE) != Tile.NONE) {
                cast(source);
            }
        }
        queue.clear();
        stale = false;
    }

    private void cast(int source) {
        TileSet lit = setFor(source);
        fieldOfView.cast(
                sources.x(source),
                sources.y(source),
                sources.get(source, RADIUS),
                Range.CIRCLE,
                sources.get(source, SIZE),
                lit);
        BitBlocks transparent = open().blocks();
        for (int blockY = lit.minBlockY(); blockY <= lit.maxBlockY(); blockY++) {
            for (int blockX = lit.minBlockX(); blockX <= lit.maxBlockX(); blockX++) {
                lit.removeBlock(blockX, blockY, ~transparent.get(transparent.indexOf(8 * blockX, 8 * blockY)));
            }
        }
        lit.add(sources.x(source), sources.y(source));
        litTiles.write(sources.get(source, SLOT), lit);
        addToSums(source, lit, 1);
        sources.set(source, SUMMED, 1);
        casts++;
    }

    private void addToSums(int source, TileSet lit, int sign) {
        Falloff falloff = sources.falloff(source);
        long colour = Channels.of(sources.get(source, COLOUR));
        int x = sources.x(source);
        int y = sources.y(source);
        for (int blockY = lit.minBlockY(); blockY <= lit.maxBlockY(); blockY++) {
            for (int blockX = lit.minBlockX(); blockX <= lit.maxBlockX(); blockX++) {
                long tiles = lit.block(blockX, blockY);
                if (tiles != 0) {
                    int block = blockY * blocksWide + blockX;
                    sourcesByBlock[block] += sign;
                    if (falloff != null) {
                        int firstWeight = falloff.startOf(8 * blockX - x, 8 * blockY - y);
                        addToBlock(tiles, block * BLOCK_TILES, falloff.weights, firstWeight, colour, sign);
                    } else {
                        addWithoutTable(source, tiles, blockX, blockY, sign);
                    }
                }
            }
        }
    }

    private void addToBlock(long tiles, int firstSum, char[] weights, int firstWeight, long colour, long sign) {
        for (long rest = tiles; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            sums[firstSum + bit] += sign * Channels.scaled(colour, weights[firstWeight + bit]);
        }
    }

    private void addWithoutTable(int source, long tiles, int blockX, int blockY, long sign) {
        int firstSum = (blockY * blocksWide + blockX) * BLOCK_TILES;
        for (long rest = tiles; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            sums[firstSum + bit] += sign * share(source, Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
        }
    }

    /** Sums that overflowed come right again as sources leave, so only reading them needs this slow way. */
    private synchronized long sumOneByOne(int x, int y) {
        sources.grid.collectAround(x, y, nearby);
        long sum = 0;
        for (int i = 0; i < nearby.size(); i++) {
            int source = nearby.getInt(i);
            if (litTiles.contains(sources.get(source, SLOT), x, y)) {
                sum = Channels.of(Channels.colour(sum + share(source, x, y)));
            }
        }
        return sum;
    }

    private TileSet setFor(int source) {
        return sources.get(source, RADIUS) <= ShortSight.MAX_RADIUS ? shortView : longView;
    }

    private int blocksFor(int radius) {
        return fieldOfView.blocksWide(radius) * fieldOfView.blocksHigh(radius);
    }
}
