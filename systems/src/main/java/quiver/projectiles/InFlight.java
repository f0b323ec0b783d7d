package quiver.projectiles;

import quiver.schema.SystemMarker;

/** Marks, for aspects, the entities that the {@link ProjectileSystem} is flying. */
public final class InFlight extends SystemMarker {
    public InFlight() {
        super("Use ProjectileSystem.launch() and intercept().");
    }
}
