package quiver.tiled.level;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.collision.Colliders;
import quiver.index.TileIndex;
import quiver.internal.text.Spelling;
import quiver.prefabs.SpawnPoint;
import quiver.tiled.ImageLayer;
import quiver.tiled.Layer;
import quiver.tiled.MapObject;
import quiver.tiled.TiledException;
import quiver.tiled.TiledMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/**
 * An orthogonal map made ready to play: its terrain, its colliders, its start, and its objects in tiles.
 *
 * <pre>{@code
 * TiledLevel level = TiledLevel.of(TiledMap.read(file));
 * QuiverWorld world = QuiverWorld.builder()
 *         .service(level.terrain())
 *         .service(level.colliders())
 *         .service(new TileIndex(level.terrain().width(), level.terrain().height()))
 *         .build();
 * level.spawn(world, Spawns.NONE.with("goblin", GOBLIN, Kinds.CREATURE));
 * }</pre>
 *
 * <p>Making one takes time in proportion to the map's cells and the tiles that its objects cover, and allocates. The
 * terrain and the colliders are the game's to change, so make a level for each world.
 */
public final class TiledLevel {
    /** What cannot be walked through, but is seen and heard over. */
    public static final TerrainType OBSTACLE = TerrainType.OBSTACLE;

    /** Where the map has no tile. */
    public static final TerrainType VOID = TerrainType.VOID;

    /** The types that any map can name. */
    public static final List<TerrainType> COMMON_TYPES = List.of(
            TerrainType.FLOOR,
            TerrainType.WALL,
            TerrainType.WATER,
            TerrainType.TREE,
            TerrainType.CLOSED_DOOR,
            TerrainType.OPEN_DOOR,
            OBSTACLE,
            VOID);

    /** The classes and names that mark a start, best first. Only the first is Quiver's own. */
    private static final List<String> STARTS = List.of("start", "playerstart", "player", "hero", "spawnpoint", "spawn");

    private final TiledMap map;
    private final TerrainPainter saved;
    private final Terrain terrain;
    private final Colliders colliders;
    private final List<PlacedObject> objects;
    private final List<Layer> solidLayers;
    private final @Nullable PlacedObject start;

    /** The objects that have a class, but for the start and those whose class is a kind of ground. */
    private final List<PlacedObject> spawnable;

    private TiledLevel(Site site) {
        map = site.map;
        objects = List.copyOf(site.objects);
        solidLayers = List.copyOf(site.solidLayers);
        colliders = site.colliders;
        saved = site.ground;
        saved.finish(typeOfEmptyCells(site));
        terrain = saved.toTerrain();
        start = findStart(objects, terrain);
        spawnable = objects.stream()
                .filter(placed -> !placed.object().type().isEmpty() && !isStart(placed.object()))
                .filter(placed ->
                        site.vocabulary.ruleOfClass(placed.object().type()).equals(Rule.NONE))
                .toList();
    }

    /**
     * Makes a level, and guesses from their names which layers are solid.
     *
     * @param ownTypes the game's own types of terrain, for the map to name beside the common ones
     * @throws TiledException if the map is not orthogonal, or a property or its start makes no sense
     */
    public static TiledLevel of(TiledMap map, TerrainType... ownTypes) {
        return of(map, SolidLayers.GUESSED, ownTypes);
    }

    /** The same, with the solid layers named. A name that no layer has is an error. */
    public static TiledLevel of(TiledMap map, SolidLayers solid, TerrainType... ownTypes) {
        Vocabulary vocabulary = new Vocabulary(List.of(ownTypes));
        LayerRules rules = new LayerRules(map, solid, vocabulary);
        return new TiledLevel(
                Backdrops.paint(map, rules, backdrops -> Site.painted(map, vocabulary, rules, backdrops)));
    }

    public TiledMap map() {
        return map;
    }

    public Terrain terrain() {
        return terrain;
    }

    /**
     * What a tile was when the map was saved, and so what the map's picture shows there, whatever has happened to the
     * terrain since. Off the level it is wall. It takes constant time and allocates nothing.
     */
    public TerrainType savedType(int x, int y) {
        return terrain.contains(x, y) ? saved.typeAt(x, y) : TerrainType.WALL;
    }

    /** The tile and object layers that put anything in the way of walking, from the bottom up. */
    public List<Layer> solidLayers() {
        return solidLayers;
    }

    /** The collision shapes of tiles and of solid objects. Equal ones share a template. */
    public Colliders colliders() {
        return colliders;
    }

    /** The marked start as a {@link Tile}, or {@link Tile#NONE}. */
    public int start() {
        return start == null ? Tile.NONE : Tile.of(start.tileX(), start.tileY());
    }

    /** Whether an object is the one that marks the start, which a game draws its hero in place of. */
    public boolean isStart(MapObject object) {
        return start != null && start.object() == object;
    }

    /** Every object, hidden ones too, in the order of the file. */
    public List<PlacedObject> objects() {
        return objects;
    }

    /** The class and tile of each object that has a class, but for the start and those whose class is a kind of ground. */
    public List<SpawnPoint> spawnPoints() {
        return spawnable.stream()
                .map(placed -> new SpawnPoint(placed.object().type(), placed.tileX(), placed.tileY()))
                .toList();
    }

    /**
     * Spawns an entity in the world's {@link TileIndex} for each object whose class has a prefab, in the order of the
     * file, and returns how many. If an object is off the level or an initialiser throws, none is left.
     */
    public int spawn(QuiverWorld world, Spawns spawns) {
        spawns.checkClasses(spawnable);
        return spawns.spawn(objects, world);
    }

    /** Maps that paint their floor as one image, or paint only their walls, leave it empty. Others end there. */
    private static TerrainType typeOfEmptyCells(Site site) {
        boolean hasPicture = site.map.layers(ImageLayer.class).stream()
                .anyMatch(layer -> layer.isVisible() && layer.image() != null);
        return site.map
                .properties()
                .find("emptyTerrain")
                .map(site.vocabulary::typeNamedBy)
                .orElseGet(() -> hasPicture || site.ground.isNearlyAllWalls() ? TerrainType.FLOOR : VOID);
    }

    private static @Nullable PlacedObject findStart(List<PlacedObject> objects, Terrain terrain) {
        PlacedObject best = null;
        int bestRank = STARTS.size();
        for (PlacedObject placed : objects) {
            int rank =
                    Math.min(rank(placed.object().type()), rank(placed.object().name()));
            boolean walkable = terrain.isWalkable(placed.tileX(), placed.tileY());
            if (rank == 0 && bestRank > 0 && !walkable) {
                throw placed.object()
                        .origin()
                        .error("the start is at " + placed.tileX() + "," + placed.tileY()
                                + ", which cannot be walked on. Move it, or give it the property walkable");
            }
            if (rank < bestRank && walkable) {
                best = placed;
                bestRank = rank;
            }
        }
        return best;
    }

    private static int rank(String word) {
        int index = STARTS.indexOf(Spelling.plain(word));
        return index < 0 ? STARTS.size() : index;
    }
}
