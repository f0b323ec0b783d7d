package quiver.sight;

import quiver.schema.SystemMarker;

/** Marks, for aspects, the entities that give light in a world's {@link Lights}. */
public final class Glowing extends SystemMarker {
    public Glowing() {
        super("Use Lights.set() and remove(), or a prefab from Light.addTo().");
    }
}
