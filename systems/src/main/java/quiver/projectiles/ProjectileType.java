package quiver.projectiles;

import quiver.index.Kinds;
import quiver.index.Large;
import quiver.index.Priority;
import quiver.tiles.Tile;
import quiver.world.Prefab;

/**
 * How a sort of projectile flies and lands. It is immutable and good in any number of worlds; each {@code with} returns
 * a new type, so make them while loading.
 *
 * @param prefab what {@link ProjectileSystem#fire} spawns
 * @param sprite any number that the game draws it by
 * @param millisPerTile how long a step takes, straight or diagonal
 * @param range the most steps that it flies
 * @param overshoot how many steps it flies past the tile it was aimed at
 * @param hits which entity on a tile it strikes
 * @param floorBreakChance of breaking when it comes down without having struck anything
 * @param impactBreakChance of breaking on an entity, a wall or an obstacle
 * @param itemKind its kind in the tile index once it lies on the ground
 */
public record ProjectileType(
        Prefab prefab,
        int sprite,
        int millisPerTile,
        int range,
        int overshoot,
        Priority hits,
        double floorBreakChance,
        double impactBreakChance,
        long itemKind) {
    private static final int DEFAULT_MILLIS_PER_TILE = 30;

    public ProjectileType {
        require(millisPerTile >= 1, "time per tile must be at least 1 ms", millisPerTile);
        require(range >= 0 && range <= Tile.MAX_SIDE, "range must be from 0 to " + Tile.MAX_SIDE, range);
        require(
                overshoot >= 0 && overshoot <= Tile.MAX_SIDE,
                "overshoot must be from 0 to " + Tile.MAX_SIDE,
                overshoot);
        for (double chance : new double[] {floorBreakChance, impactBreakChance}) {
            require(chance >= 0 && chance <= 1, "chance of breaking must be from 0 to 1", chance);
        }
        checkKind(itemKind);
        checkSize(Large.sizeOf(prefab));
    }

    /** A type that takes 30 ms a tile, flies to its target, strikes creatures and lands as an object. It breaks only on unwalkable tiles. */
    public static ProjectileType of(Prefab prefab, int sprite) {
        Priority creatures = Priority.of(Kinds.CREATURE);
        return new ProjectileType(
                prefab, sprite, DEFAULT_MILLIS_PER_TILE, Tile.MAX_SIDE, 0, creatures, 0, 0, Kinds.OBJECT);
    }

    public ProjectileType withFlight(int millisPerTile, int range, int overshoot) {
        return new ProjectileType(
                prefab, sprite, millisPerTile, range, overshoot, hits, floorBreakChance, impactBreakChance, itemKind);
    }

    public ProjectileType withHits(Priority hits) {
        return new ProjectileType(
                prefab, sprite, millisPerTile, range, overshoot, hits, floorBreakChance, impactBreakChance, itemKind);
    }

    public ProjectileType withBreakChances(double onFloor, double onImpact) {
        return new ProjectileType(prefab, sprite, millisPerTile, range, overshoot, hits, onFloor, onImpact, itemKind);
    }

    public ProjectileType withItemKind(long itemKind) {
        return new ProjectileType(
                prefab, sprite, millisPerTile, range, overshoot, hits, floorBreakChance, impactBreakChance, itemKind);
    }

    static void checkSize(int size) {
        require(size == 1, "size must be 1, since it flies along a line of single tiles", size);
    }

    static void checkKind(long kind) {
        require(Long.bitCount(kind) == 1, "kind must be exactly one of Kinds", kind);
    }

    private static void require(boolean holds, String rule, Number value) {
        if (!holds) {
            throw new IllegalArgumentException("A projectile's " + rule + ", not " + value + ".");
        }
    }
}
