package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.random.SplitMix;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * The light on a box of tiles as a picture should show it at one moment: with flicker, and with colours that keep their hue
 * where they are too bright. It is for renderers, changes nothing in the world, and is no basis for rules.
 *
 * <p>An update costs the box and the flickering lights that reach it, or nothing if neither light nor box has changed
 * and nothing there flickers. It allocates only for a larger box or more lights than before.
 */
public final class LightPicture {
    // A flame is a slow wave and a quick one, of these lengths.
    private static final long SLOW_NANOS = 310_000_000;
    private static final long QUICK_NANOS = 83_000_000;

    private final Lights lights;
    private final LightSources sources;
    private final IntArrayList nearby = new IntArrayList();
    private final TileSet lit = new TileSet();
    private long[] channels = {};
    private int left;
    private int top;
    private int width;
    private int height;
    private long changesShown = -1;
    private boolean flickers;

    public LightPicture(Lights lights) {
        this.lights = lights;
        sources = lights.map.sources;
    }

    /** Looks at a box of tiles at a moment on any clock, and returns whether its colours may have changed. */
    public boolean update(int left, int top, int width, int height, long nanos) {
        lights.update();
        boolean sameBox = left == this.left && top == this.top && width == this.width && height == this.height;
        if (sameBox && !flickers && changesShown == lights.changes()) {
            return false;
        }
        channels = LongArrays.grow(channels, Math.multiplyExact(width, height), 0);
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        changesShown = lights.changes();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                channels[y * width + x] = lights.channels(left + x, top + y);
            }
        }
        flicker(nanos);
        return true;
    }

    /** The light that falls on a tile itself as 0xRRGGBB, which for a wall is only the ambient and its own. */
    public int colour(int x, int y) {
        long sum = Tile.isOnMap(x - left, y - top, width, height) ? channels[(y - top) * width + x - left] : 0;
        int brightest = Channels.brightest(sum);
        if (brightest <= Channels.FULL) {
            return Channels.colour(sum);
        }
        return (Channels.red(sum) * Channels.FULL / brightest) << 16
                | (Channels.green(sum) * Channels.FULL / brightest) << 8
                | Channels.blue(sum) * Channels.FULL / brightest;
    }

    /** Whether a tile lets light through. One that does not should be drawn with the light of the open tiles beside it. */
    public boolean isOpen(int x, int y) {
        return lights.map.open().get(x, y);
    }

    private void flicker(long nanos) {
        flickers = false;
        nearby.ensureCapacity(sources.arrays.capacity());
        sources.grid.collectAround(left, top, left + width - 1, top + height - 1, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            int source = nearby.getInt(i);
            int percent = sources.get(source, LightSources.FLICKER);
            if (percent > 0) {
                float flame = 0.6f * wave(source, nanos, SLOW_NANOS) + 0.4f * wave(source, nanos, QUICK_NANOS);
                dim(source, (int) (flame * Channels.WHOLE * percent / Light.MAX_FLICKER));
            }
        }
    }

    /** Takes a part of a source's light, out of {@link Channels#WHOLE}, from the tiles of the box that it lights. */
    private void dim(int source, int part) {
        lights.map.litBy(source, lit);
        int right = left + width - 1;
        int bottom = top + height - 1;
        int lastBlockX = Math.min(Blocks.of(right), lit.maxBlockX());
        int lastBlockY = Math.min(Blocks.of(bottom), lit.maxBlockY());
        for (int blockY = Math.max(Blocks.of(top), lit.minBlockY()); blockY <= lastBlockY; blockY++) {
            for (int blockX = Math.max(Blocks.of(left), lit.minBlockX()); blockX <= lastBlockX; blockX++) {
                long box = Blocks.columnsBetween(blockX, left, right) & Blocks.rowsBetween(blockY, top, bottom);
                for (long tiles = lit.block(blockX, blockY) & box; tiles != 0; tiles &= tiles - 1) {
                    int bit = Long.numberOfTrailingZeros(tiles);
                    dimTile(source, part, Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit));
                }
            }
        }
    }

    private void dimTile(int source, int part, int x, int y) {
        flickers = true;
        if (!lights.map.isCrowded(x, y)) {
            channels[(y - top) * width + x - left] -= Channels.scaled(lights.map.share(source, x, y), part);
        }
    }

    /** Noise from 0 to 1 that is smooth in time, and differs from source to source. */
    private static float wave(int source, long nanos, long period) {
        long time = nanos + Math.floorMod(HashCommon.murmurHash3(source + 1L), period);
        long knot = Math.floorDiv(time, period);
        float along = (float) Math.floorMod(time, period) / period;
        float eased = along * along * (3 - 2 * along);
        return noise(source, knot) * (1 - eased) + noise(source, knot + 1) * eased;
    }

    private static float noise(int source, long knot) {
        return SplitMix.toFloat(HashCommon.murmurHash3(knot + ((long) source << 32) + 1));
    }
}
