package quiver.worldgen;

import java.util.List;
import java.util.stream.Stream;
import quiver.tiles.TerrainType;

/** What generated levels are made of. Each has a built-in {@link TerrainType}, which {@link LevelGenerator#use} can replace. */
public enum Ground {
    /** Cave walls and mountains: {@link TerrainType#WALL}. */
    ROCK(TerrainType.WALL),
    /** Cave floor and corridors: {@link TerrainType#FLOOR}. */
    FLOOR(TerrainType.FLOOR),
    WATER(TerrainType.WATER),
    TREE(TerrainType.TREE),
    DOOR(TerrainType.CLOSED_DOOR),
    BRICKS(TerrainType.BRICK_WALL),
    FLAGSTONES(TerrainType.FLAGSTONES),
    BRIDGE(TerrainType.BRIDGE),
    GRASS(TerrainType.GRASS),
    SAND(TerrainType.SAND),
    DIRT(TerrainType.DIRT),
    SNOW(TerrainType.SNOW);

    /** The built-in types of all the grounds, in the order of a generated palette. */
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
}
