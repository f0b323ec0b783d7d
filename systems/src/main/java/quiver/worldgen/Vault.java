package quiver.worldgen;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import quiver.index.TileIndex;
import quiver.maps.Legend;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.prefabs.SpawnPoint;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/**
 * A piece of level that was drawn by hand, with the things that stand in it. A {@link Placer} stamps it into a level.
 *
 * <p>{@link TerrainType#VOID} is not part of a vault, and leaves the level as it was, so a vault can have any outline. That
 * is a space in ASCII and an empty cell in Tiled. Empty rows and columns around the drawing do not count towards its size.
 * A vault is immutable, and serves any number of levels and threads.
 */
public final class Vault {
    /** {@link Legend#ASCII}, and a space for a tile that the vault leaves as it was. Add a game's own symbols to this. */
    public static final Legend LEGEND = Legend.ASCII.with(' ', TerrainType.VOID);

    /** A spawn point at the top left of a square of this side. */
    record Thing(SpawnPoint point, int size) {}

    /** The part of the map that has anything drawn on it. */
    private final Room bounds;

    private final TerrainType[] types;
    final List<Thing> things;
    final int start;
    final List<Orientation> orientations;

    private Vault(String source, Terrain map, List<SpawnPoint> spawnPoints, int start) {
        bounds = drawnPartOf(map, source);
        types = new TerrainType[width() * height()];
        for (int i = 0; i < types.length; i++) {
            types[i] = map.get(bounds.x() + i % width(), bounds.y() + i / width());
        }
        things = spawnPoints.stream()
                .map(point -> checked(source, new Thing(point, 1)))
                .toList();
        this.start = start;
        orientations = List.of(Orientation.values());
    }

    private Vault(Vault other, List<Thing> things, List<Orientation> orientations) {
        bounds = other.bounds;
        types = other.types;
        this.things = things;
        start = other.start;
        this.orientations = orientations;
    }

    /** Reads rows of symbols, such as a text block, as {@link MapFiles#parse(String, Legend)} does. */
    public static Vault parse(String text, Legend legend) {
        return of("The vault", MapFiles.parse(text, legend));
    }

    /** Reads an ASCII map with {@link #LEGEND}, or a Tiled map. */
    public static Vault read(Path file) throws IOException {
        return read(file, LEGEND);
    }

    /** Reads an ASCII or a Tiled map, as {@link MapFiles#read(Path, Legend)} does. */
    public static Vault read(Path file, Legend legend) throws IOException {
        return of("The vault " + file, MapFiles.read(file, legend));
    }

    /** Reads an ASCII map from the class path, as {@link MapFiles#resource} does. */
    public static Vault resource(Class<?> owner, String name, Legend legend) throws IOException {
        return of("The vault " + name, MapFiles.resource(owner, name, legend));
    }

    /** Copies a level's terrain, start and {@linkplain TiledLevel#spawnPoints spawn points}, but no picture or collider. */
    public static Vault of(TiledLevel level) {
        return new Vault(
                "The vault " + level.map().origin().file(), level.terrain(), level.spawnPoints(), level.start());
    }

    private static Vault of(String source, LoadedMap map) {
        TiledLevel tiled = map.tiled();
        return tiled != null ? of(tiled) : new Vault(source, map.terrain(), map.spawnPoints(), map.start());
    }

    /** This vault, for which a placer chooses only among these orientations. At first it chooses among all eight. */
    public Vault only(Orientation first, Orientation... others) {
        return new Vault(this, things, List.copyOf(EnumSet.of(first, others)));
    }

    /**
     * This vault, knowing that the things of one name are {@linkplain quiver.index.Large large}. Mark the top left tile of
     * each. Its spawn point is then the top left of the same square in every orientation.
     */
    public Vault withSize(String name, int size) {
        if (size < 1 || size > TileIndex.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "A size must be from 1 to " + TileIndex.MAX_SIZE + ", not " + size + ".");
        }
        List<String> names =
                things.stream().map(thing -> thing.point.name()).distinct().toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException("The vault has no \"" + name + "\". It has " + names + ".");
        }
        List<Thing> resized = things.stream()
                .map(thing ->
                        thing.point.name().equals(name) ? checked("The vault", new Thing(thing.point, size)) : thing)
                .toList();
        return new Vault(this, resized, orientations);
    }

    /** As drawn. */
    public int width() {
        return bounds.width();
    }

    public int height() {
        return bounds.height();
    }

    /** Whether a tile of the map that the vault was read from is part of it. */
    boolean isDrawn(int mapX, int mapY) {
        return bounds.contains(mapX, mapY)
                && !typeAt(mapX - bounds.x(), mapY - bounds.y()).equals(TerrainType.VOID);
    }

    /** Where a tile of that map goes, from the top left corner of the oriented vault. */
    int tileOf(int mapX, int mapY, Orientation orientation) {
        return orientation.apply(mapX - bounds.x(), mapY - bounds.y(), width(), height());
    }

    TerrainType typeAt(int x, int y) {
        return types[y * width() + x];
    }

    private Thing checked(String source, Thing thing) {
        for (int i = 0; i < thing.size * thing.size; i++) {
            int x = thing.point.x() + i % thing.size;
            int y = thing.point.y() + i / thing.size;
            if (!isDrawn(x, y)) {
                throw new IllegalArgumentException(source + " has \"" + thing.point.name() + "\" at " + x + "," + y
                        + ", where no ground is drawn. Draw ground under it, or move it.");
            }
        }
        return thing;
    }

    private static Room drawnPartOf(Terrain map, String source) {
        int left = Tile.MAX_SIDE;
        int top = Tile.MAX_SIDE;
        int right = -1;
        int bottom = -1;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (!map.get(x, y).equals(TerrainType.VOID)) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        if (bottom < 0) {
            throw new IllegalArgumentException(source + " is empty. Draw at least one tile that is not void.");
        }
        return new Room(left, top, right - left + 1, bottom - top + 1);
    }
}
