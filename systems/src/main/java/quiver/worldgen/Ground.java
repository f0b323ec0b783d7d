package quiver.worldgen;

import java.util.List;
import java.util.stream.Stream;
import quiver.tiles.TerrainType;

/** What generated levels are made of. Each is one {@link TerrainType}, and all that can be walked on cost 1. */
public enum Ground {
    /** Cave walls and mountains: {@link TerrainType#WALL}. */
    ROCK(TerrainType.WALL),
    /** Cave floor and corridors: {@link TerrainType#FLOOR}. */
    FLOOR(TerrainType.FLOOR),
    WATER(TerrainType.WATER),
    TREE(TerrainType.TREE),
    DOOR(TerrainType.CLOSED_DOOR),
    BRICKS(new TerrainType("brick wall", false, false, false)),
    FLAGSTONES(open("flagstones")),
    BRIDGE(open("bridge")),
    GRASS(open("grass")),
    SAND(open("sand")),
    DIRT(open("dirt")),
    SNOW(open("snow"));

    /** The types of all the grounds, in their order. It is the palette of a freshly generated terrain. */
    public static final List<TerrainType> TYPES =
            Stream.of(values()).map(Ground::type).toList();

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of plain values.
    private final TerrainType type;

    Ground(TerrainType type) {
        this.type = type;
    }

    public TerrainType type() {
        return type;
    }

    private static TerrainType open(String name) {
        return new TerrainType(name, true, true, true);
    }
}
