package quiver.sight;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.tiles.TileVisitor;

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
    private final IntArrayList scratch = new IntArrayList();
    private final TileSet lit = new TileSet();
    private final TileVisitor dimmer = this::dim;
    private long[] channels = {};
    private int left;
    private int top;
    private int width;
    private int height;
    private long changesShown = -1;
    private boolean flickers;
    private int dimmedSource;
    private int dimming;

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

    private void flicker(long nanos) {
        flickers = false;
        nearby.ensureCapacity(sources.arrays.capacity());
        scratch.ensureCapacity(sources.arrays.capacity());
        sources.collectNear(left, top, left + width - 1, top + height - 1, nearby, scratch);
        for (int i = 0; i < nearby.size(); i++) {
            dimmedSource = nearby.getInt(i);
            int percent = sources.get(dimmedSource, LightSources.FLICKER);
            if (percent > 0) {
                flickers = true;
                float flame = 0.6f * wave(nanos, SLOW_NANOS) + 0.4f * wave(nanos, QUICK_NANOS);
                dimming = (int) (flame * Channels.WHOLE * percent / Light.MAX_FLICKER);
                lights.map.litBy(dimmedSource, lit);
                lit.forEach(dimmer);
            }
        }
    }

    private void dim(int x, int y) {
        if (Tile.isOnMap(x - left, y - top, width, height) && !lights.map.isCrowded(x, y)) {
            channels[(y - top) * width + x - left] -= Channels.scaled(lights.map.share(dimmedSource, x, y), dimming);
        }
    }

    /** Noise from 0 to 1 that is smooth in time, and differs from source to source. */
    private float wave(long nanos, long period) {
        long time = nanos + Math.floorMod(HashCommon.murmurHash3(dimmedSource + 1L), period);
        long knot = Math.floorDiv(time, period);
        float along = (float) Math.floorMod(time, period) / period;
        float eased = along * along * (3 - 2 * along);
        return noise(knot) * (1 - eased) + noise(knot + 1) * eased;
    }

    private float noise(long knot) {
        return (HashCommon.murmurHash3(knot + ((long) dimmedSource << 32) + 1) >>> 40) / (float) (1 << 24);
    }
}
