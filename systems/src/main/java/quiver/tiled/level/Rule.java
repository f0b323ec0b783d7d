package quiver.tiled.level;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.tiles.TerrainType;

/**
 * What a tile, object or layer says about the ground under it. Whatever is null, it leaves as it was.
 *
 * @param terrain a type to start from, in place of the ground below
 * @param tags to add to those that the ground has
 */
record Rule(
        @Nullable TerrainType terrain,
        @Nullable Boolean walkable,
        @Nullable Boolean transparent,
        @Nullable Boolean carriesSound,
        @Nullable Integer cost,
        List<String> tags) {
    static final Rule NONE = new Rule(null, null, null, null, null, List.of());
    static final Rule SOLID = new Rule(null, false, null, null, null, List.of());

    static Rule of(TerrainType terrain) {
        return new Rule(terrain, null, null, null, null, List.of());
    }

    static Rule tagging(List<String> tags) {
        return new Rule(null, null, null, null, null, tags);
    }

    /** This rule, with what it leaves open taken from a more general one. */
    Rule over(Rule general) {
        if (terrain != null) {
            return this;
        }
        return new Rule(
                general.terrain,
                walkable != null ? walkable : general.walkable,
                transparent != null ? transparent : general.transparent,
                carriesSound != null ? carriesSound : general.carriesSound,
                cost != null ? cost : general.cost,
                both(tags, general.tags));
    }

    boolean decidesWalking() {
        return terrain != null || walkable != null;
    }

    boolean blocksWalking() {
        return !applyTo(TerrainType.FLOOR).walkable();
    }

    /** A door's terrain stops arrows while it is shut. A collider would go on stopping them once it is open. */
    boolean isDoor() {
        return TerrainType.CLOSED_DOOR.equals(terrain) || TerrainType.OPEN_DOOR.equals(terrain);
    }

    /** Whether it is in the way of arrows too. Water and the void only lack ground to walk on. */
    boolean isSolid() {
        return blocksWalking() && !TerrainType.WATER.equals(terrain) && !TiledLevel.VOID.equals(terrain);
    }

    TerrainType applyTo(TerrainType below) {
        TerrainType base = terrain != null ? terrain : below;
        boolean walks = Objects.requireNonNullElse(walkable, base.walkable());
        boolean sees = Objects.requireNonNullElse(transparent, base.transparent());
        // A change that names no type must not leave a floor that cannot be walked on, or a bridge called water.
        boolean keepsName = terrain != null || (walks == base.walkable() && (walks || sees == base.transparent()));
        boolean sounds = Objects.requireNonNullElse(carriesSound, base.carriesSound());
        TerrainType named = keepsName ? base : plainType(walks, sees);
        // What lets sight through but stops sound is a window, and no open air.
        List<String> ownTags = keepsName || sounds ? named.tags() : List.of();
        return new TerrainType(
                named.name(), walks, sees, sounds, Objects.requireNonNullElse(cost, base.cost()), both(ownTags, tags));
    }

    private static List<String> both(List<String> tags, List<String> more) {
        return more.isEmpty()
                ? tags
                : Stream.concat(tags.stream(), more.stream()).distinct().toList();
    }

    private static TerrainType plainType(boolean walks, boolean sees) {
        if (walks) {
            return TerrainType.FLOOR;
        }
        return sees ? TiledLevel.OBSTACLE : TerrainType.WALL;
    }
}
