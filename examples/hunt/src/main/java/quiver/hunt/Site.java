package quiver.hunt;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.collision.Colliders;
import quiver.maps.LoadedMap;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;
import quiver.worldgen.Overworld;
import quiver.worldgen.Voronoi;

/** The ground of one level: a fixed map, or one from a generator, which has stairs and can be made anew. */
public final class Site {
    public static final TerrainType STAIRS_UP = new TerrainType("stairs up", true, true, true);
    public static final TerrainType STAIRS_DOWN = new TerrainType("stairs down", true, true, true);

    /** A generator holds over 3 bytes a tile. A larger site lets it go, and makes another to regenerate. */
    private static final int MOST_TILES_TO_KEEP_A_GENERATOR = 1 << 24;

    private final Terrain terrain;
    private final Colliders obstacles;
    private final @Nullable Supplier<LevelGenerator> generators;
    private final boolean topmost;
    private final @Nullable TiledLevel tiled;
    private final Map<TerrainType, Integer> found = new HashMap<>();
    private int start;
    private @Nullable Overworld overworld;

    private Site(
            Terrain terrain,
            int start,
            @Nullable TiledLevel tiled,
            @Nullable Supplier<LevelGenerator> generators,
            boolean topmost) {
        this.terrain = terrain;
        this.start = start;
        this.tiled = tiled;
        obstacles = tiled == null ? new Colliders() : tiled.colliders();
        this.generators = generators;
        this.topmost = topmost;
    }

    /**
     * A map that the game takes over and adds scenery to.
     *
     * @param start the hero's {@link Tile}, or {@link Tile#NONE} for the floor nearest the middle
     */
    public static Site of(Terrain terrain, int start) {
        return new Site(terrain, checkedStart(terrain, start), null, null, true);
    }

    /** The same for a map from a file. One from Tiled has its own obstacles, and gets no scenery. */
    static Site of(LoadedMap map) {
        return new Site(map.terrain(), checkedStart(map.terrain(), map.start()), map.tiled(), null, true);
    }

    /** A generated level. The topmost has no stairs up. */
    public static Site generate(LevelGenerator generator, long seed, boolean topmost) {
        Site site = keeping(generator, TerrainType.WALL, topmost);
        site.regenerate(seed);
        return site;
    }

    /** A topmost generated level. */
    static Site generate(LevelKind kind, int width, int height, long seed) {
        Site site = filled(kind, width, height, TerrainType.WALL);
        site.regenerate(seed);
        return site;
    }

    /** Open floor, for a saved level to be loaded over. */
    static Site blank(Setup setup) {
        LevelKind kind = setup.kind();
        return kind == null
                ? new Site(
                        new Terrain(setup.width(), setup.height(), TerrainType.FLOOR), Tile.of(0, 0), null, null, true)
                : filled(kind, setup.width(), setup.height(), TerrainType.FLOOR);
    }

    private static Site filled(LevelKind kind, int width, int height, TerrainType type) {
        // The regions that an overworld shows belong to its generator.
        if (kind == LevelKind.OVERWORLD || (long) width * height <= MOST_TILES_TO_KEEP_A_GENERATOR) {
            return keeping(kind.generator(width, height), type, true);
        }
        return new Site(
                new Terrain(width, height, type), Tile.of(0, 0), null, () -> kind.generator(width, height), true);
    }

    private static Site keeping(LevelGenerator generator, TerrainType type, boolean topmost) {
        Terrain terrain = new Terrain(generator.width(), generator.height(), type);
        Site site = new Site(terrain, Tile.of(0, 0), null, () -> generator, topmost);
        site.overworld = generator instanceof Overworld kept ? kept : null;
        return site;
    }

    public Terrain terrain() {
        return terrain;
    }

    /** The regions that an overworld was last generated from. */
    public @Nullable Voronoi regions() {
        return overworld == null ? null : overworld.regions();
    }

    int start() {
        return start;
    }

    public Colliders obstacles() {
        return obstacles;
    }

    @Nullable
    TiledLevel tiled() {
        return tiled;
    }

    int floor() {
        return terrain.walkLayer().count();
    }

    /** How many hunters the map itself places. */
    int placedHunters() {
        return tiled == null ? 0 : Placements.huntersOn(tiled);
    }

    boolean isGenerated() {
        return generators != null;
    }

    /** Replaces the terrain in place. */
    void regenerate(long seed) {
        LevelGenerator generator = Objects.requireNonNull(generators).get();
        generator.generate(seed, terrain);
        start = topmost && generator instanceof Overworld ? Lodge.buildNear(terrain, generator.start()) : Tile.NONE;
        if (start != Tile.NONE) {
            return;
        }
        int up = Stairs.pickUp(generator);
        int down = Stairs.pickDown(generator);
        start = topmost ? generator.start() : up;
        terrain.set(Tile.x(down), Tile.y(down), STAIRS_DOWN);
        if (!topmost) {
            terrain.set(Tile.x(start), Tile.y(start), STAIRS_UP);
        }
    }

    /** A tile of this type. Only the first search for each takes long. */
    int find(TerrainType type) {
        Integer last = found.get(type);
        int tile = last != null && terrain.get(Tile.x(last), Tile.y(last)).equals(type) ? last : search(type);
        found.put(type, tile);
        return tile;
    }

    private int search(TerrainType type) {
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (terrain.get(x, y).equals(type)) {
                    return Tile.of(x, y);
                }
            }
        }
        throw new IllegalStateException("The level has no " + type.name() + ".");
    }

    private static int checkedStart(Terrain terrain, int start) {
        if (terrain.walkLayer().count() == 0) {
            throw new IllegalArgumentException("The map has no floor, and the hero needs a tile to stand on.");
        }
        if (start != Tile.NONE && !terrain.isWalkable(Tile.x(start), Tile.y(start))) {
            throw new IllegalArgumentException(
                    "The hero cannot start at " + Tile.x(start) + "," + Tile.y(start) + ", which is not floor.");
        }
        return start == Tile.NONE ? middleOf(terrain) : start;
    }

    private static int middleOf(Terrain terrain) {
        int best = Tile.NONE;
        int least = Integer.MAX_VALUE;
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                int distance = Math.abs(x - terrain.width() / 2) + Math.abs(y - terrain.height() / 2);
                if (distance < least && terrain.isWalkable(x, y)) {
                    least = distance;
                    best = Tile.of(x, y);
                }
            }
        }
        return best;
    }
}
