package quiver.relations;

import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the entities at one end of a {@link Relation}. Each relation has a subclass of its own, with an
 * empty body: {@code public static final class Follower extends RelationMarker {}}.
 */
public abstract class RelationMarker extends SystemMarker {
    protected RelationMarker() {
        super("Use its relation's link() and unlink().");
    }
}
