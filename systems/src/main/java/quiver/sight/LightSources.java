package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import quiver.internal.storage.IdArrays;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** The numbers of every light that a {@link LightMap} sums, of entities and tiles alike. A source is a row here. */
final class LightSources {
    static final int NONE = -1;

    static final int TILE = 0;
    static final int RADIUS = 1;
    static final int COLOUR = 2;
    static final int FALLOFF = 3;
    static final int FLICKER = 4;

    /** Its slot in the store of the tiles that sources light. */
    static final int SLOT = 5;

    /** 1 while its light is in the sums. */
    static final int SUMMED = 6;

    /** 1 while it is in the queue to be cast, which a removed source may still be. */
    static final int QUEUED = 7;

    /** How many tiles a side the entity that it shines from has, since that must not hide its own light. */
    static final int SIZE = 8;

    private static final int FIELDS = 9;
    private static final int LEAST_GROWTH = 16;

    final IdArrays arrays = new IdArrays();
    final ViewerGrid grid;

    private final IntArrayList free = new IntArrayList();
    private final @Nullable Falloff[] falloffs = new Falloff[(Falloff.MAX_RADIUS + 1) * (Light.MAX_FALLOFF + 1)];
    private int[] fields = {};
    private int used;

    LightSources(Terrain terrain) {
        grid = new ViewerGrid(terrain.width(), terrain.height(), arrays);
        arrays.add(new int[FIELDS], grown -> {
            fields = grown;
            free.ensureCapacity(grown.length / FIELDS);
        });
    }

    /** A source that is nowhere, whose other numbers the caller sets. */
    int add() {
        if (free.isEmpty() && used == arrays.capacity()) {
            arrays.cover(2 * used + LEAST_GROWTH);
        }
        int source = free.isEmpty() ? used++ : free.popInt();
        set(source, TILE, Tile.NONE);
        return source;
    }

    /** Frees a source that is nowhere. */
    void remove(int source) {
        free.add(source);
    }

    int count() {
        return used - free.size();
    }

    /** One more than the greatest source. */
    int limit() {
        return used;
    }

    int get(int source, int field) {
        return fields[source * FIELDS + field];
    }

    void set(int source, int field, int value) {
        fields[source * FIELDS + field] = value;
    }

    int x(int source) {
        return Tile.x(get(source, TILE));
    }

    int y(int source) {
        return Tile.y(get(source, TILE));
    }

    /** Makes the table of weights, unless another light has. */
    void prepareFalloff(int radius, int power) {
        if (radius <= Falloff.MAX_RADIUS && falloffs[indexOf(radius, power)] == null) {
            falloffs[indexOf(radius, power)] = new Falloff(radius, power);
        }
    }

    /** Its table of weights, unless it is too wide to have one. */
    @Nullable
    Falloff falloff(int source) {
        int radius = get(source, RADIUS);
        return radius <= Falloff.MAX_RADIUS ? falloffs[indexOf(radius, get(source, FALLOFF))] : null;
    }

    private static int indexOf(int radius, int power) {
        return radius * (Light.MAX_FALLOFF + 1) + power;
    }
}
