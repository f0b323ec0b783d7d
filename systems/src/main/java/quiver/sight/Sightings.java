package quiver.sight;

import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.index.TileIndex;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.QuiverWorld;

/** The records of an {@link ObjectMemory}: a list for each tile, from the top of its pile down. */
final class Sightings {
    static final int NONE = TileNumbers.NONE;

    /** The tile on which it was seen, which for a large entity is any that it covered. */
    static final int TILE = 0;

    static final int CORNER = 1;
    static final int SIZE = 2;
    static final int KIND_BIT = 3;
    static final int APPEARANCE = 4;
    static final int ENTITY = 5;
    static final int NEXT = 6;
    static final int SERIAL = 7;
    private static final int FIELDS = 8;

    final TileSet occupied;

    private final Terrain terrain;
    private final TileNumbers firstByTile = new TileNumbers();
    private int[] fields = {};
    private int[] latestByEntity = {};
    private int firstFree = NONE;
    private int used;
    private int serial;
    private int greatestSize = 1;

    Sightings(Terrain terrain) {
        this.terrain = terrain;
        occupied = new TileSet(terrain.width(), terrain.height());
    }

    /** Makes room for the ids below a capacity, and for as many sightings. */
    void cover(int capacity) {
        int before = latestByEntity.length;
        if (capacity > before) {
            latestByEntity = Arrays.copyOf(latestByEntity, capacity);
            Arrays.fill(latestByEntity, before, capacity, NONE);
            fields = Arrays.copyOf(fields, Math.max(fields.length, capacity * FIELDS));
            firstByTile.ensureCapacity(capacity);
        }
    }

    int capacity() {
        return fields.length / FIELDS;
    }

    int first(int x, int y) {
        return occupied.contains(x, y) ? firstByTile.get(Tile.of(x, y)) : NONE;
    }

    int get(int sighting, int field) {
        return fields[sighting * FIELDS + field];
    }

    void set(int sighting, int field, int value) {
        fields[sighting * FIELDS + field] = value;
    }

    /** The one sighting that names an entity, if any does. */
    int latest(int entity) {
        return entity >= 0 && entity < latestByEntity.length ? latestByEntity[entity] : NONE;
    }

    /** Puts a sighting on top of a tile's list. The caller sets its corner, size, kind and appearance. */
    int add(int tile, int entity) {
        int sighting = firstFree;
        if (sighting == NONE) {
            if (used == capacity()) {
                fields = Arrays.copyOf(fields, Math.max(FIELDS, 2 * fields.length));
            }
            sighting = used++;
        } else {
            firstFree = get(sighting, NEXT);
        }
        if (entity != QuiverWorld.NO_ENTITY) {
            unname(entity);
            latestByEntity[entity] = sighting;
        }
        set(sighting, TILE, tile);
        set(sighting, ENTITY, entity);
        set(sighting, SERIAL, ++serial);
        set(sighting, NEXT, firstByTile.put(tile, sighting));
        occupied.add(Tile.x(tile), Tile.y(tile));
        return sighting;
    }

    /** Has no sighting name this entity any more. */
    void unname(int entity) {
        if (latest(entity) != NONE) {
            set(latestByEntity[entity], ENTITY, QuiverWorld.NO_ENTITY);
            latestByEntity[entity] = NONE;
        }
    }

    void remove(int sighting) {
        int tile = get(sighting, TILE);
        int above = firstByTile.get(tile);
        if (above != sighting) {
            while (get(above, NEXT) != sighting) {
                above = get(above, NEXT);
            }
            set(above, NEXT, get(sighting, NEXT));
        } else if (get(sighting, NEXT) != NONE) {
            firstByTile.put(tile, get(sighting, NEXT));
        } else {
            firstByTile.remove(tile);
            occupied.remove(Tile.x(tile), Tile.y(tile));
        }
        unname(get(sighting, ENTITY));
        set(sighting, NEXT, firstFree);
        firstFree = sighting;
    }

    void clear(int x, int y) {
        while (occupied.contains(x, y)) {
            remove(first(x, y));
        }
    }

    /** Removes the sightings on a tile, and those of large entities on other tiles that covered this one. */
    void clearCovering(int x, int y) {
        clear(x, y);
        for (int nearY = y - greatestSize + 1; greatestSize > 1 && nearY < y + greatestSize; nearY++) {
            for (int nearX = x - greatestSize + 1; nearX < x + greatestSize; nearX++) {
                int sighting = first(nearX, nearY);
                while (sighting != NONE) {
                    int next = get(sighting, NEXT);
                    if (covers(sighting, x, y)) {
                        remove(sighting);
                    }
                    sighting = next;
                }
            }
        }
    }

    void setSize(int sighting, int size) {
        set(sighting, SIZE, size);
        greatestSize = Math.max(greatestSize, size);
    }

    private boolean covers(int sighting, int x, int y) {
        int corner = get(sighting, CORNER);
        return Tile.isOnMap(x - Tile.x(corner), y - Tile.y(corner), get(sighting, SIZE), get(sighting, SIZE));
    }

    void save(StateWriter out) {
        int[] all = IntStream.of(firstByTile.tiles())
                .flatMap(tile -> IntStream.iterate(firstByTile.get(tile), at -> at != NONE, at -> get(at, NEXT)))
                .toArray();
        int[] named = IntStream.range(0, all.length)
                .filter(i -> get(all[i], ENTITY) != QuiverWorld.NO_ENTITY)
                .toArray();
        out.putArray("tiles", column(all, TILE))
                .putArray("corners", column(all, CORNER))
                .putArray("sizes", column(all, SIZE))
                .putArray("kinds", column(all, KIND_BIT))
                .putArray("appearances", column(all, APPEARANCE))
                .section("living")
                .putArray(
                        "entities", column(IntStream.of(named).map(i -> all[i]).toArray(), ENTITY))
                .putArray("sightings", named);
    }

    void load(StateReader in) {
        int[] tiles = StoredTiles.read(in, "tiles", terrain);
        int[] corners = StoredTiles.read(in, "corners", terrain);
        in.require(corners.length == tiles.length, "corners", "are not one for each tile");
        int[] sizes = in.getInts("sizes", tiles.length, 1, TileIndex.MAX_SIZE);
        int[] kinds = in.getInts("kinds", tiles.length, 0, Long.SIZE - 1);
        int[] appearances = in.getArray("appearances", int[].class, tiles.length);
        StateReader living = in.section("living");
        int[] alive = living.getEntities("entities");
        int[] named = living.getInts("sightings", alive.length, 0, tiles.length - 1);
        int[] entities = new int[tiles.length];
        Arrays.fill(entities, QuiverWorld.NO_ENTITY);
        IntStream.range(0, alive.length).forEach(i -> entities[named[i]] = alive[i]);
        in.then(() -> {
            for (int i = tiles.length - 1; i >= 0; i--) {
                int sighting = add(tiles[i], entities[i]);
                set(sighting, CORNER, corners[i]);
                setSize(sighting, sizes[i]);
                set(sighting, KIND_BIT, kinds[i]);
                set(sighting, APPEARANCE, appearances[i]);
            }
        });
    }

    private int[] column(int[] sightings, int field) {
        return IntStream.of(sightings).map(sighting -> get(sighting, field)).toArray();
    }
}
