package quiver.tiles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a tile is made of. Games may define their own types beside the common ones.
 *
 * <p>Tags are saved with the terrain. If a later version of a game gives a type more tags, register the type with the
 * world builder, and the tiles of older saves get them too. Of the built-in types, water has the tags {@code water} and
 * {@code open air}, obstacles and the void have {@code open air}, and a closed door has {@code closed door}.
 *
 * @param cost of walking onto the tile, from 1 to {@value #MAX_COST}
 * @param tags any words by which a game and its movement rules tell groups of types apart, in alphabetical order
 */
public record TerrainType(
        String name, boolean walkable, boolean transparent, boolean carriesSound, int cost, List<String> tags) {
    public static final int MAX_COST = 255;

    /** The tag of what swimmers enter. */
    public static final String WATER_TAG = "water";

    /** The tag of what fliers cross although it cannot be walked on. */
    public static final String OPEN_AIR_TAG = "open air";

    /** The tag of what those who open doors enter. */
    public static final String CLOSED_DOOR_TAG = "closed door";

    public static final TerrainType WALL = new TerrainType("wall", false, false, false);
    public static final TerrainType FLOOR = new TerrainType("floor", true, true, true);
    public static final TerrainType WATER =
            new TerrainType("water", false, true, true).withTags(WATER_TAG, OPEN_AIR_TAG);
    public static final TerrainType TREE = new TerrainType("tree", false, false, true);
    public static final TerrainType CLOSED_DOOR =
            new TerrainType("closed door", false, false, false).withTags(CLOSED_DOOR_TAG);
    public static final TerrainType OPEN_DOOR = new TerrainType("open door", true, true, true);
    public static final TerrainType BRICK_WALL = new TerrainType("brick wall", false, false, false);
    public static final TerrainType FLAGSTONES = new TerrainType("flagstones", true, true, true);
    public static final TerrainType BRIDGE = new TerrainType("bridge", true, true, true);
    public static final TerrainType GRASS = new TerrainType("grass", true, true, true);
    public static final TerrainType SAND = new TerrainType("sand", true, true, true);
    public static final TerrainType DIRT = new TerrainType("dirt", true, true, true);
    public static final TerrainType SNOW = new TerrainType("snow", true, true, true);
    public static final TerrainType OBSTACLE = new TerrainType("obstacle", false, true, true).withTags(OPEN_AIR_TAG);
    public static final TerrainType VOID = new TerrainType("void", false, true, true).withTags(OPEN_AIR_TAG);

    /** The types above. A load gives back these very objects. */
    public static final List<TerrainType> BUILT_IN = List.of(
            WALL,
            FLOOR,
            WATER,
            TREE,
            CLOSED_DOOR,
            OPEN_DOOR,
            BRICK_WALL,
            FLAGSTONES,
            BRIDGE,
            GRASS,
            SAND,
            DIRT,
            SNOW,
            OBSTACLE,
            VOID);

    public TerrainType {
        if (cost < 1 || cost > MAX_COST) {
            throw new IllegalArgumentException(
                    "The cost of " + name + " must be from 1 to " + MAX_COST + ", not " + cost + ".");
        }
        tags = List.copyOf(new TreeSet<>(tags));
    }

    public TerrainType(String name, boolean walkable, boolean transparent, boolean carriesSound, int cost) {
        this(name, walkable, transparent, carriesSound, cost, List.of());
    }

    public TerrainType(String name, boolean walkable, boolean transparent, boolean carriesSound) {
        this(name, walkable, transparent, carriesSound, 1);
    }

    /** A type like this one, with these tags too. */
    public TerrainType withTags(String... more) {
        List<String> all = new ArrayList<>(tags);
        Collections.addAll(all, more);
        return new TerrainType(name, walkable, transparent, carriesSound, cost, all);
    }

    public boolean hasTag(String tag) {
        return tags.contains(tag);
    }

    /** A record's own equals allocates in its early calls, which may come when a door first opens. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TerrainType type && equalsButForTags(type) && hasTheTagsOf(type);
    }

    boolean equalsButForTags(TerrainType type) {
        return walkable == type.walkable
                && transparent == type.transparent
                && carriesSound == type.carriesSound
                && cost == type.cost
                && Objects.equals(name, type.name);
    }

    /** Comparing the lists themselves would allocate an iterator. */
    private boolean hasTheTagsOf(TerrainType type) {
        boolean same = tags.size() == type.tags.size();
        for (int i = 0; same && i < tags.size(); i++) {
            same = tags.get(i).equals(type.tags.get(i));
        }
        return same;
    }

    @Override
    public int hashCode() {
        int hash = 31 * Objects.hashCode(name) + Boolean.hashCode(walkable);
        hash = 31 * hash + Boolean.hashCode(transparent);
        hash = 31 * hash + Boolean.hashCode(carriesSound);
        return 31 * hash + cost;
    }
}
