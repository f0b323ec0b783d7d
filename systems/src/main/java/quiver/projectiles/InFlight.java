package quiver.projectiles;

import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the entities that the {@link ProjectileSystem} is flying.
 *
 * <p>Its table in the schema is {@code Flights}. The read-only columns are {@code nextStep}, {@code shooter},
 * {@code start} and {@code steps}.
 */
public final class InFlight extends SystemMarker {
    public InFlight() {
        super("Use ProjectileSystem.launch() and intercept().");
    }
}
