package quiver.tiles;

/**
 * What a tile is made of. Games may define their own types beside the common ones.
 *
 * @param cost of walking onto the tile, from 1 to {@value #MAX_COST}
 */
public record TerrainType(String name, boolean walkable, boolean transparent, boolean carriesSound, int cost) {
    public static final int MAX_COST = 255;

    public static final TerrainType WALL = new TerrainType("wall", false, false, false);
    public static final TerrainType FLOOR = new TerrainType("floor", true, true, true);
    public static final TerrainType WATER = new TerrainType("water", false, true, true);
    public static final TerrainType TREE = new TerrainType("tree", false, false, true);
    public static final TerrainType CLOSED_DOOR = new TerrainType("closed door", false, false, false);
    public static final TerrainType OPEN_DOOR = new TerrainType("open door", true, true, true);

    public TerrainType {
        if (cost < 1 || cost > MAX_COST) {
            throw new IllegalArgumentException(
                    "The cost of " + name + " must be from 1 to " + MAX_COST + ", not " + cost + ".");
        }
    }

    public TerrainType(String name, boolean walkable, boolean transparent, boolean carriesSound) {
        this(name, walkable, transparent, carriesSound, 1);
    }
}
