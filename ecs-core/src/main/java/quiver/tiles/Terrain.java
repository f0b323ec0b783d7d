package quiver.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import quiver.state.StateHasher;
import quiver.state.Stateful;

/**
 * The ground of one level: a {@link TerrainType} per tile, with walking, sight and sound as separate bit layers.
 *
 * <p>Reading and changing a tile take constant time and allocate nothing. Off the map everything is wall. {@link #set}
 * is the only way to change a tile, and it tells every listener, so what is derived from terrain cannot go stale.
 */
public final class Terrain implements Stateful {
    public static final int MAX_TYPES = 256;

    private final int width;
    private final int height;
    private final byte[] typeIndexes;
    private final List<TerrainType> types = new ArrayList<>();
    private final TerrainLayer walkable;
    private final TerrainLayer transparent;
    private final TerrainLayer carriesSound;
    private List<TerrainListener> listeners = List.of();

    /** A map filled with one type. */
    public Terrain(int width, int height, TerrainType fill) {
        Tile.checkMapSize(width, height);
        this.width = width;
        this.height = height;
        typeIndexes = new byte[width * height];
        types.add(fill);
        walkable = new TerrainLayer(width, height);
        transparent = new TerrainLayer(width, height);
        carriesSound = new TerrainLayer(width, height);
        if (fill.walkable() || fill.transparent() || fill.carriesSound()) {
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    setLayers(x, y, fill);
                }
            }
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

    public void set(int x, int y, TerrainType type) {
        Tile.checkOnMap(x, y, width, height);
        TerrainType before = get(x, y);
        byte index = (byte) indexOf(Objects.requireNonNull(type, "type"));
        if (typeIndexes[y * width + x] == index) {
            return;
        }
        typeIndexes[y * width + x] = index;
        setLayers(x, y, type);
        tell(listeners, 0, x, y, before, type);
    }

    public boolean isWalkable(int x, int y) {
        return walkable.get(x, y);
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

    public void addListener(TerrainListener listener) {
        listeners = new ArrayList<>(listeners);
        listeners.add(listener);
    }

    public void removeListener(TerrainListener listener) {
        listeners = new ArrayList<>(listeners);
        listeners.remove(listener);
    }

    @Override
    public void hashState(StateHasher hasher) {
        long[] typeHashes = new long[types.size()];
        Arrays.setAll(typeHashes, i -> hashOf(types.get(i)));
        hasher.add(width).add(height);
        for (byte index : typeIndexes) {
            hasher.add(typeHashes[Byte.toUnsignedInt(index)]);
        }
    }

    // A listener that throws must not leave the later ones stale.
    private static void tell(
            List<TerrainListener> listeners, int from, int x, int y, TerrainType before, TerrainType after) {
        for (int i = from; i < listeners.size(); i++) {
            try {
                listeners.get(i).tileChanged(x, y, before, after);
            } catch (RuntimeException e) {
                tell(listeners, i + 1, x, y, before, after);
                throw e;
            }
        }
    }

    private static long hashOf(TerrainType type) {
        int properties = (type.walkable() ? 1 : 0) | (type.transparent() ? 2 : 0) | (type.carriesSound() ? 4 : 0);
        return new StateHasher()
                .add(type.name())
                .add(properties)
                .add(type.cost())
                .hash();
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
