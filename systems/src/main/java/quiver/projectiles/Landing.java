package quiver.projectiles;

import quiver.collision.Colliders;
import quiver.world.QuiverWorld;

/**
 * The event that ends every flight. It is reused, so copy what you keep. A subscriber may change anything: it may
 * despawn what was struck, or launch the projectile again.
 */
@SuppressWarnings("NullAway.Init")
public final class Landing {
    /** What ended a flight. */
    public enum Cause {
        /** It flew as far as it goes. */
        FLOOR,
        ENTITY,
        /** An opaque tile, or the edge of the map. */
        WALL,
        /** An instance in the system's {@link Colliders}. */
        OBSTACLE
    }

    public ProjectileType type;
    public Cause cause;

    /** Alive during the event. If it broke, it is despawned afterwards; if not, it already lies at x,y as an item. */
    public int projectile;

    public boolean broke;

    /** {@link QuiverWorld#NO_ENTITY} if there was none, or it has died since. */
    public int shooter;

    /** The entity that was struck, or {@link QuiverWorld#NO_ENTITY}. */
    public int struck;

    /** The instance that was struck, or {@link Colliders#NONE}. */
    public long obstacle;

    /** The tile it came down on: that of the entity it struck, or the last before a wall or an obstacle. */
    public int x;

    public int y;

    /** The way it was flying, as a unit vector. Zero if it was aimed at its own start. */
    public float directionX;

    public float directionY;

    public int sprite;
}
