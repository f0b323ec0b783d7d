package quiver.tiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.TerrainUsers;
import quiver.parallel.Workers;
import quiver.services.Guarded;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;

/**
 * The ground of one level: a {@link TerrainType} per tile, with walking, sight and sound as separate bit layers.
 *
 * <p>Reading and changing a tile take constant time and allocate nothing. Off the map everything is wall. {@link #set}
 * and {@link #replace} are the only ways to change it, and they notify every listener, so what is derived from terrain
 * cannot go stale. While nothing changes it, any number of threads may read it and its layers.
 */
@SavedAs("terrain")
public final class Terrain implements Stateful, Guarded {
    public static final int MAX_TYPES = 256;

    // Where a type's properties lie in an int, so that those of 8 tiles in a row shift into one byte each.
    private static final int TRANSPARENT_SHIFT = 8;
    private static final int SOUND_SHIFT = 16;

    private final int width;
    private final int height;
    private final byte[] typeIndexes;
    private final List<TerrainType> types = new ArrayList<>();
    private final List<TerrainType> palette = Collections.unmodifiableList(types);
    private final int[] propertiesByIndex = new int[MAX_TYPES];
    private final BitLayer walkable;
    private final BitLayer transparent;
    private final BitLayer carriesSound;
    private final TerrainListeners listeners = new TerrainListeners();
    private final TerrainUsers users = new TerrainUsers();

    /** A map filled with one type. */
    public Terrain(int width, int height, TerrainType fill) {
        Tile.checkMapSize(width, height);
        this.width = width;
        this.height = height;
        typeIndexes = new byte[width * height];
        types.add(fill);
        walkable = new BitLayer(width, height, users);
        transparent = new BitLayer(width, height, users);
        carriesSound = new BitLayer(width, height, users);
        if (fill.walkable() || fill.transparent() || fill.carriesSound()) {
            rebuildLayers();
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(int x, int y) {
        return Tile.isOnMap(x, y, width, height);
    }

    public TerrainType get(int x, int y) {
        return contains(x, y) ? types.get(Byte.toUnsignedInt(typeIndexes[y * width + x])) : TerrainType.WALL;
    }

    @SuppressWarnings("ReferenceEquality")
    public void set(int x, int y, TerrainType type) {
        users.checkMayChange("change the terrain");
        listeners.checkNotNotifying();
        Tile.checkOnMap(x, y, width, height);
        TerrainType before = get(x, y);
        if (Objects.requireNonNull(type, "type") == before || type.equals(before)) {
            return;
        }
        users.finishLoops();
        typeIndexes[y * width + x] = (byte) indexOf(type);
        setLayers(x, y, type);
        listeners.tileChanged(x, y, before, type);
    }

    /**
     * Replaces every tile, and notifies each listener once. It takes time in proportion to the map, and allocates only for
     * a palette longer than any before. Both arguments are copied.
     *
     * @param indexes for each tile in reading order, the place of its type in the palette, as an unsigned byte
     */
    public void replace(List<TerrainType> palette, byte[] indexes) {
        users.checkMayChange("change the terrain");
        listeners.checkNotNotifying();
        checkReplacement(palette, indexes);
        replaceChecked(palette, indexes);
    }

    @SuppressWarnings("ReferenceEquality")
    void replaceChecked(List<TerrainType> palette, byte[] indexes) {
        users.finishLoops();
        if (palette != this.palette) {
            types.clear();
            for (int i = 0; i < palette.size(); i++) {
                types.add(palette.get(i));
            }
        }
        System.arraycopy(indexes, 0, typeIndexes, 0, indexes.length);
        rebuildLayers();
        listeners.terrainReplaced();
    }

    /** A live, unmodifiable list that has every type on the map, and perhaps some that are no longer there. */
    public List<TerrainType> palette() {
        return palette;
    }

    /** The place in the {@link #palette} of a tile of the map. */
    public int paletteIndex(int x, int y) {
        Tile.checkOnMap(x, y, width, height);
        return Byte.toUnsignedInt(typeIndexes[y * width + x]);
    }

    /** Copies the {@link #paletteIndex} of each tile of a row, as an unsigned byte, into an array from this offset on. */
    public void copyPaletteIndexes(int y, byte[] into, int offset) {
        Tile.checkOnMap(0, y, width, height);
        System.arraycopy(typeIndexes, y * width, into, offset, width);
    }

    public boolean isWalkable(int x, int y) {
        return walkable.get(x, y);
    }

    /** Whether a packed {@link Tile} can be walked on. {@link Tile#NONE} cannot. */
    public boolean isWalkable(int tile) {
        return walkable.get(Tile.x(tile), Tile.y(tile));
    }

    public boolean isTransparent(int x, int y) {
        return transparent.get(x, y);
    }

    public boolean carriesSound(int x, int y) {
        return carriesSound.get(x, y);
    }

    public TerrainLayer walkLayer() {
        return walkable;
    }

    public TerrainLayer sightLayer() {
        return transparent;
    }

    public TerrainLayer soundLayer() {
        return carriesSound;
    }

    /** Also refuses the changes that these workers' guard does. A world calls this for a terrain that is its service. */
    @Override
    public void guardAgainst(Workers workers) {
        users.add(workers);
    }

    /**
     * Adds a listener until it is removed. Views, regions and fields are up to date when it is called.
     *
     * <p>A listener is refused any change to the terrain.
     */
    public void addListener(TerrainListener listener) {
        listeners.add(listener, false);
    }

    /**
     * Adds the listener of a cache, which is called before the ordinary ones. The terrain does not keep it from being
     * collected, so the cache must keep it in a field.
     */
    public void addWeakListener(TerrainListener listener) {
        listeners.add(listener, true);
    }

    public void removeListener(TerrainListener listener) {
        listeners.remove(listener);
    }

    @Override
    public void save(StateWriter out) {
        StoredTerrain.save(this, typeIndexes, out);
    }

    @Override
    public void load(StateReader in) {
        StoredTerrain.load(this, in);
    }

    /** Leaves the map as it is. A game that wants another calls {@link #replace}. */
    @Override
    public void reset() {}

    void checkReplacement(List<TerrainType> palette, byte[] indexes) {
        int size = palette.size();
        if (size > MAX_TYPES) {
            throw new IllegalArgumentException("A map can use " + MAX_TYPES + " terrain types, not " + size + ".");
        }
        for (int i = 0; i < size; i++) {
            Objects.requireNonNull(palette.get(i), "A palette cannot hold null.");
        }
        if (indexes.length != typeIndexes.length) {
            throw new IllegalArgumentException("A " + width + "x" + height + " map needs " + typeIndexes.length
                    + " indexes, not " + indexes.length + ".");
        }
        for (int y = 0; y < height; y++) {
            if (!areBelow(size, indexes, y * width, (y + 1) * width)) {
                checkRow(indexes, y, size);
            }
        }
    }

    /** Four at a time and without a branch for each, which halves what a cold JVM takes. */
    private static boolean areBelow(int limit, byte[] indexes, int from, int to) {
        int last = limit - 1;
        int margins = 0;
        for (; from + 4 <= to; from += 4) {
            margins |= (last - (indexes[from] & 0xFF))
                    | (last - (indexes[from + 1] & 0xFF))
                    | (last - (indexes[from + 2] & 0xFF))
                    | (last - (indexes[from + 3] & 0xFF));
        }
        for (; from < to; from++) {
            margins |= last - (indexes[from] & 0xFF);
        }
        return margins >= 0;
    }

    private void checkRow(byte[] indexes, int y, int types) {
        for (int tile = y * width, end = tile + width; tile < end; tile++) {
            if ((indexes[tile] & 0xFF) >= types) {
                throw new IllegalArgumentException("Tile " + tile % width + "," + y + " has index "
                        + (indexes[tile] & 0xFF) + ", and the palette has " + types + " types.");
            }
        }
    }

    private void rebuildLayers() {
        for (int i = 0; i < types.size(); i++) {
            TerrainType type = types.get(i);
            propertiesByIndex[i] = (type.walkable() ? 1 : 0)
                    | (type.transparent() ? 1 << TRANSPARENT_SHIFT : 0)
                    | (type.carriesSound() ? 1 << SOUND_SHIFT : 0);
        }
        for (int y = 0; y < height; y += 8) {
            for (int x = 0; x < width; x += 8) {
                rebuildBlock(x, y);
            }
        }
    }

    private void rebuildBlock(int x, int y) {
        long walk = 0;
        long sight = 0;
        long sound = 0;
        for (int row = 0; row < Math.min(8, height - y); row++) {
            int properties = propertiesOfRun((y + row) * width + x, Math.min(8, width - x));
            walk |= (properties & 0xFFL) << (8 * row);
            sight |= (properties >>> TRANSPARENT_SHIFT & 0xFFL) << (8 * row);
            sound |= (properties >>> SOUND_SHIFT & 0xFFL) << (8 * row);
        }
        walkable.setBlock(x, y, walk);
        transparent.setBlock(x, y, sight);
        carriesSound.setBlock(x, y, sound);
    }

    private int propertiesOfRun(int first, int length) {
        int[] byIndex = propertiesByIndex;
        byte[] tiles = typeIndexes;
        if (length == 8) {
            // Unrolled by hand, because a map is mostly read before the optimising compiler has seen this.
            return byIndex[tiles[first] & 0xFF]
                    | byIndex[tiles[first + 1] & 0xFF] << 1
                    | byIndex[tiles[first + 2] & 0xFF] << 2
                    | byIndex[tiles[first + 3] & 0xFF] << 3
                    | byIndex[tiles[first + 4] & 0xFF] << 4
                    | byIndex[tiles[first + 5] & 0xFF] << 5
                    | byIndex[tiles[first + 6] & 0xFF] << 6
                    | byIndex[tiles[first + 7] & 0xFF] << 7;
        }
        int properties = 0;
        for (int i = 0; i < length; i++) {
            properties |= byIndex[tiles[first + i] & 0xFF] << i;
        }
        return properties;
    }

    private void setLayers(int x, int y, TerrainType type) {
        walkable.set(x, y, type.walkable());
        transparent.set(x, y, type.transparent());
        carriesSound.set(x, y, type.carriesSound());
    }

    private int indexOf(TerrainType type) {
        int index = types.indexOf(type);
        if (index >= 0) {
            return index;
        }
        if (types.size() == MAX_TYPES) {
            throw new IllegalArgumentException(
                    "A map can use " + MAX_TYPES + " terrain types, and " + type.name() + " would be one more.");
        }
        types.add(type);
        return types.size() - 1;
    }
}
